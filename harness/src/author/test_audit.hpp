#pragma once

#include "grading/test_list.hpp"

namespace grade {

// One fault for each test that is written down but does not count: disabled, commented out or in no task.
Messages audit_tests(const Exercise& exercise, const TestList& list);

// The sources in tests/<id> that define tests, and that no task lists and no other file includes.
Strings unlisted_test_files(const Exercise& exercise);

}  // namespace grade
