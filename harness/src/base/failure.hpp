#pragma once

#include <cerrno>
#include <exception>
#include <string_view>

#include "base/message.hpp"

namespace grade {

// Whose fault it is that a job cannot be done. A student's fault is never one of these: it is a verdict.
enum class Fault { call, course, machine };

// The one exception of the harness. It unwinds past every cache write, so it can never become a grade.
class Failure : public std::exception {
public:
    Failure(Fault fault, Messages messages) : fault_(fault), messages_(std::move(messages)) {}
    Failure(Fault fault, const Message& message) : Failure(fault, Messages{message}) {}

    Fault fault() const { return fault_; }
    const Messages& messages() const { return messages_; }
    const char* what() const noexcept override { return messages_.front().code.c_str(); }

private:
    Fault fault_;
    Messages messages_;  // never empty
};

// Throws the machine's failure to do `code` (such as "cannot_write") to `object`.
[[noreturn]] void fail_system(const char* code, std::string_view object, int error_number = errno);

// "No such file or directory"
std::string error_text(int error_number);

}  // namespace grade
