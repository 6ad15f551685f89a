// Linked into a sanitized `grade`. Its reports go to files, since a test may capture its output and expect
// it to fail. They are not set through the environment, which would also reach the students' programs.

#define GRADE_LOG_PATH "log_path='" GRADE_SANITIZER_REPORTS "/report'"

extern "C" const char* __asan_default_options() {
    return GRADE_LOG_PATH ":detect_leaks=1:detect_stack_use_after_return=1:handle_abort=1";
}

extern "C" const char* __ubsan_default_options() {
    return GRADE_LOG_PATH ":print_stacktrace=1";
}

extern "C" const char* __tsan_default_options() {
    return GRADE_LOG_PATH ":second_deadlock_stack=1:handle_abort=1:atexit_sleep_ms=0";
}
