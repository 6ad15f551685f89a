#pragma once

#include "intake/placement.hpp"

namespace grade {

// Whether a file that is not graded seems to hold what belongs in the exercise's file `name`: it is that name
// with a further extension, or it defines one of that file's functions or classes.
bool holds_work_of(const Exercise& exercise, const std::string& name, const TreeEntry& entry);

}  // namespace grade
