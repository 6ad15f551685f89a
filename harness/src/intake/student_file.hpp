#pragma once

#include "base/encoding.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"

// What the name and the bytes of one handed-in file tell, apart from any course.
namespace grade {

bool is_archive_name(std::string_view name);

// A file or folder that a tool made, and that never holds a student's work.
bool is_litter_name(std::string_view name);

// Whether a folder on the path is named like build output or a test library. Such a name can also be chance.
bool passes_side_folder(std::string_view path);

// The name, and then what is left as each mark of a repeated upload or download is taken off:
// "a-1 (2).cpp", "a-1.cpp", "a.cpp".
Strings name_variants(std::string_view name);

// As decode_text, but a character literal that was one byte in Windows-1252 stays one, as an escape.
DecodedText decode_source(std::string_view bytes);

bool is_binary(std::string_view bytes, const DecodedText& decoded);

// Whether the code includes a test framework or defines tests.
bool is_test_code(std::string_view code);

// What the code includes, without folders and in lower case.
Strings included_names(std::string_view code);

}  // namespace grade
