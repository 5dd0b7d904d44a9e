#include "core/io/values/values.h"

#include "core/base/geo.h"

#include <QRegularExpression>

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <numbers>

namespace wayglass {

using namespace std::string_view_literals;

namespace {

std::optional<double> secondsPerUnit(std::string_view word) {
    static constexpr auto units = std::to_array<std::pair<std::string_view, double>>(
        {{"sec", 1},       {"min", 60},    {"hrs", 3600},  {"mins", 60},     {"hr", 3600},   {"secs", 1},
         {"days", 86'400}, {"s", 1},       {"m", 60},      {"h", 3600},      {"d", 86'400},  {"day", 86'400},
         {"second", 1},    {"seconds", 1}, {"minute", 60}, {"minutes", 60},  {"hour", 3600}, {"hours", 3600},
         {"秒", 1},        {"秒钟", 1},    {"分", 60},     {"分钟", 60},     {"时", 3600},   {"小时", 3600},
         {"天", 86'400},   {"ms", 1e-3},   {"msec", 1e-3}, {"millis", 1e-3}, {"毫秒", 1e-3}, {"milliseconds", 1e-3},
         {"us", 1e-6},     {"ns", 1e-9}});
    for (const auto& [name, seconds] : units)
        if (std::ranges::equal(name, word, [](char a, char b) { return a == b || (a >= 'a' && a - 32 == b); }))
            return seconds;
    return std::nullopt;
}

bool namesUnit(const QString& header, const QString& units) {
    return QRegularExpression(R"([\s(\[_（](?:)" + units + R"()[)\]）]?$)", QRegularExpression::CaseInsensitiveOption)
        .match(header)
        .hasMatch();
}

/// "-116.318417", which most large files hold. With at most 15 digits, one division gives the nearest double.
double plainDecimalOrNan(std::string_view cell) {
    static constexpr std::array<double, 16> powers{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                   1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const bool isNegative = cell.starts_with('-');
    const char* position = cell.data() + (isNegative ? 1 : 0);
    const char* const end = cell.data() + cell.size();
    if (position == end || end - position > 15)
        return notANumber;
    std::int64_t digits = 0;
    const auto takeDigits = [&] {
        const char* const first = position;
        for (; position != end && unsigned(*position - '0') < 10; ++position)
            digits = digits * 10 + (*position - '0');
        return position - first;
    };
    if (takeDigits() == 0 || (position != end && *position != '.' && *position != ','))
        return notANumber;
    position += position != end ? 1 : 0;
    const double power = powers[takeDigits()];
    return position == end ? double(isNegative ? -digits : digits) / power : notANumber;
}

/// Nothing unless the text is a number as a spreadsheet groups it, such as "1,067".
std::optional<QString> withoutDigitGroups(QString text) {
    static const QRegularExpression grouped(R"(^[1-9]\d{0,2}([, \x{A0}\x{202F}]\d{3})+(\.\d+)?$)");
    static const QRegularExpression groupMark(R"([^\d.])");
    return grouped.match(text).hasMatch() ? std::optional(text.remove(groupMark)) : std::nullopt;
}

/// Full-width digits, and digit groups that cannot be taken for decimals: "1,513.25", "1.513,25", "1 513".
double typedNumberOrNan(std::string_view cell) {
    if (cell.size() < 3 || cell.size() > 64 || cell.contains(':') ||
        (unsigned(cell[0] - '0') > 9 && cell[0] != '-' && cell[0] != '\xEF'))
        return notANumber;
    static const QRegularExpression typed(R"(^(-?\d+|-?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$)");
    const QRegularExpressionMatch match =
        typed.match(QString::fromUtf8(cell).normalized(QString::NormalizationForm_KC));
    if (!match.hasMatch())
        return notANumber;
    return (match.captured(1).remove(match.captured(2)) + '.' + match.captured(3) + '0').toDouble();
}

/// "5:00" is left unread: it could be five minutes or five hours.
std::optional<double> readClockDuration(std::string_view cell) {
    const std::size_t first = cell.find(':');
    const std::size_t second = cell.rfind(':');
    if (first == second)
        return std::nullopt;
    const auto hours = readNumber(cell.substr(0, first));
    const auto minutes = readNumber(cell.substr(first + 1, second - first - 1));
    const auto seconds = readNumber(cell.substr(second + 1));
    if (!hours || !minutes || !seconds || cell.contains('-'))
        return std::nullopt;
    return *hours * 3600 + *minutes * 60 + *seconds;
}

std::optional<double> readWordedDuration(std::string_view cell) {
    const auto take = [&](const auto& belongs) {
        const std::string_view taken(cell.begin(), std::ranges::find_if_not(cell, belongs));
        cell.remove_prefix(taken.size());
        return taken;
    };
    const auto isGap = [](char character) {
        return character == ' ' || character == ',' || character == '.' || character == ':';
    };
    double total = 0;
    do {
        const std::string_view amount =
            take([](char character) { return (character >= '0' && character <= ':') || character == '.'; });
        take([](char character) { return character == ' '; });
        const std::string_view word = take([](char character) { return std::uint8_t(character) >= 'A'; });
        const auto unit = secondsPerUnit(word);
        const auto count = unit ? readNumber(amount) : word.empty() ? readClockDuration(amount) : std::nullopt;
        if (!count)
            return std::nullopt;
        total += *count * unit.value_or(1);
        take(isGap);
    } while (!cell.empty());
    return total;
}

} // namespace

bool isUnknown(std::string_view cell) {
    static constexpr std::array words{"-"sv,    "--"sv,    "---"sv,     "?"sv,       "N/A"sv,     "n/a"sv,  "NA"sv,
                                      "#N/A"sv, "#REF!"sv, "#VALUE!"sv, "#NAME?"sv,  "#DIV/0!"sv, "NaN"sv,  "NULL"sv,
                                      "null"sv, "None"sv,  "\\N"sv,     "unknown"sv, "Unknown"sv, "未知"sv, "—"sv};
    return cell.empty() || ((cell[0] < '0' || cell[0] > '9') && std::ranges::contains(words, cell));
}

double numberOrNan(std::string_view cell) {
    if (const double plain = plainDecimalOrNan(cell); !std::isnan(plain))
        return plain;
    double sign = 1;
    if (cell.starts_with("−")) {
        cell.remove_prefix("−"sv.size());
        sign = -1;
    } else if (cell.starts_with('+')) {
        cell.remove_prefix(1);
    }
    const char* const end = cell.data() + cell.size();
    for (const char point : {'.', ','}) {
        double value = 0;
        const fast_float::parse_options options(fast_float::chars_format::general, point);
        const auto parsed = fast_float::from_chars_advanced(std::to_address(cell.begin()), end, value, options);
        if (parsed.ec == std::errc() && parsed.ptr == end && std::isfinite(value))
            return sign * value + 0.0;
    }
    return sign * typedNumberOrNan(cell);
}

std::optional<double> readDegrees(std::string_view cell) {
    if (const auto plain = readNumber(cell))
        return plain;
    static const QRegularExpression marked(
        R"(^([NSEW]?)\s*(-?)([\d.,]+)\s*(?:[°º度]\s*(?:([\d.,]+)\s*['′分]\s*(?:([\d.,]+)\s*(?:["″秒]|''))?)?)?\s*([NSEW]?)$)");
    const QRegularExpressionMatch match = marked.match(QString::fromUtf8(cell));
    const auto part = [&](int group) {
        return match.capturedLength(group) > 0 ? numberOrNan(match.captured(group).toStdString()) : 0;
    };
    if (!match.hasMatch() || !(part(3) >= 0 && part(4) < 60 && part(5) <= 60))
        return std::nullopt;
    const QString side = match.captured(1) + match.captured(2) + match.captured(6);
    const double degrees = part(3) + part(4) / 60 + part(5) / 3600;
    return side.contains('S') || side.contains('W') || side.contains('-') ? -degrees : degrees;
}

