#include "grading/attempt.hpp"

#include <fmt/format.h>

#include "base/hash.hpp"
#include "run/runner.hpp"

namespace grade {
namespace {

using nlohmann::json;

// One cache entry holds what is known of one suite. Points and weights are no part of its key.
struct SuiteState {
    std::string key;
    json entry{{"verdicts", json::object()}};
    bool is_needed = false;  // some wanted verdict is not known yet
    Program program;
    std::unique_ptr<ServerPool> servers;
};

std::string slot_of(const WantedTest& wanted) {
    return fmt::format("{} {} {} {}", wanted.test->name, wanted.limits.time.count(), wanted.limits.memory,
                       wanted.limits.output);
}

// Deals the items into as many runs as there are jobs, so that tests which run at the same time mostly belong
// to different programs, and few servers have to be started twice.
std::vector<std::size_t> interleaved(const std::vector<std::size_t>& items, std::size_t jobs) {
    const std::size_t run = (items.size() + jobs - 1) / jobs;
    std::vector<std::size_t> order;
    for (std::size_t offset = 0; offset < run; ++offset) {
        for (std::size_t i = offset; i < items.size(); i += run) order.push_back(items[i]);
    }
    return order;
}

class Attempt {
public:
    Attempt(PreparedExercise& prepared, const FileSet& solution, std::map<std::size_t, SuiteState>& states)
        : prepared_(prepared),
          solution_(solution),
          machine_(prepared.machine()),
          exercise_(prepared.exercise()),
          suites_(prepared.test_list().suites),
          build_(machine_, exercise_, prepared.interface(), solution, false),
          runner_(machine_, exercise_),
          states_(states) {
        ++machine_.attempts;
    }
    Attempt(const Attempt&) = delete;
    Attempt& operator=(const Attempt&) = delete;
    ~Attempt() { --machine_.attempts; }

    void build() {
        std::vector<std::size_t> needed;
        for (const auto& [suite, state] : states_) {
            if (state.is_needed) needed.push_back(suite);
        }
        // The student's own files come first, and the sealed tests are fetched meanwhile.
        parallel_for(needed.size() + 1, machine_.gate.jobs() + 1, [&](std::size_t item) {
            if (item == 0) return static_cast<void>(exercise_.sealed() && build_.sealed_program().file);
            const std::size_t suite = needed[item - 1];
            SuiteState& state = states_.at(suite);
            state.program =
                exercise_.sealed() ? prepared_.sealed_tests(suite) : build_.direct_program(suites_[suite]);
            state.servers = std::make_unique<ServerPool>(
                Launch{&state.program, data_files(exercise_, &suites_[suite]), prepared_.seed(),
                       exercise_.rules.no_leaks && !exercise_.sealed()});
        });
        bool has_gaps = false;
        for (const std::size_t suite : needed) {
            const Program& program = students_program(suite);
            has_gaps |= program.file == nullptr || !program.missing.empty();
        }
        if (has_gaps) require_working_toolchain(machine_, exercise_);
        // Public and hidden tests share no server, so that nothing of a hidden one can reach a visible
        // message.
        for (std::unique_ptr<ServerPool>& pool : student_servers_) {
            if (exercise_.sealed())
                pool = std::make_unique<ServerPool>(Launch{
                    &build_.sealed_program(), data_files(exercise_, nullptr), 0, exercise_.rules.no_leaks});
        }
    }

    Verdict run(const WantedTest& wanted) {
        const std::size_t suite = wanted.test->suite;
        const Program& program = students_program(suite);
        if (program.file == nullptr) return {Status::not_built, program.failure};
        Verdict verdict =
            runner_.run(*states_.at(suite).servers, student_servers_[suites_[suite].hidden ? 1 : 0].get(),
                        wanted.test->name, wanted.limits);
        quote_crash_site(solution_, verdict);
        return verdict;
    }

