#include "core/io/formats/cell_format.h"

#include "core/base/clock.h"
#include "core/io/values/values.h"

#include <QRegularExpression>

namespace wayglass {

CellFormat::CellFormat(int number, std::string_view code) {
    static const QRegularExpression literal(R"("[^"]*"|[\\_*].|\[(?!h+\]|m+\]|s+\])[^\]]*\]|general|;.*)");
    const QString pattern = QString::fromUtf8(code).toLower().remove(literal);
    const auto within = [&](int first, int last) { return code.empty() && number >= first && number <= last; };
    m_hasDate = within(14, 17) || within(22, 22) || within(27, 36) || within(50, 58) || pattern.contains('y') ||
                pattern.contains('d');
    m_hasClock =
        within(18, 22) || within(45, 47) || pattern.contains('h') || pattern.contains('s') || pattern.contains("[m");
    m_paddedDigits = pattern.count('0') == pattern.size() ? pattern.size() : 0;
}

std::string_view CellFormat::spell(std::string_view stored, bool countsFrom1904, std::string& buffer) const {
    if (!m_hasDate && !m_hasClock) {
        // The exponent is only how the file stores it: up to 15 digits, none is lost.
        if (const double number = stored.contains('+') ? numberOrNan(stored) : 0.5;
            std::abs(number) < 1e15 && number == std::floor(number))
            stored = buffer = std::to_string(std::int64_t(number));
        if (stored.size() >= m_paddedDigits || stored.find_first_not_of("0123456789") != std::string_view::npos)
            return stored;
        return buffer = std::string(m_paddedDigits - stored.size(), '0').append(stored);
    }
    const double days = numberOrNan(stored);
    if (!(days >= 0 && days < 3e6))
        return stored;
    // Fifteen digits of a day number leave only the milliseconds true.
    const Instant micros = std::llround(days * secondsPerDay * 1000) * 1000;
    const bool isDuration = days < (m_hasDate ? 1 : 10'000);
    static const Clock utc;
    buffer.clear();
    utc.appendIso(buffer,
                  isDuration ? micros % microsPerDay : micros - (countsFrom1904 ? 24'107 : 25'569) * microsPerDay);
    buffer.resize(buffer.size() - std::string_view("+00:00").size());
    buffer[10] = ' ';
    if (isDuration)
        return buffer.replace(0, 13, std::to_string(micros / (secondsPerHour * microsPerSecond)));
    return std::string_view(buffer).substr(0, m_hasClock || micros % microsPerDay != 0 ? buffer.size() : 10);
}

} // namespace wayglass
