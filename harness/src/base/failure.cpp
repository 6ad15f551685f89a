#include "base/failure.hpp"

#include <system_error>

namespace grade {

void fail_system(const char* code, std::string_view object, int error_number) {
    throw Failure(Fault::machine,
                  Message(code).with("object", object).with("cause", error_text(error_number)));
}

std::string error_text(int error_number) {
    return std::generic_category().message(error_number);
}

}  // namespace grade
