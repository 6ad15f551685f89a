#include "seal/channel.hpp"

#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <grade/seal/wire.hpp>
#include <limits>

#include "protocol.hpp"

namespace grade_seal {
namespace {

constexpr Size largest_frame = Size{64} << 20;

// No constructor or destructor, since calls may come from those of other globals.
struct Buffer {
    char* bytes;
    Size capacity;
    Size size;

    void reserve(Size wanted) {
        if (wanted <= capacity) return;
        capacity = std::max({wanted, 2 * capacity, Size{4096}});
        void* larger = std::realloc(bytes, capacity);
        if (larger == nullptr) refuse("too_large");
        bytes = static_cast<char*>(larger);
    }
};

Buffer outgoing;
Buffer incoming;
Size position = 0;
std::uint32_t frames_sent = 0;
std::uint32_t frames_received = 0;

void append(const void* data, Size size) {
    outgoing.size = std::max(outgoing.size, sizeof(FrameHeader));
    if (size > largest_frame - outgoing.size) refuse("too_large");
    outgoing.reserve(outgoing.size + size);
    if (size > 0) std::memcpy(outgoing.bytes + outgoing.size, data, size);
    outgoing.size += size;
}

template <class T>
void put(ValueKind kind, T value) {
    char tagged[1 + sizeof value] = {static_cast<char>(kind)};
    __builtin_memcpy(tagged + 1, &value, sizeof value);
    append(tagged, sizeof tagged);
}

const char* take_bytes(Size size) {
    if (size > incoming.size - position) refuse("shape");
    position += size;
    return incoming.bytes + position - size;
}

template <class T>
T take() {
    T value;
    __builtin_memcpy(&value, take_bytes(sizeof value), sizeof value);
    return value;
}

// A student may return another kind of number than the stub does. It counts if the value is exactly right.
template <class T>
T get_whole(T least, T most) {
    const long double number = get_real();
    if (!(number >= static_cast<long double>(least) && number <= static_cast<long double>(most)))
        refuse("range");
    if (static_cast<long double>(static_cast<T>(number)) != number) refuse("range");
    return static_cast<T>(number);
}

bool fill_to(Size size, Size room) {
    incoming.reserve(room);
    while (incoming.size < size) {
        const long count =
            syscall(SYS_read, grade::protocol::peer_fd, incoming.bytes + incoming.size, room - incoming.size);
        if (count == 0 || (count < 0 && errno != EINTR)) return false;
        if (count > 0) incoming.size += count;
    }
    return true;
}

}  // namespace

bool send_frame(std::uint32_t tag) {
    append(nullptr, 0);
    const FrameHeader header{frame_mark, frames_sent++, tag, static_cast<std::uint32_t>(outgoing.size)};
    std::memcpy(outgoing.bytes, &header, sizeof header);
    outgoing.size = 0;
    for (Size sent = 0; sent < header.size;) {
        const long count = syscall(SYS_sendto, grade::protocol::peer_fd, outgoing.bytes + sent,
                                   header.size - sent, MSG_NOSIGNAL, nullptr, 0);
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) sent += count;
    }
    return true;
}

bool receive_frame(std::uint32_t& tag) {
    incoming.size = position = 0;
    if (!fill_to(sizeof(FrameHeader), 4096)) return false;
    const auto header = take<FrameHeader>();
    if (header.mark != frame_mark || header.sequence != frames_received++ || header.size > largest_frame ||
        header.size < incoming.size) {
        refuse("noise");
    }
    tag = header.tag;
    return fill_to(header.size, header.size);
}

void expect_end_of_frame() {
    if (position != incoming.size) refuse("shape");
}

void put_signed(long long value) {
    put(ValueKind::signed_number, value);
}

void put_unsigned(unsigned long long value) {
    put(ValueKind::unsigned_number, value);
}

void put_real(long double value) {
    put(ValueKind::real, value);
}

void put_text(const char* text, Size size) {
    put(ValueKind::text, size);
    append(text, size);
}

void put_c_string(const char* text) {
    text == nullptr ? put(ValueKind::no_text, Size{0}) : put_text(text, std::strlen(text));
}

void put_count(Size count) {
    put(ValueKind::count, count);
}

long double get_real() {
    static_assert(std::numeric_limits<long double>::digits >= 64, "it has to hold every 64-bit number");
    const auto kind = take<ValueKind>();
    if (kind == ValueKind::signed_number) return static_cast<long double>(take<long long>());
    if (kind == ValueKind::unsigned_number) return static_cast<long double>(take<unsigned long long>());
    if (kind != ValueKind::real) refuse("shape");
    return take<long double>();
}

long long get_signed(Size bytes) {
    const long long most = std::numeric_limits<long long>::max() >> (64 - 8 * std::min<Size>(bytes, 8));
    return get_whole(-most - 1, most);
}

unsigned long long get_unsigned(Size bytes) {
    return get_whole(0ULL, ~0ULL >> (64 - 8 * std::min<Size>(bytes, 8)));
}

bool get_bool() {
    return get_real() != 0;
}

const char* get_text(Size& size) {
    if (take<ValueKind>() != ValueKind::text) refuse("shape");
    size = take<Size>();
    return take_bytes(size);
}

const char* get_lasting_text(Size* size) {
    if (size == nullptr && position < incoming.size &&
        incoming.bytes[position] == static_cast<char>(ValueKind::no_text)) {
        take_bytes(1 + sizeof(Size));
        return nullptr;
    }
    Size length = 0;
    const char* text = get_text(length);
    if (size != nullptr) *size = length;
    // Each copy points to the one before, so that none counts as a leak.
    static char* volatile last_copy = nullptr;
    char* const before = last_copy;
    char* const copy = new char[sizeof before + length + 1]();
    std::memcpy(copy, static_cast<const void*>(&before), sizeof before);
    last_copy = copy;
    return static_cast<const char*>(std::memcpy(copy + sizeof before, text, length));
}

Size get_count() {
    if (take<ValueKind>() != ValueKind::count) refuse("shape");
    return take<Size>();  // a count that lies runs into the end of the frame
}

void expect_count(Size count) {
    if (get_count() != count) refuse("shape");
}

}  // namespace grade_seal
