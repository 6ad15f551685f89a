#include "compile/solution_build.hpp"

#include "base/failure.hpp"
#include "compile/preparation.hpp"
#include "course/exercise_files.hpp"
#include "seal/generate.hpp"
#include "source/outline.hpp"

namespace grade {
namespace {

// `int count;` inside a function.
bool declares_unset_variable(const std::string& text) {
    const Outline outline(text);
    const Tokens& tokens = outline.tokens;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
        if (!is_among(tokens[i].text, {"int", "long", "short", "unsigned", "bool", "char", "double", "float",
                                       "size_t", ",", "*"}))
            continue;
        if (!tokens[i + 1].is_word() ||
            !(tokens[i + 2].is(";") || (tokens[i + 2].is(",") && tokens[i].is_word())))
            continue;
        const Declaration* function = outline.declaration_at(tokens[i].offset);
        if (function != nullptr && function->is_function() && function->body && i > *function->body)
            return true;
    }
    return false;
}

}  // namespace

SolutionBuild::SolutionBuild(Machine& machine, const Exercise& exercise, const Interface* interface,
                             const FileSet& solution, bool is_reference)
    : machine_(machine),
      exercise_(exercise),
      interface_(interface),
      explainer_(headers_of(exercise.reference.empty() || interface != nullptr ? exercise.stubs
                                                                               : exercise.reference),
                 solution),
      rules_{.is_reference = is_reference, .recovers = exercise.build.recover, .explainer = &explainer_} {
    FileSet prepared = solution;
    if (!is_reference && !exercise.build.sanitizers.empty()) keep_sanitizers_on(prepared, first_repairs_);
    if (!is_reference && rules_.recovers)
        complete_virtual_functions(prepared, exercise.given, first_repairs_);
    tree_ = solution_tree(exercise, prepared);
    sources_ = solution_sources(exercise, prepared, tree_);
    // Of two definitions the first counts, and that must not be the one in "stack - Copy.cpp".
    std::stable_partition(sources_.begin(), sources_.end(), [&](const std::string& path) {
        const std::string file = path.substr(solution_path(exercise, "").size() + 1);
        return exercise.given.contains(file) || exercise.reference.contains(file) ||
               is_among(file, exercise.files) ||
               (exercise.reference.empty() && exercise.stubs.contains(file));
    });
    for (const auto& [file, text] : solution) {
        rules_.student_files.push_back(solution_path(exercise, file));
        rules_.student_uses_std |= is_source(file) && contains(text, "using namespace std");
    }
}

Unit SolutionBuild::unit_for(const std::string& source) const {
    return {
        .tree = tree_, .source = source, .flags = machine_.toolchain.compile_flags(exercise_.build, true)};
}

// The dispatcher follows one of the student's sources in the same unit, which saves a second compiler run.
// Coming last, it cannot change what the student's code means.
Unit SolutionBuild::dispatcher_unit(const std::string& source) const {
    Unit unit = unit_for("generated/" + exercise_.id + "/dispatcher.cpp");
    std::string code = source.empty() ? "" : include_directive(unit.source, source);
    FileSet reached = source.empty() ? FileSet{} : tree_.closure(source);
    for (const std::string& header : interface_->headers) {
        const std::string path = solution_path(exercise_, header);
        // An include with a slip in its name is mended later, and a header without a guard must not come
        // twice.
        const auto names_it = [&](const auto& file) {
            const std::vector<Include> includes = includes_of(file.second);
            return std::any_of(includes.begin(), includes.end(), [&](const Include& include) {
                return lower(include.name).ends_with(lower(fs::path(header).filename().native())) &&
                       !tree_.resolve(file.first, include);
            });
        };
        if (!tree_.files.contains(path) || reached.contains(path)) continue;
        if (std::none_of(reached.begin(), reached.end(), names_it))
            code += include_directive(unit.source, path);
        reached.merge(tree_.closure(path));
    }
    for (const auto& [path, text] : reached) {
        for (const std::string& macro : rules_.is_students(path) ? macros_of(text) : Strings{}) {
            if (!is_among(macro, interface_->macros)) code += "#undef " + macro + "\n";
        }
    }
    code += include_directive(unit.source, "generated/prelude.hpp");
    unit.tree.files[unit.source] = dispatcher_source(*interface_, code).text;
    return unit;
}

const SolutionBuild::Objects& SolutionBuild::objects() {
    return objects_.get([&] {
        Strings sources = sources_;
        std::size_t host = sources.size();
        if (interface_ != nullptr) {
            const std::string header =
                fs::path(solution_path(exercise_, interface_->headers.front())).replace_extension();
            const auto is_host = [&](const std::string& path) {
                return fs::path(path).replace_extension() == header;
            };
            host = static_cast<std::size_t>(std::find_if(sources.begin(), sources.end(), is_host) -
                                            sources.begin());
            if (host == sources.size()) sources.emplace_back();
        }
        std::vector<Recovered> results(sources.size());
        parallel_for(sources.size(), machine_.gate.jobs(), [&](std::size_t i) {
            results[i] = compile_with_recovery(
                machine_, i == host ? dispatcher_unit(sources[i]) : unit_for(sources[i]), rules_);
        });
        Objects objects{.repairs = first_repairs_};
        for (std::size_t i = 0; i < sources.size(); ++i) {
            objects.repairs.merge(results[i].repairs);
            if (results[i].object) objects.by_source.emplace_back(sources[i], results[i].object);
            if (results[i].object || objects.is_lost) continue;
            objects.is_lost = i == host || results[i].passed_bound || rules_.is_reference || !rules_.recovers;
            if (objects.failure.empty() || objects.is_lost) objects.failure = results[i].failure;
            append_new(objects.repairs.notes, results[i].failure);
        }
        return objects;
    });
}

