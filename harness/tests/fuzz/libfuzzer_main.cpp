// libFuzzer brings main(), and leaves arguments that begin with two dashes alone.
#include <cstdint>

#include "fuzz/target.hpp"

static grade::fuzz::Target target_under_test = nullptr;

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    target_under_test = grade::fuzz::chosen_target(*count, *arguments);
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    target_under_test({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
