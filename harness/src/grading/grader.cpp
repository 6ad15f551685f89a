#include "grading/grader.hpp"

#include "base/failure.hpp"
#include "base/hash.hpp"
#include "grading/attempt.hpp"
#include "grading/code_rules.hpp"
#include "score/score.hpp"

namespace grade {
namespace {

bool is_called(const Exercise& exercise, std::size_t task, const std::string& name) {
    const std::string& id = exercise.tasks[task].id;
    return name == id || name == full_task_id(exercise, exercise.tasks[task]) ||
           name == std::to_string(task + 1);
}

// For each task, the tests to run, and whether the result shows it.
struct Plan {
    std::vector<std::vector<const ListedTest*>> tests;
    std::vector<bool> shown;
};

Plan make_plan(const Exercise& exercise, const TestList& list, const Focus& focus) {
    const std::string pattern = focus.test_pattern.find_first_of("*?:") == std::string::npos
                                    ? "*" + focus.test_pattern + "*"
                                    : focus.test_pattern;
    Plan plan;
    Strings needed;
    for (std::size_t i = 0; i < exercise.tasks.size(); ++i) {
        const auto names_it = [&](const std::string& name) { return is_called(exercise, i, name); };
        const bool is_wanted =
            focus.tasks.empty() || std::any_of(focus.tasks.begin(), focus.tasks.end(), names_it);
        std::vector<const ListedTest*>& tests = plan.tests.emplace_back();
        for (const ListedTest& test : list.tasks[i]) {
            // Otherwise patterns could spell out a hidden test's name.
            const bool may_match = focus.pattern_sees_hidden || !list.suites[test.suite].hidden;
            if (is_wanted &&
                (focus.test_pattern.empty() || (may_match && matches_filter(pattern, test.name))))
                tests.push_back(&test);
        }
        plan.shown.push_back(is_wanted && (focus.test_pattern.empty() || !tests.empty()));
        if (plan.shown.back()) append(needed, exercise.tasks[i].needs);
    }
    // A rule is judged by all the tests.
    for (std::size_t i = 0; i < exercise.tasks.size(); ++i) {
        if (exercise.tasks[i].rules.empty() || (!plan.shown[i] && !is_among(exercise.tasks[i].id, needed)))
            continue;
        for (const Task& task : exercise.tasks) needed.push_back(task.id);
    }
    for (std::size_t next = 0; next < needed.size(); ++next) {
        for (std::size_t i = 0; i < exercise.tasks.size(); ++i) {
            if (exercise.tasks[i].id != needed[next]) continue;
            plan.tests[i].clear();
            for (const ListedTest& test : list.tasks[i]) plan.tests[i].push_back(&test);
            for (const std::string& need : exercise.tasks[i].needs) {
                add_once(needed, need);
            }
        }
    }
    return plan;
}

ExerciseResult grade_exercise(PreparedExercise& prepared, const Submission& submission, const Focus& focus,
                              Messages& notes) {
    const Exercise& exercise = prepared.exercise();
    const TestList& list = prepared.test_list();
    const Plan plan = make_plan(exercise, list, focus);
    std::vector<WantedTest> wanted;
    for (std::size_t i = 0; i < exercise.tasks.size(); ++i) {
        for (const ListedTest* test : plan.tests[i]) wanted.push_back({test, exercise.tasks[i].limits});
    }
    Findings findings;
    const auto solution = submission.exercises.find(exercise.id);
    if (solution != submission.exercises.end()) {
        findings = examine(prepared, solution->second, wanted);
    } else {
        findings.verdicts.assign(
            wanted.size(),
            {Status::not_built, {Message("not_handed_in").with("files", join(exercise.files, ", "))}});
    }
    notes = std::move(findings.notes);
    for (Verdict& verdict : findings.verdicts) prepared.translator().translate(verdict.messages);

    std::vector<TaskOutcome> outcomes;
    auto verdict = findings.verdicts.begin();
    for (std::size_t i = 0; i < exercise.tasks.size(); ++i) {
        TaskOutcome outcome{.withheld_weight = list.withheld_weights[i], .is_shown = plan.shown[i]};
        for (const ListedTest& test : list.tasks[i]) outcome.weight += test.weight;
        for (const ListedTest* test : plan.tests[i])
            outcome.tests.push_back(
                {test->name, test->weight, list.suites[test->suite].hidden, std::move(*verdict++)});
        outcomes.push_back(std::move(outcome));
    }
    apply_rules(exercise, solution == submission.exercises.end() ? FileSet{} : solution->second, outcomes,
                notes);
    return score_exercise(exercise, std::move(outcomes));
}

}  // namespace

Grader::Grader(Machine& machine, const Course& course, bool stubs_are_edited)
    : machine_(machine), course_(course) {
    if (machine.sandbox->isolation() != Isolation::none && machine.sandbox->can_read(course.folder))
        throw Failure(Fault::machine,
                      Message("course_in_system_folder").with("folder", course.folder.native()));
    for (const Exercise& exercise : course.exercises)
        exercises_.push_back(std::make_unique<PreparedExercise>(
            machine, exercise, course.seed, stubs_are_edited || exercise.reference.empty()));
    gather_course_faults(exercises_.size(), machine.gate.jobs(),
                         [&](std::size_t i) { exercises_[i]->test_list(); });
}

Result Grader::grade(const Submission& submission, const Focus& focus) const {
    const bool is_usable = submission.status == Submission::Status::usable;
    const Result::Status status = is_usable ? Result::Status::graded
                                  : submission.status == Submission::Status::no_submission
                                      ? Result::Status::no_submission
                                      : Result::Status::needs_review;
    Result result = ungraded(course_, status, submission.reason);
    result.compiler = machine_.toolchain.name;
    result.sandbox = name_of(machine_.sandbox->isolation());
    result.notes = submission.notes;
    if (!is_usable) return result;

    Key hash("submission");
    for (const auto& [id, files] : submission.exercises) hash.add(id, files);
    result.submission_hash = hash.hex();
    result.exercises.resize(exercises_.size());
    std::vector<Messages> notes(exercises_.size());
    parallel_for(exercises_.size(), machine_.gate.jobs(), [&](std::size_t i) {
        result.exercises[i] = grade_exercise(*exercises_[i], submission, focus, notes[i]);
    });
    for (const Messages& some : notes) append_new(result.notes, some);
    std::erase_if(result.exercises, [](const ExerciseResult& exercise) { return exercise.tasks.empty(); });
    if (result.exercises.empty())
        throw Failure(Fault::call, Message("no_such_test").with("pattern", focus.test_pattern));
    if (!focus.test_pattern.empty())
        result.notes.push_back(Message("some_tests_only").with("pattern", focus.test_pattern));
    add_up(result);
    return result;
}

bool is_own_work(const Course& course, const fs::path& path) {
    return fs::equivalent(path, course.folder) || lies_in(path, course.folder / "exercises");
}

Result ungraded(const Course& course, Result::Status status, const std::optional<Message>& reason) {
    return {.status = status,
            .reason = reason,
            .max_score = course.max_score(),
            .title = course.title,
            .seed = course.seed,
            .course_hash = course.hash};
}

void check_task_names(const Course& course, const Strings& names) {
    for (const std::string& name : names) {
        Strings known;
        bool exists = false;
        for (const Exercise& exercise : course.exercises) {
            for (std::size_t i = 0; i < exercise.tasks.size(); ++i) {
                exists |= is_called(exercise, i, name);
                known.push_back(full_task_id(exercise, exercise.tasks[i]));
            }
        }
        if (!exists)
            throw Failure(Fault::call,
                          Message("no_such_task").with("id", name).with("known", join(known, ", ")));
    }
}

}  // namespace grade