std::optional<double> readDuration(std::string_view cell, double unitSeconds) {
    if (cell.size() > 4 && cell.back() >= '0' && cell.back() <= '9' && !cell.contains(':') &&
        std::ranges::any_of(cell, [](char character) { return character < '.' || std::uint8_t(character) > 127; })) {
        // No log times a session to the thousandth with a decimal comma, so three digits after one are thousands.
        if (const auto digits = withoutDigitGroups(QString::fromUtf8(cell)))
            return digits->toDouble() * unitSeconds;
    }
    if (const auto number = readNumber(cell))
        return *number * unitSeconds;
    return readClockDuration(cell).or_else([&] { return readWordedDuration(cell); });
}

std::optional<double> secondsPerUnitOf(const QString& header) {
    static const QRegularExpression lastWord(
        R"((?:[^\p{L}]|(?<=[a-z])(?=[A-Z]))(\p{L}[\p{Ll}\p{Lo}]*|\p{Lu}+)[^\p{L}]*$)");
    return secondsPerUnit(lastWord.match(header).captured(1).toStdString()).or_else([&] {
        return secondsPerUnit(header.toStdString());
    });
}

double metresPerUnitOf(const QString& header) {
    return namesUnit(header, "ft|feet|英尺") ? 0.3048 : 1;
}

