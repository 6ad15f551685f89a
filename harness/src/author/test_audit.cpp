#include "author/test_audit.hpp"

#include <set>

#include "source/written_tests.hpp"

namespace grade {
namespace {

// The written names of the tests that some task takes from a program with this file in it.
std::set<std::string> counted_tests(const Exercise& exercise, const TestList& list, const std::string& file) {
    const SourceTree tree{exercise.test_files, {""}};
    std::vector<bool> holds_file;
    for (const Suite& suite : list.suites) {
        holds_file.push_back(std::any_of(suite.files.begin(), suite.files.end(), [&](const std::string& own) {
            return tree.closure(own).contains(file);
        }));
    }
    std::set<std::string> names;
    for (const std::vector<ListedTest>& tests : list.tasks) {
        for (const ListedTest& test : tests) {
            if (holds_file[test.suite]) names.insert(written_name(test.name));
        }
    }
    return names;
}

}  // namespace

Messages audit_tests(const Exercise& exercise, const TestList& list) {
    Messages faults;
    const Strings unlisted = unlisted_test_files(exercise);
    for (const auto& [file, text] : exercise.test_files) {
        if (!is_code(file)) continue;
        const std::string path = test_path(exercise, file);
        if (is_among(file, unlisted)) {
            faults.push_back(Message("verify.file_in_no_task").at({path}));
            continue;
        }
        const std::set<std::string> counted = counted_tests(exercise, list, file);
        for (const WrittenTest& test : written_tests(text)) {
            if (counted.contains(test.full_name())) continue;
            const bool is_disabled =
                test.suite.starts_with("DISABLED_") || test.name.starts_with("DISABLED_");
            faults.push_back((is_disabled ? Message("verify.disabled") : Message("verify.test_in_no_task"))
                                 .with("test", test.full_name())
                                 .at({path, test.line}));
        }
        for (const WrittenTest& test : commented_tests(text))
            faults.push_back(
                Message("verify.commented_out").with("test", test.full_name()).at({path, test.line}));
    }
    return faults;
}

Strings unlisted_test_files(const Exercise& exercise) {
    const SourceTree tree{exercise.test_files, {""}};
    std::set<std::string> used;
    for (const Task& task : exercise.tasks) {
        for (const Strings* files : {&task.tests, &task.hidden}) {
            for (const std::string& file : *files) {
                if (!tree.files.contains(file)) continue;
                for (const std::string& reached : names_of(tree.closure(file))) used.insert(reached);
            }
        }
    }
    Strings unlisted;
    for (const auto& [file, text] : exercise.test_files) {
        if (is_source(file) && !used.contains(file) && !written_tests(text).empty()) unlisted.push_back(file);
    }
    return unlisted;
}

}  // namespace grade
