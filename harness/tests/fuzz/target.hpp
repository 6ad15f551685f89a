// A fuzz target gives any bytes to a parser, and checks what must hold of the result. An exception that
// leaves it is a find, too. See docs/testing.md.
#pragma once

#include <string>
#include <string_view>

#include "base/failure.hpp"
#include "base/files.hpp"

namespace grade::fuzz {

using Target = void (*)(std::string_view input);

bool add_target(const std::string& name, Target target);

// The target that the argument --target=NAME chooses. Ends the program if there is none.
Target chosen_target(int count, char** arguments);

[[noreturn]] void fail(const char* condition, const char* file, int line);

bool is_utf8(std::string_view text);
bool lies_within(std::string_view part, std::string_view whole);  // by address

// Whether each can be stored as JSON and shown on a terminal.
bool are_sound(const Messages& messages);

// A private folder that lasts as long as the program.
const fs::path& scratch_folder();

// Removes the first line from `input`, and returns it without its end.
std::string_view take_line(std::string_view& input);

}  // namespace grade::fuzz

#define FUZZ_TARGET(name)                                                           \
    static void fuzz_##name(std::string_view input);                                \
    static const bool added_##name = ::grade::fuzz::add_target(#name, fuzz_##name); \
    static void fuzz_##name(std::string_view input)

#define REQUIRE(condition) ((condition) ? void() : ::grade::fuzz::fail(#condition, __FILE__, __LINE__))
