#include "grading/code_rules.hpp"

#include "compile/standard_headers.hpp"
#include "source/includes.hpp"
#include "source/measures.hpp"

namespace grade {
namespace {

void find_headers(const CodeRules& rules, const std::string& path, const std::string& text, Messages& found) {
    for (const Include& include : includes_of(text)) {
        const std::string name = lower(include.name);
        const auto is_meant = [&](const std::string& header) {
            const std::string c_twin = header.ends_with(".h")    ? "c" + header.substr(0, header.size() - 2)
                                       : header.starts_with('c') ? header.substr(1) + ".h"
                                                                 : "";
            return name == lower(header) ||
                   (is_standard_header(header) && (name == c_twin || name == "bits/stdc++.h"));
        };
        if (std::any_of(rules.forbidden_headers.begin(), rules.forbidden_headers.end(), is_meant))
            found.push_back(
                Message("forbidden_header").with("header", include.name).at({path, include.directive.line}));
    }
}

// A function of that name which the student wrote is not the library's, and neither is a member.
void find_calls(const CodeRules& rules, const std::string& path, const Tokens& tokens,
                const Strings& own_names, int line, Messages& found) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].kind == Token::Kind::directive && !as_include(tokens[i]) && line == 0)
            find_calls(rules, path, directive_parts(tokens[i]), own_names, tokens[i].line, found);
        const auto before = [&](std::size_t steps) { return i >= steps ? tokens[i - steps].text : ""; };
        const bool is_librarys = before(1) == "::" && is_among(before(2), {"std", "ranges"});
        const bool is_called =
            i + 1 < tokens.size() &&
            (tokens[i + 1].is("(") || (tokens[i + 1].is("<") && closing(tokens, i + 1) + 1 < tokens.size() &&
                                       tokens[closing(tokens, i + 1) + 1].is("(")));
        const bool is_keyword =
            is_among(tokens[i].text, {"goto", "new"}) || (tokens[i].is("delete") && before(1) != "=");
        const bool is_declared = i > 0 && tokens[i - 1].is_word() && line == 0 &&
                                 !is_among(before(1), {"return", "else", "do", "throw", "and", "or", "not"});
        const bool is_free_call = is_called && !is_declared && !is_among(before(1), {".", "->"}) &&
                                  !is_among(tokens[i].text, own_names);
        for (const std::string& name : rules.forbidden_functions) {
            if (tokens[i].is(last_name(name)) && (is_librarys || is_free_call || is_keyword))
                append_new(found, {Message("forbidden_function")
                                       .with("function", name)
                                       .at({path, line == 0 ? tokens[i].line : line})});
        }
    }
}

void find_large_functions(const CodeRules& rules, const std::string& path, const Outline& outline,
                          std::map<std::string, Messages>& found) {
    for (const Declaration& function : outline.declarations) {
        if (!function.defines_function() || function.name == "main") continue;
        const Position where{path, outline.tokens[function.name_begin].line};
        if (const int lines = lines_of_code(outline, function);
            rules.max_function_lines > 0 && lines > rules.max_function_lines)
            found["max_function_lines"].push_back(Message("long_function")
                                                      .with("function", function.name)
                                                      .with("lines", lines)
                                                      .with("most", rules.max_function_lines)
                                                      .at(where));
        if (const int depth = nesting_depth(outline, function);
            rules.max_nesting > 0 && depth > rules.max_nesting)
            found["max_nesting"].push_back(Message("deep_function")
                                               .with("function", function.name)
                                               .with("depth", depth)
                                               .with("most", rules.max_nesting)
                                               .at(where));
    }
}

Messages find_leaks(const std::vector<TestResult>& tests) {
    Messages found;
    for (const TestResult& test : tests) {
        for (const Message& message : test.verdict.messages) {
            if (message.code != "leak") continue;
            if (!test.hidden)
                return {Message("leaking_test")
                            .with("test", test.name)
                            .with("bytes", message.arguments.at("bytes"))};
            found = {Message("leaking_hidden_test")};
        }
    }
    return found;
}

// `notes` tell of the headers that were added to the solution.
std::map<std::string, Messages> broken_rules(const Exercise& exercise, const FileSet& solution,
                                             const std::vector<TestResult>& tests, const Messages& notes) {
    const CodeRules& rules = exercise.rules;
    std::map<std::string, Messages> found;
    std::map<std::string, Outline> outlines;
    Strings own_names;
    for (const auto& [path, text] : solution) {
        for (const Declaration& declaration : outlines.try_emplace(path, text).first->second.declarations) {
            if (declaration.defines_function()) own_names.emplace_back(last_name(declaration.name));
        }
    }
    for (const auto& [path, outline] : outlines) {
        find_headers(rules, path, solution.at(path), found["forbidden_headers"]);
        find_calls(rules, path, outline.tokens, own_names, 0, found["forbidden_functions"]);
        find_large_functions(rules, path, outline, found);
    }
    for (const Message& note : notes) {
        if (note.code == "added_include" && !note.where.file.empty() &&
            is_among(note.arguments.at("header"), rules.forbidden_headers))
            found["forbidden_headers"].push_back(
                Message("forbidden_header").with("header", note.arguments.at("header")).at(note.where));
    }
    found["no_leaks"] = find_leaks(tests);
    constexpr std::size_t most_shown = 10;
    for (auto& [rule, breaches] : found) breaches.resize(std::min(breaches.size(), most_shown));
    return found;
}

}  // namespace

void apply_rules(const Exercise& exercise, const FileSet& solution, std::vector<TaskOutcome>& outcomes,
                 Messages& notes) {
    if (exercise.rules.names().empty()) return;
    std::vector<TestResult> tests;
    for (const TaskOutcome& outcome : outcomes) append(tests, outcome.tests);
    std::map<std::string, Messages> breaches = broken_rules(exercise, solution, tests, notes);
    // Otherwise an empty file would earn the points for keeping every rule.
    const bool has_working_code =
        std::any_of(tests.begin(), tests.end(), [](const TestResult& test) { return test.passed(); });
    for (std::size_t i = 0; i < exercise.tasks.size(); ++i) {
        for (const std::string& rule : exercise.tasks[i].rules) {
            const Messages broken = std::exchange(breaches[rule], {});
            TestResult test{.name = "rules." + rule,
                            .verdict = {broken.empty() ? Status::passed : Status::failed, broken}};
            if (broken.empty() && !has_working_code)
                test.verdict = {Status::not_implemented, {Message("rule_needs_code")}};
            outcomes[i].weight += test.weight;
            outcomes[i].tests.push_back(std::move(test));
        }
    }
    for (const auto& [rule, advice] : breaches) append_new(notes, advice);
}

}  // namespace grade
