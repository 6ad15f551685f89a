#include "base/descriptor.hpp"

#include <sys/socket.h>

#include "base/failure.hpp"

namespace grade {

std::pair<Descriptor, Descriptor> socket_pair(int type) {
    int ends[2];
    if (socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends) != 0) fail_system("cannot_start", "a socket");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

int write_all(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file.get(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return errno;
        if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return 0;
}

}  // namespace grade
