#include "cohort/summary_text.hpp"

#include "report/wording.hpp"

namespace grade::cohort {
namespace {

std::string called(const std::string& id, const std::string& name) {
    return name.empty() || name == id ? id : name + " (" + id + ")";
}

// One line for each item, so that no name can pass for a line of the summary's own.
std::string section(const Message& heading, Strings items, std::size_t most, const Catalog& catalog) {
    if (items.empty()) return "";
    if (const std::size_t count = items.size(); count > most + 1) {
        items.resize(most);
        items.push_back(
            catalog.text(Message("class.more").with("count", static_cast<long long>(count - most))));
    }
    std::string text = "\n" + catalog.text(heading) + "\n";
    for (const std::string& item : items)
        text += "  " + cut(replace_all(harmless(item), "\n", " "), 400) + "\n";
    return text;
}

}  // namespace

std::string summary_text(const Summary& summary, const fs::path& out, const Catalog& catalog) {
    const auto count_of = [&](Result::Status status) {
        const auto count = std::count_if(summary.rows.begin(), summary.rows.end(),
                                         [&](const Row& row) { return row.status == status; });
        return count == 0 && status != Result::Status::graded ? "" : std::to_string(count);
    };
    Strings looks = note_texts(summary.notices, catalog);
    for (const Row& row : summary.rows) {
        if (!row.needs_a_look()) continue;
        Strings whys;
        if (!row.mark.final_score && row.reason) whys.push_back(note_text(*row.reason, catalog));
        append(whys, note_texts(row.mark.to_check, catalog));
        looks.push_back(called(row.student->id, row.student->name) + ": " + join(whys, "; "));
    }
    Strings shared;
    for (const Group& group : summary.groups)
        shared.push_back(catalog.text(Message("class.group")
                                          .with("count", std::ssize(group.members))
                                          .with("text", catalog.text(group.what))));
    Strings moves;
    for (const Move& move : summary.moves)
        moves.push_back(called(move.id, move.name) + ": " + (move.before.empty() ? "-" : move.before) +
                        " -> " + (move.after.empty() ? "-" : move.after));
    Strings uploads;
    for (const std::string& name : summary.uploads) uploads.push_back(out / name);

    return catalog.text(
               Message("class.counts")
                   .with("count", std::ssize(summary.rows))
                   .with("graded", count_of(Result::Status::graded))
                   .with("review", count_of(Result::Status::needs_review))
                   .with("absent", count_of(Result::Status::no_submission))
                   .with("errors", count_of(Result::Status::error))
                   .with("pairs", summary.similar_pairs == 0 ? "" : std::to_string(summary.similar_pairs))) +
           "\n" + section(Message("class.heading.look"), looks, 20, catalog) +
           section(Message("class.heading.shared"), shared, 5, catalog) +
           section(Message("class.heading.moved"), moves, 50, catalog) + "\n" +
           catalog.text(Message("class.open")
                            .with("file", (out / "index.html").native())
                            .with("uploads", join(uploads, ", "))) +
           "\n";
}

Message progress_bar(std::size_t done, std::size_t count, std::optional<Seconds> left) {
    constexpr std::size_t width = 20;
    const std::size_t filled = width * done / count;
    return Message("class.progress")
        .with("bar", "[" + std::string(filled, '#') + std::string(width - filled, '-') + "]")
        .with("done", static_cast<long long>(done))
        .with("all", static_cast<long long>(count))
        .with("left", left ? format_span(*left) : "");
}

}  // namespace grade::cohort
