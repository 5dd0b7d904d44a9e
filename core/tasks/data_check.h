#pragma once

#include "core/privacy/care.h"

namespace wayglass {

/// One thing that was checked, in plain words.
struct Remark {
    QString topic;
    bool isFine = true;
    QString text;
};

/// A WiFi log's records on each day from its first to its last.
struct DailyTraffic {
    QDate first;
    std::vector<qint64> records;

    explicit DailyTraffic(const Entry& log);
    DailyTraffic() = default;
    /// Against the busier days of the same kind, weekday or weekend.
    double shareOfUsual(std::size_t day) const;

    /// Whether a day looks like a holiday or an outage. The first and last may be only partly covered.
    bool isQuiet(std::size_t day) const { return day > 0 && day + 1 < records.size() && shareOfUsual(day) < 0.6; }

private:
    std::array<double, 2> m_usual{};
};

/// Whether a WiFi log, with its access points and roster if there are any, is fit for a review. Faults come first.
/// The words give away no count of people under `smallestGroup`.
std::vector<Remark> checkCampusData(const Entry& log, const Entry* places, const Entry* roster, const Care& care,
                                    int smallestGroup = 0);

/// Dates in words, with runs as ranges.
QString describeDays(const std::set<QDate>& days);

} // namespace wayglass
