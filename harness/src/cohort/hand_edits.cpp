#include "cohort/hand_edits.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"

namespace grade::cohort {
namespace {

constexpr const char* editable_reports[] = {"gradebook.csv", "gradebook.xlsx", "worksheet.csv"};
constexpr const char* hashes_file = ".grade-written";

}  // namespace

Messages keep_hand_edits(const fs::path& out) {
    const std::optional<std::string> hashes = try_read_file(out / hashes_file);
    if (!hashes) return {};
    Messages notices;
    for (const fs::path name : editable_reports) {
        const std::optional<std::string> content = try_read_file(out / name);
        if (!content || contains(*hashes, sha256(*content))) continue;
        fs::path copy;
        for (int number = 1; copy.empty() || fs::exists(copy); ++number)
            copy =
                out / fmt::format("{}.edited-{}{}", name.stem().native(), number, name.extension().native());
        publish_file(copy, *content);
        notices.push_back(
            Message("class.edits_kept").with("file", name.native()).with("copy", copy.native()));
    }
    remove_tree(out / hashes_file);  // or the reports of a run that is killed would pass for edits
    return notices;
}

void remember_reports(const fs::path& out) {
    std::string hashes;
    for (const char* name : editable_reports) {
        if (fs::exists(out / name)) hashes += sha256_of_file(out / name) + "\n";
    }
    publish_file(out / hashes_file, hashes);
}

}  // namespace grade::cohort
