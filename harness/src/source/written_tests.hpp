// What the text of a test file tells, without building it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace grade {

struct WrittenTest {
    std::string suite;
    std::string name;
    int line = 0;

    std::string full_name() const { return suite + "." + name; }
};

// The uses of TEST, TEST_F and their kin that the compiler sees.
std::vector<WrittenTest> written_tests(std::string_view source);

// Those that stand in a comment or under `#if 0`.
std::vector<WrittenTest> commented_tests(std::string_view source);

// "Suite.name" for a parameterised or typed test's "Instance/Suite/0.name/1", and for a plain test's own
// name.
std::string written_name(std::string_view listed_name);

}  // namespace grade
