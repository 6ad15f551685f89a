#pragma once

#include <nlohmann/json.hpp>
#include <string>

namespace grade {

// On one line, unless there is an `indent`. Bytes that are no UTF-8 are replaced, where the library would
// throw.
template <class Json>
std::string json_text(const Json& json, int indent = -1) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace grade
