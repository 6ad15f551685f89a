#pragma once

#include <exception>

namespace grade {

// Unwinds a grading that is no longer wanted. Like a Failure it passes every cache write, and on its way
// the jobs' processes are ended and their folders removed.
struct Interrupted : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

// While set, every wait for a compiler or a test throws Interrupted.
void set_interrupted(bool is_interrupted);
void throw_if_interrupted();

// While it lives, Ctrl-C, a hang-up and a request to terminate interrupt, and its destructor then ends the
// process by that signal. A process that is stuck ends without tidying up: after ten seconds, or when the
// signal is repeated after one. Every command runs under the one that main makes.
class InterruptOnSignal {
public:
    InterruptOnSignal();
    InterruptOnSignal(const InterruptOnSignal&) = delete;
    InterruptOnSignal& operator=(const InterruptOnSignal&) = delete;
    ~InterruptOnSignal();

    static bool has_come();
};

}  // namespace grade