    Messages notes(std::size_t suite, const json& verdicts) {
        const Program& program = students_program(suite);
        Messages notes =
            suites_[suite].hidden && !exercise_.sealed() ? build_.own_notes() : program.repairs.notes;
        bool has_gap = false;
        bool has_wrong_answer = false;
        for (const json& verdict : verdicts) {
            const Status status = verdict.get<Verdict>().status;
            has_gap |= status == Status::not_built;
            has_wrong_answer |=
                status == Status::failed || status == Status::crashed || status == Status::timeout;
        }
        if (program.file != nullptr && (has_gap || std::any_of(notes.begin(), notes.end(), is_compile_error)))
            notes.push_back(Message("recovered").with("exercise", exercise_.id));
        if (has_wrong_answer) append_new(notes, build_.closer_warnings());
        return notes;
    }

private:
    const Program& students_program(std::size_t suite) {
        return exercise_.sealed() ? build_.sealed_program() : states_.at(suite).program;
    }

    PreparedExercise& prepared_;
    const FileSet& solution_;
    Machine& machine_;
    const Exercise& exercise_;
    const std::vector<Suite>& suites_;
    SolutionBuild build_;
    Runner runner_;
    std::map<std::size_t, SuiteState>& states_;
    std::unique_ptr<ServerPool> student_servers_[2];
};

void find_out(PreparedExercise& prepared, const FileSet& solution, const std::vector<WantedTest>& wanted,
              const std::vector<std::size_t>& unknown, std::map<std::size_t, SuiteState>& states) {
    Attempt attempt(prepared, solution, states);
    attempt.build();
    const std::size_t jobs = prepared.machine().gate.jobs();
    const std::vector<std::size_t> order = interleaved(unknown, jobs);
    std::vector<Verdict> verdicts(order.size());
    const auto run = [&](std::size_t i) { verdicts[i] = attempt.run(wanted[order[i]]); };
    // While other solutions keep the cores busy, running quick tests side by side would only start more
    // servers.
    const auto patience = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
    std::size_t done = 0;
    while (done < order.size() && prepared.machine().attempts >= jobs &&
           std::chrono::steady_clock::now() < patience)
        run(done++);
    parallel_for(order.size() - done, jobs, [&](std::size_t i) { run(done + i); });

    for (std::size_t i = 0; i < order.size(); ++i)
        states.at(wanted[order[i]].test->suite).entry["verdicts"][slot_of(wanted[order[i]])] = verdicts[i];
    const bool is_certain = std::all_of(verdicts.begin(), verdicts.end(), std::mem_fn(&Verdict::is_certain));
    for (auto& [suite, state] : states) {
        if (!state.is_needed) continue;
        state.entry["notes"] = attempt.notes(suite, state.entry["verdicts"]);
        if (is_certain) prepared.machine().cache.put(state.key, state.entry);
    }
}

}  // namespace

Findings examine(PreparedExercise& prepared, const FileSet& solution, const std::vector<WantedTest>& wanted) {
    Cache& cache = prepared.machine().cache;
    const std::string key = Key("verdicts").add(prepared.key(), solution).hex();
    const Cache::Claim claim(cache, key);  // students hand in identical files
    std::map<std::size_t, SuiteState> states;
    std::vector<std::size_t> unknown;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const auto [place, is_new] = states.try_emplace(wanted[i].test->suite);
        SuiteState& state = place->second;
        if (is_new) {
            state.key = Key(key).add("suite", prepared.test_list().suites[place->first].files).hex();
            state.entry = cache.get(state.key).value_or(state.entry);
        }
        if (state.entry["verdicts"].contains(slot_of(wanted[i]))) continue;
        state.is_needed = true;
        unknown.push_back(i);
    }
    if (!unknown.empty()) find_out(prepared, solution, wanted, unknown, states);

    Findings findings;
    for (const WantedTest& test : wanted)
        findings.verdicts.push_back(states.at(test.test->suite).entry["verdicts"][slot_of(test)]);
    for (auto& [suite, state] : states) append_new(findings.notes, state.entry["notes"]);
    return findings;
}

}  // namespace grade