double accelerationUnitOf(const QString& header) {
    constexpr double standardGravity = 9.80665;
    return namesUnit(header, "g") ? standardGravity : namesUnit(header, "mg") ? standardGravity / 1000 : 1;
}

double rotationUnitOf(const QString& header) {
    return namesUnit(header, "deg/s(ec)?|°/s|dps") ? std::numbers::pi / 180 : 1;
}

std::optional<int> readEvent(std::string_view cell) {
    static const QRegularExpression leaves(
        "^(dis|de-?(auth|assoc)|leave|left|stop|off|log ?o(ut|ff)|下线|断开|离线|0$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression joins(
        "^((re)?(assoc|connect|auth)|join|start|on|log ?[io]n|roam|interim|alive|上线|连接|接入|漫游|1$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString word = QString::fromUtf8(cell);
    if (leaves.match(word).hasMatch())
        return 0;
    return joins.match(word).hasMatch() ? std::optional(1) : std::nullopt;
}

QString readText(std::string_view cell) {
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
        cell = cell.substr(2, cell.size() - 3);
    else if (cell.size() > 1 && cell[0] == '\'' && "=+-@0123456789"sv.contains(cell[1]))
        cell.remove_prefix(1);
    return QString::fromUtf8(cell).trimmed().normalized(QString::NormalizationForm_C);
}

QString readId(std::string_view cell, bool isDevice) {
    static const QRegularExpression mac(
        R"(^((?:[[:xdigit:]]{2}[:-]){5}[[:xdigit:]]{2}|(?:[[:xdigit:]]{4}[.-]){2}[[:xdigit:]]{4}|[[:xdigit:]]{12})(?::.*)?$)");
    static const QRegularExpression decimalGroups(R"(^\d{12}$|^\d{4}-\d{4}-\d{4}$)");
    static const QRegularExpression punctuation("[:.-]");
    QString id = readText(cell).normalized(QString::NormalizationForm_KC);
    if (const auto digits = withoutDigitGroups(id))
        id = *digits;
    // A column of whole numbers gains ".0" when a table library finds a gap in it.
    if (id.endsWith(".0") && std::all_of(id.cbegin(), id.cend() - 2, [](QChar digit) { return digit.isDigit(); }))
        return id.chopped(2);
    if (id.size() < 12)
        return id;
    const QRegularExpressionMatch match = mac.match(id);
    if (!match.hasMatch() || (!isDevice && decimalGroups.match(id).hasMatch()))
        return id;
    id = match.captured(1).remove(punctuation).toLower();
    for (int position = 10; position > 0; position -= 2)
        id.insert(position, ':');
    return id;
}

bool isRoundedId(std::string_view cell) {
    return (cell.contains("E+") || cell.contains("e+")) && readNumber(cell);
}

} // namespace wayglass
