#!/usr/bin/env bash
# What the benchmarks of a class share: the program, a folder to work in, and distinct submissions.
# shellcheck disable=SC2034
set -euo pipefail
export LC_ALL=C
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../.." && pwd)
grade=$(realpath "${GRADE:-$root/build/harness/bin/grade}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Makes the folder of student number $1 in a download as Moodle names it, and sets `folder` to it.
add_student() {
    folder="$work/class/Student ${1}_${1}_assignsubmission_file"
    mkdir -p "$folder"
}

# Prints a function that only student number $1 has, so that the cache knows no submission.
own_function() {
    local line operators=('+' '-' '^' '|' '&')
    echo "unsigned own_$1(unsigned x) {"
    for ((line = 0; line < 30; line++)); do
        echo "    if (x > $((RANDOM % 9))) x = x ${operators[RANDOM % 5]} $((RANDOM % 9));"
    done
    echo '    return x; }'
}

pack_download() {
    tar -czf "$work/download.tar.gz" -C "$work/class" .
    rm -r "$work/class"
}
