# A report of any `grade` that a test starts fails the run: it goes to a folder that the last test looks into.
set(reports "${PROJECT_BINARY_DIR}/sanitizer-reports")
add_library(grade_sanitizer_options OBJECT "${CMAKE_CURRENT_LIST_DIR}/options.cpp")
target_compile_definitions(grade_sanitizer_options PRIVATE GRADE_SANITIZER_REPORTS="${reports}")
target_sources(grade PRIVATE $<TARGET_OBJECTS:grade_sanitizer_options>)

get_directory_property(other_tests TESTS)
set_tests_properties(${other_tests} PROPERTIES FIXTURES_REQUIRED sanitizer_reports)
add_test(NAME sanitizers.clear_reports COMMAND "${CMAKE_CURRENT_LIST_DIR}/reports" clear "${reports}")
add_test(NAME sanitizers.no_reports COMMAND "${CMAKE_CURRENT_LIST_DIR}/reports" check "${reports}")
set_tests_properties(sanitizers.clear_reports PROPERTIES FIXTURES_SETUP sanitizer_reports)
set_tests_properties(sanitizers.no_reports PROPERTIES FIXTURES_CLEANUP sanitizer_reports)
