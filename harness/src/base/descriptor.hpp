#pragma once

#include <unistd.h>

#include <string_view>
#include <utility>

namespace grade {

// Owns a file descriptor; -1 stands for none.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }
    // False, with errno set, where a network file system only now reports that it could not write.
    bool close() { return number_ < 0 || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_ = -1;
};

// Both ends of a local socket of that type, closed on exec. Throws the machine's Failure.
std::pair<Descriptor, Descriptor> socket_pair(int type);

// Returns errno, or 0 once all of `bytes` is written.
[[nodiscard]] int write_all(const Descriptor& file, std::string_view bytes);

}  // namespace grade
