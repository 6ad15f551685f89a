#pragma once

#include "compile/exercise_tree.hpp"
#include "compile/link.hpp"
#include "compile/program.hpp"
#include "compile/recovery.hpp"
#include "seal/interface.hpp"

namespace grade {

// Builds the programs that hold one solution of one exercise. Its own files are compiled once, on first
// use. Thread-safe.
class SolutionBuild {
public:
    // `interface` is null in direct mode. The reference gets no repairs.
    SolutionBuild(Machine& machine, const Exercise& exercise, const Interface* interface,
                  const FileSet& solution, bool is_reference);

    Program direct_program(const Suite& suite);
    const Program& sealed_program();

    // What was mended in the solution's own files, whichever tests there are.
    const Messages& own_notes() { return objects().repairs.notes; }

    // Finding most unset variables takes an optimising compile, which is worth its time once a test has
    // failed.
    const Messages& closer_warnings();

private:
    struct Objects {
        std::vector<std::pair<std::string, SharedArtifact>> by_source;  // in link order
        Messages failure;                                               // of a source that could not be saved
        bool is_lost = false;                                           // nothing can be linked
        Repairs repairs;
    };

    const Objects& objects();
    Unit unit_for(const std::string& source) const;
    Unit dispatcher_unit(const std::string& source) const;
    Unit with_fewer_checks(Unit tests) const;
    Program finish(Program program, Side side, const std::vector<SharedArtifact>& parts);

    Machine& machine_;
    const Exercise& exercise_;
    const Interface* interface_;
    Explainer explainer_;
    RepairRules rules_;
    Repairs first_repairs_;
    SourceTree tree_;
    Strings sources_;
    Lazy<Objects> objects_;
    Lazy<Program> sealed_program_;
    Lazy<Messages> closer_warnings_;
};

}  // namespace grade
