#include "cohort/moment.hpp"

#include <date/tz.h>
#include <fmt/format.h>

#include "base/text.hpp"

namespace grade::cohort {
namespace {

constexpr Seconds a_minute = 60;
constexpr Seconds an_hour = 60 * a_minute;
constexpr Seconds a_day = 24 * an_hour;
constexpr int too_large = 100'000'000;  // stands for each number from here on

// The numbers of a text, and its shape: "9. März 2026" is {9, 2026} and "#. märz #".
struct Shaped {
    std::vector<int> numbers;
    std::string shape;
};

Shaped shaped(std::string_view text) {
    Shaped result;
    for (const char letter : lower(trim(text))) {
        if (letter < '0' || letter > '9') {
            result.shape += letter == '#' ? '?' : letter;
            continue;
        }
        if (!result.shape.ends_with('#')) {
            result.shape += '#';
            result.numbers.push_back(0);
        }
        result.numbers.back() = std::min(result.numbers.back() * 10 + (letter - '0'), too_large);
    }
    return result;
}

int month_named_in(const std::string& shape) {
    const std::vector<Strings> months{
        {"jan", "jän"}, {"feb"}, {"mar", "mär", "mrz"}, {"apr"}, {"may", "mai"}, {"jun"}, {"jul"},
        {"aug"},        {"sep"}, {"oct", "okt"},        {"nov"}, {"dec", "dez"}};
    for (std::size_t month = 0; month < months.size(); ++month) {
        for (const std::string& name : months[month]) {
            if (contains(" " + shape, " " + name)) return static_cast<int>(month) + 1;
        }
    }
    return 0;
}

// What follows the date: "t#:#:#.#+#:#", ", #:# pm". Returns whether all of it was understood.
bool read_clock(std::string shape, std::vector<int> numbers, WrittenTime& time) {
    for (const char* filler : {" ", ",", "\u202F", "\u00A0", "uhr", "at", "um"})
        shape = replace_all(shape, filler, "");
    std::string_view rest = shape;
    const auto take = [&](std::string_view part) {
        const bool is_there = rest.starts_with(part);
        if (is_there) rest.remove_prefix(part.size());
        return is_there;
    };
    auto number = numbers.begin();
    if (rest.empty()) {
        time.has_time_of_day = false;
        time.on_the_clock += a_day - 1;
        return true;
    }
    take("t");
    if (!take("#:#") && !take("-#-#")) return false;
    int hour = *number++;
    const int minute = *number++;
    const bool names_second = take(":#") || (shape.starts_with('-') && take("-#"));
    const int second = names_second ? *number++ : 0;
    time.has_seconds = names_second || hour == 24;  // 24:00 is where the day ends
    if (take(".#")) ++number;
    if (const bool is_afternoon = take("pm"); is_afternoon || take("am")) {
        if (hour < 1 || hour > 12) return false;
        hour = hour % 12 + (is_afternoon ? 12 : 0);
    }
    const Seconds since_midnight = hour * an_hour + minute * a_minute + second;
    if (minute > 59 || second > 59 || since_midnight > a_day) return false;
    time.on_the_clock += since_midnight;
    if (take("z") || take("utc") || take("gmt")) time.offset = 0;
    if (const bool is_behind = take("-#"); is_behind || take("+#")) {
        const int digits = *number++;
        const auto [hours, minutes] = take(":#")     ? std::pair(digits, *number)
                                      : digits >= 30 ? std::pair(digits / 100, digits % 100)
                                                     : std::pair(digits, 0);
        const Seconds offset = hours * an_hour + minutes * a_minute;
        if (minutes > 59 || offset > 14 * an_hour) return false;
        time.offset = is_behind ? -offset : offset;
    }
    return rest.empty();
}

}  // namespace

std::optional<WrittenTime> parse_time(std::string_view text) {
    const auto [numbers, shape] = shaped(text);
    int year = 0;
    int month = month_named_in(shape);
    int day = 0;
    std::ptrdiff_t used = 3;
    std::size_t end = std::string_view("#-#-#").size();
    if (shape.starts_with("#-#-#") || shape.starts_with("#/#/#")) {
        std::tie(year, month, day) = std::tuple(numbers[0], numbers[1], numbers[2]);
    } else if (shape.starts_with("#.#.#")) {
        std::tie(day, month, year) = std::tuple(numbers[0], numbers[1], numbers[2]);
    } else if (month != 0 && numbers.size() >= 2) {
        std::tie(day, year) = std::tuple(numbers[0], numbers[1]);
        used = 2;
        end = shape.find('#', shape.find('#') + 1) + 1;
    }
    if (year < 1970 || year > 2200 || month > 12 || day > 31) return std::nullopt;
    const date::year_month_day calendar_day = date::year(year) / month / day;
    if (!calendar_day.ok()) return std::nullopt;
    WrittenTime time{.on_the_clock = date::sys_days(calendar_day).time_since_epoch().count() * a_day};
    if (!read_clock(shape.substr(end), {numbers.begin() + used, numbers.end()}, time)) return std::nullopt;
    return time;
}

std::optional<Span> parse_span(std::string_view text) {
    const auto [numbers, shape] = shaped(text);
    if (numbers.size() != 1 || numbers[0] == too_large || !shape.starts_with('#')) return std::nullopt;
    const std::string_view unit = trim(std::string_view(shape).substr(1));
    if (unit == "s" || (unit.empty() && numbers[0] == 0)) return Span{numbers[0]};
    if (is_among(unit, {"min", "minute", "minutes"})) return Span{numbers[0] * a_minute};
    if (is_among(unit, {"h", "hour", "hours"})) return Span{numbers[0] * an_hour};
    if (is_among(unit, {"d", "day", "days"})) return Span{numbers[0] * a_day, true};
    return std::nullopt;
}

std::string format_span(Seconds span) {
    Strings parts;
    for (const auto& [length, unit] : {std::pair{a_day, "d"}, {an_hour, "h"}, {a_minute, "min"}}) {
        if (span >= length) parts.push_back(fmt::format("{} {}", span / length, unit));
        span %= length;
    }
    return parts.empty() ? fmt::format("{} s", span) : join(parts, " ");
}

bool is_time_zone(const std::string& name) {
    try {
        return date::locate_zone(name) != nullptr;
    } catch (const std::runtime_error&) {
        return false;
    }
}

Seconds moment_of(const WrittenTime& time, const std::string& zone, bool prefer_later) {
    if (time.offset) return time.order();
    const date::local_info info =
        date::locate_zone(zone)->get_info(date::local_seconds(std::chrono::seconds(time.on_the_clock)));
    const bool takes_second = prefer_later && info.result == date::local_info::ambiguous;
    return time.on_the_clock - (takes_second ? info.second : info.first).offset.count();
}

Seconds earliest_moment(WrittenTime time, const std::string& zone) {
    if (!time.has_time_of_day) time.on_the_clock -= a_day - 1;
    return moment_of(time, zone, false);
}

Seconds latest_moment(const WrittenTime& time, const std::string& zone) {
    return moment_of(time, zone, true) + (time.has_seconds ? 0 : a_minute - 1);
}

Seconds moment_after(Seconds moment, Span span, const std::string& zone) {
    if (!span.is_in_days || span.length == 0) return moment + span.length;
    const date::sys_info there =
        date::locate_zone(zone)->get_info(date::sys_seconds(std::chrono::seconds(moment)));
    return moment_of({.on_the_clock = moment + there.offset.count() + span.length}, zone, true);
}

std::string format_time(const WrittenTime& time, const std::string& zone) {
    Seconds clock = time.order();
    if (time.offset && !zone.empty())
        clock +=
            date::locate_zone(zone)->get_info(date::sys_seconds(std::chrono::seconds(clock))).offset.count();
    const date::days days = date::floor<date::days>(std::chrono::seconds(clock));
    const date::year_month_day day = date::sys_days(days);
    clock -= days.count() * a_day;
    std::string text = fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()),
                                   static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()));
    if (!time.has_time_of_day) return text;
    return fmt::format("{} {:02}:{:02}:{:02}{}", text, clock / an_hour, clock % an_hour / a_minute,
                       clock % a_minute, time.offset && zone.empty() ? " UTC" : "");
}

}  // namespace grade::cohort
