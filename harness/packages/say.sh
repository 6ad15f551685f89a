#!/usr/bin/env bash
# For the scripts that run before the harness is built.

# say ENGLISH GERMAN: prints the one that the locale asks for.
say() {
    if [[ ${LC_ALL:-${LC_MESSAGES:-${LANG:-}}} == de* ]]; then echo "$2"; else echo "$1"; fi
}
