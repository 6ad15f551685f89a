// The sealed channel's frames as a page's values. The channel's own reader ends its process over a bad frame,
// which a server must not.
#pragma once

#include <cstdint>
#include <string_view>

#include "play/calls.hpp"

namespace grade::play {

struct Frame {
    enum class State { incomplete, whole, broken };

    State state = State::incomplete;
    std::uint32_t tag = 0;
    Values values;
};

std::string encode_frame(std::uint32_t sequence, std::uint32_t tag, const Values& values);

// `bytes` is all that has arrived since the last frame, and may be anything.
Frame decode_frame(std::uint32_t sequence, std::string_view bytes);

}  // namespace grade::play
