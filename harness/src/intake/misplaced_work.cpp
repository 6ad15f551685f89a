#include "intake/misplaced_work.hpp"

#include "intake/student_file.hpp"
#include "source/outline.hpp"

namespace grade {
namespace {

// The functions and types that the code defines, each with its text.
std::map<std::string, std::string> definitions_in(const std::string& code) {
    std::map<std::string, std::string> found;
    const Outline outline(code);
    for (const Declaration& declaration : outline.declarations) {
        if (!declaration.body || declaration.name.empty() || declaration.name == "main") continue;
        // By the last name, since a beginner may write a method inside its class, or without it.
        found[std::string(last_name(declaration.name))] +=
            spell(outline.tokens, *declaration.body, declaration.end);
    }
    return found;
}

}  // namespace

bool holds_work_of(const Exercise& exercise, const std::string& name, const TreeEntry& entry) {
    // An editor's own copies, such as "stack.cpp.bak" and "stack.cpp.o", are no mistake of the student's.
    if (entry.kind == TreeEntry::Kind::passed_over) {
        const fs::path file = lower(base_name(entry.path));
        return file.stem() == lower(base_name(name)) &&
               is_among(file.extension().native(), {".txt", ".rtf", ".doc", ".docx", ".odt", ".pdf"});
    }
    const bool has_stub = exercise.stubs.contains(name);
    if (!has_stub && !exercise.reference.contains(name)) return false;
    const auto expected = definitions_in((has_stub ? exercise.stubs : exercise.reference).at(name));
    for (const auto& [defined, text] : definitions_in(decode_source(entry.content).text)) {
        const auto same = expected.find(defined);
        if (same != expected.end() && (!has_stub || same->second != text)) return true;
    }
    return false;
}

}  // namespace grade
