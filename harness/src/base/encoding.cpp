#include "base/encoding.hpp"

#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <memory>

#include "base/failure.hpp"

namespace grade {
namespace {

constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

std::string mapped(const std::string& text, int options) {
    utf8proc_uint8_t* result = nullptr;
    utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &result,
                 static_cast<utf8proc_option_t>(options));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
    return result == nullptr ? text : reinterpret_cast<const char*>(result);
}

// iconv's name of the byte order, or null. Mostly-Latin UTF-16 has a zero in every second byte.
const char* utf16_order(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    const std::size_t sample = std::min<std::size_t>(bytes.size(), 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample; ++i) zeros.at(i % 2) += bytes[i] == '\0' ? 1 : 0;
    if (zeros[1] * 4 > sample && zeros[0] * 8 < zeros[1]) return "UTF-16LE";
    if (zeros[0] * 4 > sample && zeros[1] * 8 < zeros[0]) return "UTF-16BE";
    return nullptr;
}

// Byte by byte, because a file that went through two editors holds both encodings.
void read_as_utf8_or_1252(std::string_view bytes, DecodedText& decoded) {
    static const std::array<std::string, 128> upper_half = [] {
        std::array<std::string, 128> table;
        for (std::size_t i = 0; i < table.size(); ++i) {
            table.at(i) = converted_to_utf8(std::string(1, static_cast<char>(0x80 + i)), "WINDOWS-1252", 1);
        }
        return table;
    }();
    while (!bytes.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()),
                                             static_cast<utf8proc_ssize_t>(bytes.size()), &code);
        const std::size_t taken = length > 0 ? static_cast<std::size_t>(length) : 1;
        if (length > 0) {
            decoded.text += bytes.substr(0, taken);
        } else {
            decoded.text += upper_half.at(static_cast<unsigned char>(bytes.front()) - 0x80U);
            decoded.encoding = Encoding::windows_1252;
        }
        bytes.remove_prefix(taken);
    }
}

void unify_line_ends(DecodedText& decoded) {
    std::string& text = decoded.text;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool carriage_return = text[i] == '\r';
        decoded.had_carriage_returns |= carriage_return;
        if (carriage_return && i + 1 < text.size() && text[i + 1] == '\n') continue;
        text[kept++] = carriage_return ? '\n' : text[i];
    }
    text.resize(kept);
}

// At the start of any line, since files get joined and lines get put in front. Elsewhere it may be meant, as
// in a string literal.
void drop_byte_order_marks(DecodedText& decoded) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    if (decoded.text.find(mark) == std::string::npos) return;
    std::string kept;
    for (std::string_view rest = decoded.text; !rest.empty();) {
        if (rest.starts_with(mark) && (kept.empty() || kept.back() == '\n')) {
            rest.remove_prefix(mark.size());
            if (decoded.encoding == Encoding::utf8) decoded.encoding = Encoding::utf8_with_bom;
        } else {
            kept += rest.front();
            rest.remove_prefix(1);
        }
    }
    decoded.text = std::move(kept);
}

}  // namespace

std::string converted_to_utf8(std::string_view bytes, const char* from, std::size_t unit) {
    iconv_t opened = iconv_open("UTF-8", from);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) fail_system("cannot_convert", from);
    const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);

    std::string text;
    char* input = const_cast<char*>(bytes.data());  // iconv only reads it
    std::size_t left = bytes.size();
    while (left > 0) {
        std::array<char, 4096> buffer{};
        char* output = buffer.data();
        std::size_t room = buffer.size();
        const bool stopped = iconv(opened, &input, &left, &output, &room) == static_cast<std::size_t>(-1);
        const bool invalid = stopped && errno != E2BIG;
        text.append(buffer.data(), output);
        if (invalid) {
            text += replacement_character;
            input += std::min(unit, left);
            left -= std::min(unit, left);
        }
    }
    return text;
}

DecodedText decode_text(std::string_view bytes) {
    DecodedText decoded;
    if (const char* order = utf16_order(bytes)) {
        decoded.encoding = Encoding::utf16;
        decoded.text = converted_to_utf8(bytes, order, 2);
    } else if (std::all_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) == 0; })) {
        decoded.text = bytes;
    } else {
        read_as_utf8_or_1252(bytes, decoded);
    }
    unify_line_ends(decoded);
    drop_byte_order_marks(decoded);
    return decoded;
}

std::string composed(const std::string& name) {
    if (std::all_of(name.begin(), name.end(), [](char byte) { return (byte & 0x80) == 0; })) return name;
    return mapped(decode_text(name).text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string case_folded(const std::string& text) {
    return mapped(text, UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD);
}

std::string without_accents(const std::string& text) {
    return mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
}

}  // namespace grade
