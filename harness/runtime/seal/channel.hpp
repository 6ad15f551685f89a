// The socket between a sealed test and the student's process. Both ends use this code.
#pragma once

#include <cstdint>

#include "seal/frame.hpp"

namespace grade_seal {

// Sends what was put since the last frame. False if the other side is gone.
bool send_frame(std::uint32_t tag);

// Makes the next frame the source of the get_ functions. False if the other side is gone.
bool receive_frame(std::uint32_t& tag);

void expect_end_of_frame();

// Each side defines how it ends over a frame that breaks the rules; `what` says how.
[[noreturn]] void refuse(const char* what);

// What an exception arrives as. Each type stands before its base.
// clang-format off
#define GRADE_STANDARD_EXCEPTIONS(X) \
    X(std::invalid_argument) X(std::domain_error) X(std::length_error) X(std::out_of_range) \
    X(std::future_error) X(std::logic_error) X(std::range_error) X(std::overflow_error) \
    X(std::underflow_error) X(std::ios_base::failure) X(std::system_error) X(std::runtime_error) \
    X(std::bad_any_cast) X(std::bad_optional_access) X(std::bad_variant_access) X(std::bad_array_new_length) \
    X(std::bad_alloc) X(std::bad_cast) X(std::bad_typeid) X(std::bad_function_call) \
    X(std::bad_weak_ptr) X(std::bad_exception) X(std::exception)
// clang-format on

}  // namespace grade_seal
