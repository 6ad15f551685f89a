#include "course/load_rules.hpp"

namespace grade {

void read_rules(const Fields& exercise, CodeRules& rules, Messages& errors) {
    const YamlNode* node = exercise.get("rules");
    if (node == nullptr) return;
    const Fields fields(
        *node, {"forbidden_headers", "forbidden_functions", "no_leaks", "max_function_lines", "max_nesting"},
        {}, errors);
    fields.read("forbidden_headers", rules.forbidden_headers);
    fields.read("forbidden_functions", rules.forbidden_functions);
    for (Strings* names : {&rules.forbidden_headers, &rules.forbidden_functions}) {
        // "<algorithm>" and "sort()" mean the bare names.
        for (std::string& name : *names)
            std::erase_if(name, [](char c) { return contains("<>\"() ", std::string_view(&c, 1)); });
    }
    fields.read("no_leaks", rules.no_leaks);
    fields.read_integer("max_function_lines", rules.max_function_lines, 1, 10000);
    fields.read_integer("max_nesting", rules.max_nesting, 1, 100);
}

void read_task_rules(const Fields& fields, const Exercise& exercise, Task& task, Messages& errors) {
    for (const Setting& rule : fields.settings("rules")) {
        const auto has_it = [&](const Task& other) { return is_among(rule.text, other.rules); };
        if (!is_among(rule.text, exercise.rules.names())) {
            errors.push_back(Message("rule_not_set")
                                 .with("rule", rule.text)
                                 .with("rules", join(exercise.rules.names(), ", "))
                                 .at(rule.where));
        } else if (task.manual || has_it(task) ||
                   std::any_of(exercise.tasks.begin(), exercise.tasks.end(), has_it)) {
            errors.push_back(Message("rule_scored_twice").with("rule", rule.text).at(rule.where));
        }
        task.rules.push_back(rule.text);
    }
}

}  // namespace grade
