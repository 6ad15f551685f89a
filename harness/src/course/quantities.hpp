#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace grade {

// Points, and weights, are whole hundredths, so that sums are exact.
using Hundredths = std::int64_t;

// Each of these gives nothing for text that is not exactly such a quantity. None takes a negative one.
std::optional<Hundredths> parse_hundredths(std::string_view text);               // "2", "2.5", "0.25"
std::optional<std::chrono::milliseconds> parse_duration(std::string_view text);  // "500ms", "1.5 s", "2min"
std::optional<std::int64_t> parse_size(std::string_view text);                   // "64KiB", "1 GB"

std::string format_hundredths(Hundredths value);  // "7.5"
std::string format_duration(std::chrono::milliseconds duration);
std::string format_size(std::int64_t bytes);

// For JSON and spreadsheets.
inline double as_number(Hundredths value) {
    return static_cast<double>(value) / 100;
}

}  // namespace grade
