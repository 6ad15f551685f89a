#!/usr/bin/env bash
# The soak's course and its made-up class, with the result that each student has to get.
# shellcheck source=harness/bench/parts/common.sh
[[ -v work ]] || source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

modes=(direct sealed)

# An exercise for each mode: square(n), with a point for each n from 1 to 4. The last test is hidden.
write_course() {
    local course=$work/course mode n file
    mkdir -p "$course"/{exercises,reference,tests}/{direct,sealed}
    printf '%s\n' 'format: 1' 'limits: {time: 500ms, memory: 32MiB}' 'exercises:' >"$course/tasks.yaml"
    for mode in "${modes[@]}"; do
        {
            echo "  - id: $mode"
            echo "    files: [$mode.hpp, $mode.cpp]"
            [[ $mode == direct ]] || echo '    interface: [square]'
            echo '    tasks: [{id: square, points: 4, tests: [public_test.cpp], hidden: [secret_test.cpp]}]'
        } >>"$course/tasks.yaml"
        echo 'int square(int n);' | tee "$course/reference/$mode/$mode.hpp" >"$course/exercises/$mode/$mode.hpp"
        echo 'int square(int) { return 0; }' >"$course/exercises/$mode/$mode.cpp"
        echo 'int square(int n) { return n * n; }' >"$course/reference/$mode/$mode.cpp"
        for n in 1 2 3 4; do
            file=$course/tests/$mode/$( ((n < 4)) && echo public || echo secret)_test.cpp
            [[ -e $file ]] || printf '#include %s\n' '<gtest/gtest.h>' "\"$mode.hpp\"" >"$file"
            echo "TEST(Square$n, is$((n * n))) { EXPECT_EQ(square($n), $((n * n))); }" >>"$file"
        done
    done
}

kinds=()
declare -A status_of code_of
kind() { kinds+=("$1") status_of[$1]=$2 code_of[$1]=${3-}; }

# What square(2) does, and the status of its test; the other three have to pass all the same. Each runaway
# ends by itself, long after the harness should have ended it.
kind endless_loop timeout 'alarm(60); for (volatile int i = 0;; i = 1) {}'
kind sleeper timeout 'sleep(60);'
kind memory_hog memory_limit 'for (int i = 0; i < 300; ++i) memset(new char[1 << 20], 1, 1 << 20);'
kind output_flood output_limit 'alarm(60); while (true) puts("again and again");'
kind fork_loop crashed 'for (int i = 0; i < 100; ++i) if (fork() == 0) { sleep(60); _exit(0); }'
kind child_left crashed 'if (fork() == 0) { sleep(60); _exit(0); }'
kind thread_loop failed 'pthread_t id; for (int i = 0; i < 200; ++i)
    if (pthread_create(&id, nullptr, [](void*) -> void* { sleep(60); return nullptr; }, nullptr)) return 0;'
kind full_folder crashed 'static char block[8 << 20]; for (char name[] = "a"; *name < 0x6d; ++*name)
    write(creat(name, 0600), block, sizeof block); sleep(60);'
kind unreadable_folder passed 'mkdir("shut", 0300); mkdir("shut/in", 0300); creat("shut/in/file", 0);
    mkdir("none", 0);'
kind deep_folder passed 'for (int i = 0; i < 60; ++i) { char name[200] = ""; memset(name, 0x64, 199);
    if (mkdir(name, 0700) || chdir(name)) break; }'
kind segfault crashed 'return *reinterpret_cast<volatile int*>(4096);'
kind stack_overflow crashed 'return square(2) + 1;'
kind early_exit crashed 'exit(0);'
kind unset_memory failed 'int unset; return unset + *new int;'
kind random_failure failed 'srand(time(nullptr)); return rand() | 8;'
# Whether these pass is the seed's matter, but it must not differ between runs.
kind coin_toss any 'srand(time(nullptr)); return 4 + rand() % 2;'
kind entropy any 'unsigned char coin = 0; getrandom(&coin, 1, 0); return 4 + coin % 2;'
# These cost all four tests.
kind compile_error not_built 'return undeclared(n) +;'
kind huge_object not_built 'static char big[1 << 30] = {1}; return big[n];'
kind slow_compile not_built 'return Doubling<11, void>::value;'
# And these get no score.
kind broken_archive needs_review
kind empty_folder no_submission

# Prints a source in which square(2) misbehaves as the kind $1.
misbehaving_source() {
    printf '#include <%s.h>\n' fcntl pthread stdio stdlib string sys/random sys/stat time unistd
    [[ $1 != slow_compile ]] || cat <<'END'
template <class T> constexpr int busy() { int sum = 0; for (int i = 0; i < 100000; ++i) sum ^= i; return sum; }
template <int N, class T> struct Doubling {
    static constexpr int value = Doubling<N - 1, T*>::value ^ Doubling<N - 1, T* (*)()>::value;
};
template <class T> struct Doubling<0, T> { static constexpr int value = busy<T>(); };
END
    echo "int square(int n) { if (n == 2) { ${code_of[$1]} } return n * n; }"
}

# Writes the exercise $2 of student $1, who is of the kind $3, and appends its tests' statuses to `statuses`.
write_exercise() {
    local id=$1 mode=$2 kind=$3 n wrong=$((RANDOM & RANDOM & 15))
    # One such compiler run is enough, since it takes all the time that it gets.
    [[ $kind/$mode != slow_compile/direct ]] || kind=ordinary
    {
        if [[ $kind == ordinary ]]; then
            echo "int square(int n) { return n * n + ($wrong >> (n - 1) & 1); }"
        else
            misbehaving_source "$kind"
        fi
        own_function "$id"
    } >"$folder/$mode.cpp"
    cp "$work/course/exercises/$mode/$mode.hpp" "$folder"
    for n in 1 2 3 4; do
        if [[ $kind == ordinary ]]; then
            ((wrong >> (n - 1) & 1)) && statuses+=(failed) || statuses+=(passed)
        elif [[ $n == 2 || ${status_of[$kind]} == not_built ]]; then
            statuses+=("${status_of[$kind]}")
        else
            statuses+=(passed)
        fi
    done
}

# Writes the download of $1 students, of whom $2 misbehave, and in $work/expected a line for each: the id, the
# kind, the status, and the statuses of the tests.
write_class() {
    local size=$1 left=$2 next=0 id kind mode statuses
    for ((id = 1; id <= size; id++)); do
        kind=ordinary statuses=(graded)
        if ((RANDOM % (size - id + 1) < left)); then kind=${kinds[next++ % ${#kinds[@]}]} left=$((left - 1)); fi
        add_student "$id"
        case $kind in
            broken_archive) printf 'PK\3\4 cut off %s' "$id" >"$folder/work.zip" ;&
            empty_folder) statuses=("${status_of[$kind]}") ;;
            *) for mode in "${modes[@]}"; do write_exercise "$id" "$mode" "$kind"; done ;;
        esac
        echo "$id $kind ${statuses[*]}"
    done >"$work/expected"
    pack_download
}
