#pragma once

#include "core/tasks/data_check.h"

#include <QTableWidget>

namespace wayglass {

/// The weeks of a log, with how busy each day was. The selected days are holidays.
class HolidayCalendar : public QTableWidget {
public:
    HolidayCalendar();

    void setDays(const DailyTraffic& traffic, const std::set<QDate>& holidays);
    void selectQuietDays();
    /// With those that lie outside the log.
    std::set<QDate> holidays() const;

private:
    std::set<QDate> m_unlisted;
};

} // namespace wayglass
