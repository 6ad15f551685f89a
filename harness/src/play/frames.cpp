#include "play/frames.hpp"

#include <cstdlib>

#include "seal/frame.hpp"

namespace grade::play {
namespace {

using grade_seal::frame_mark;
using grade_seal::FrameHeader;

constexpr std::uint32_t largest_frame = 4 << 20;  // more than a page can draw

// Each Value::Kind, at the index of its grade_seal::ValueKind.
constexpr std::string_view wire_kinds = "iurtnc";

template <class T>
void append_raw(std::string& bytes, const T& value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <class T>
bool take_raw(std::string_view& bytes, T& value) {
    if (bytes.size() < sizeof value) return false;
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    bytes.remove_prefix(sizeof value);
    return true;
}

std::optional<Value> take_value(std::string_view& bytes) {
    unsigned char index = 0;
    if (!take_raw(bytes, index) || index >= wire_kinds.size()) return std::nullopt;
    const auto kind = static_cast<Value::Kind>(wire_kinds[index]);
    if (kind == Value::Kind::real) {
        long double real = 0;
        return take_raw(bytes, real) ? std::optional(real_value(real)) : std::nullopt;
    }
    std::uint64_t number = 0;
    if (!take_raw(bytes, number)) return std::nullopt;
    if (kind == Value::Kind::no_text) return Value{};
    if (kind == Value::Kind::signed_number)
        return Value{kind, std::to_string(static_cast<long long>(number))};
    if (kind != Value::Kind::text) return Value{kind, std::to_string(number)};
    if (number > bytes.size()) return std::nullopt;
    const std::string_view text = bytes.substr(0, number);
    bytes.remove_prefix(number);
    return Value{kind, std::string(text)};
}

}  // namespace

std::string encode_frame(std::uint32_t sequence, std::uint32_t tag, const Values& values) {
    std::string body;
    for (const Value& value : values) {
        const char* digits = value.content.c_str();
        body += static_cast<char>(wire_kinds.find(static_cast<char>(value.kind)));
        if (value.kind == Value::Kind::real) {
            append_raw(body, std::strtold(digits, nullptr));
        } else if (value.kind == Value::Kind::signed_number) {
            append_raw(body, std::strtoll(digits, nullptr, 10));
        } else if (value.kind == Value::Kind::text) {
            append_raw(body, value.content.size());
            body += value.content;
        } else {
            append_raw(body, std::strtoull(digits, nullptr, 10));
        }
    }
    std::string frame;
    append_raw(frame, FrameHeader{frame_mark, sequence, tag,
                                  static_cast<std::uint32_t>(sizeof(FrameHeader) + body.size())});
    return frame + body;
}

Frame decode_frame(std::uint32_t sequence, std::string_view bytes) {
    const std::size_t size = bytes.size();
    FrameHeader header{};
    if (!take_raw(bytes, header)) return {};
    if (header.mark != frame_mark || header.sequence != sequence || header.size > largest_frame ||
        header.size < size)
        return {.state = Frame::State::broken};
    if (size < header.size) return {};
    Frame frame{.state = Frame::State::whole, .tag = header.tag};
    while (!bytes.empty()) {
        std::optional<Value> value = take_value(bytes);
        if (!value) return {.state = Frame::State::broken};
        frame.values.push_back(std::move(*value));
    }
    return frame;
}

}  // namespace grade::play
