#include "source/written_tests.hpp"

#include <optional>

#include "base/text.hpp"
#include "source/lexer.hpp"

namespace grade {
namespace {

std::optional<WrittenTest> test_at(const Tokens& tokens, std::size_t i) {
    if (i + 5 >= tokens.size() ||
        !is_among(tokens[i].text, {"TEST", "TEST_F", "TEST_P", "TYPED_TEST", "TYPED_TEST_P", "GTEST_TEST"}) ||
        !tokens[i + 1].is("(") || !tokens[i + 3].is(",") || !tokens[i + 5].is(")"))
        return std::nullopt;
    return WrittenTest{std::string(tokens[i + 2].text), std::string(tokens[i + 4].text), tokens[i].line};
}

}  // namespace

std::vector<WrittenTest> written_tests(std::string_view source) {
    const Tokens tokens = tokenize(source);
    std::vector<WrittenTest> tests;
    for (std::size_t i = 0; i + 6 < tokens.size(); ++i) {
        // Without a body, it is the use of somebody's own macro of that name.
        if (!tokens[i + 6].is("{") && !tokens[i + 6].is("try")) continue;
        if (std::optional<WrittenTest> test = test_at(tokens, i)) tests.push_back(*test);
    }
    return tests;
}

std::vector<WrittenTest> commented_tests(std::string_view source) {
    std::string dead(source);
    for (const Token& token : tokenize(source))
        std::replace_if(
            dead.begin() + token.offset, dead.begin() + token.end(), [](char c) { return c != '\n'; }, ' ');
    std::vector<WrittenTest> tests;
    int number = 0;
    for (const std::string& line : split(dead, '\n')) {
        ++number;
        // A test that is mentioned in the middle of a sentence was never code.
        const std::size_t start = std::min(line.find_first_not_of(" \t/*"), line.size());
        if (std::optional<WrittenTest> test = test_at(tokenize(std::string_view(line).substr(start)), 0))
            tests.push_back({test->suite, test->name, number});
    }
    return tests;
}

std::string written_name(std::string_view listed_name) {
    const std::size_t dot = listed_name.find('.');
    if (dot == std::string_view::npos) return std::string(listed_name);
    const Strings suite = split(listed_name.substr(0, dot), '/');
    const Strings name = split(listed_name.substr(dot + 1), '/');
    const bool has_instance = suite.size() == 3 || (suite.size() == 2 && name.size() > 1);
    return suite.at(has_instance ? 1 : 0) + "." + name.at(0);
}

}  // namespace grade
