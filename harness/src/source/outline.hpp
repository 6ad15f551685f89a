#pragma once

#include <optional>

#include "source/lexer.hpp"

namespace grade {

// One declaration at namespace or class level. All positions are token indices.
struct Declaration {
    // A `type` is a class, struct, union or enum with its body. `TEST(A, B) {}` counts as a function.
    enum class Kind { function, type, other };

    Kind kind = Kind::other;
    std::size_t begin = 0;
    std::size_t end = 0;  // one past the last
    std::string scope;    // the enclosing namespaces and classes, as in "game::Board"
    std::string name;     // of a function or type, as written: "size", "Board::size", "operator=="
    std::size_t name_begin = 0;
    std::size_t parameters = 0;         // a function's `(`
    std::optional<std::size_t> body;    // the `{`, or a constructor's `:`, or `try`
    std::optional<std::size_t> parent;  // the enclosing type, as an index into Outline::declarations
    bool is_public = true;
    bool is_template = false;
    bool braces_pair_up = true;  // if not, the body's end was told from the indentation

    bool is_function() const { return kind == Kind::function; }
    bool defines_function() const { return is_function() && body; }
    std::string qualified_name() const { return scope.empty() ? name : scope + "::" + name; }
};

// The structure of one file, found without a preprocessor, and also where the code does not compile.
// It points into the text that it was made from.
struct Outline {
    explicit Outline(std::string_view source);

    // The innermost declaration around that byte, or null.
    const Declaration* declaration_at(std::size_t offset) const;

    // The token at a compiler's line and column (in bytes, from 1), or the nearest before it on that line.
    const Token* token_at(int line, int column) const;

    // A function without its body, or another declaration whole, on one line.
    std::string head(const Declaration& declaration) const;

    bool defines_main() const;
    bool is_stub(const Declaration& declaration) const;                          // it says "not implemented"
    bool has_word(const Declaration& declaration, std::string_view word) const;  // before a function's name

    std::string_view text;
    Tokens tokens;
    std::vector<Declaration> declarations;  // in source order; a type comes before its members
};

// "size" for "game::Board::size".
std::string_view last_name(std::string_view qualified_name);

}  // namespace grade