Program SolutionBuild::finish(Program program, Side side, const std::vector<SharedArtifact>& parts) {
    const Linked linked = link(machine_, exercise_, side, parts);
    for (const std::string& symbol : linked.missing) {
        const std::string name = symbol.starts_with("_Z") ? demangled(symbol) : symbol;
        const auto loss = program.repairs.losses.find(function_name_of(name));
        Messages& reason = program.missing.emplace_back(
            loss == program.repairs.losses.end() ? objects().failure : loss->second);
        if (loss == program.repairs.losses.end()) reason.push_back(explainer_.undefined(name));
        if (rules_.is_reference || !rules_.recovers) append_new(program.failure, reason);
    }
    for (const std::string& symbol : linked.duplicates) {
        if (symbol != "main" && !symbol.starts_with("__"))
            append_new(program.repairs.notes,
                       {Message("defined_twice")
                            .with("name", symbol.starts_with("_Z") ? demangled(symbol) : symbol)});
    }
    if (linked.program == nullptr)
        program.failure.push_back(
            linked.refusal.value_or(Message("link_error").with("text", excerpt(linked.output, 600))));
    if (program.failure.empty()) program.file = linked.program;
    program.has_address_sanitizer = is_among("address", exercise_.build.sanitizers);
    return program;
}

const Program& SolutionBuild::sealed_program() {
    return sealed_program_.get([&] {
        const Objects& own = objects();
        if (own.is_lost) return Program{.failure = own.failure, .repairs = own.repairs};
        std::vector<SharedArtifact> parts;
        for (const auto& [source, object] : own.by_source) parts.push_back(object);
        return finish({.repairs = own.repairs}, Side::sealed_student, parts);
    });
}

// The checks on pointers take a quarter of a test file's compile time. They are for the student's code, and
// can go where the file sees none but declarations.
Unit SolutionBuild::with_fewer_checks(Unit tests) const {
    for (const auto& [path, text] : tests.tree.closure(tests.source)) {
        if (!rules_.is_students(path)) continue;
        const Outline outline(text);
        if (std::any_of(outline.declarations.begin(), outline.declarations.end(),
                        std::mem_fn(&Declaration::defines_function)))
            return tests;
    }
    tests.flags.emplace_back("-fno-sanitize=null,alignment,vptr,pointer-overflow,nonnull-attribute");
    return tests;
}

Program SolutionBuild::direct_program(const Suite& suite) {
    const Objects& own = objects();
    Program program{.repairs = own.repairs};
    if (own.is_lost) return {.failure = own.failure, .repairs = own.repairs};

    // The tests have to see the student's headers as the student's sources did.
    Unit unit = unit_for("");
    unit.added_headers = own.repairs.header_needs;
    for (const auto& [path, text] : own.repairs.patched_headers) unit.tree.files[path] = text;
    add_tests(exercise_, suite, unit.tree);
    unit.tree.files["support/grade/reference.hpp"];

    std::vector<SharedArtifact> parts;
    FileSet reached;
    for (const std::string& file : test_sources(exercise_, suite)) {
        unit.source = test_path(exercise_, file);
        reached.merge(unit.tree.closure(unit.source));
        if (rules_.is_reference && reached.contains("support/grade/reference.hpp"))
            throw Failure(Fault::course, Message("reference_header_in_direct_mode").at({unit.source}));
        program.has_own_main |= Outline(unit.tree.files.at(unit.source)).defines_main();
        const Recovered recovered =
            compile_with_recovery(machine_, with_fewer_checks(unit), rules_, own.repairs);
        program.repairs.merge(recovered.repairs);
        program.failure = recovered.failure;
        if (recovered.object == nullptr) return program;
        parts.push_back(recovered.object);
    }
    for (const auto& [source, object] : own.by_source) {
        if (!reached.contains(source)) parts.push_back(object);
    }
    return finish(std::move(program), Side::direct, parts);
}

const Messages& SolutionBuild::closer_warnings() {
    return closer_warnings_.get([&] {
        Messages notes;
        for (const std::string& source : sources_) {
            // The trap that stands in for UndefinedBehaviorSanitizer silences the warning of a missing
            // return.
            const bool has_trap = !is_among("undefined", exercise_.build.sanitizers);
            if (!rules_.is_students(source) || !(has_trap || declares_unset_variable(tree_.files.at(source))))
                continue;
            Unit unit = unit_for(source);
            unit.flags = machine_.toolchain.compile_flags(exercise_.build, false);
            append(unit.flags,
                   {"-Og", "-Wuninitialized",
                    machine_.toolchain.is_clang ? "-Wconditional-uninitialized" : "-Wmaybe-uninitialized"});
            append_new(notes, telling_warnings(unit, rules_, compile(machine_, unit).output));
        }
        return notes;
    });
}

}  // namespace grade
