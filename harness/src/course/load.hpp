#pragma once

#include "course/course.hpp"

namespace grade {

// Reads `folder`/tasks.yaml and the files of its exercises. An invalid course throws a Failure with all its
// faults, in line order. What only shows once the tests are built is checked in grading/test_list.
Course load_course(const fs::path& folder);

// The valid exercise id that is most like `id`, which is not empty.
std::string nearest_exercise_id(const std::string& id);

}  // namespace grade
