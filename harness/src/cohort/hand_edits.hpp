#pragma once

#include "base/files.hpp"
#include "base/message.hpp"

namespace grade::cohort {

// Copies each gradebook or worksheet in the folder that differs from what the last run wrote, since this run
// is about to replace it. Returns a notice for each.
Messages keep_hand_edits(const fs::path& out);

// Call when the reports are written.
void remember_reports(const fs::path& out);

}  // namespace grade::cohort
