#include "core/analysis/movement/period.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QDateTime>

namespace wayglass {

Period::Period(const Entry& data) : m_clock(data.info.zone) {
    const auto instant = [&](const char* fact) { return data.info.instant(fact).value_or(0); };
    const std::int64_t firstDay = dayOf(m_clock.toWallTime(instant("first")));
    m_origin = m_clock.fromWallTime(firstDay * microsPerDay);
    m_originOffset = int((firstDay * microsPerDay - m_origin) / microsPerSecond);
    m_days = int(dayOf(m_clock.toWallTime(instant("last") + microsPerSecond)) - firstDay) + 1;
    if (m_days > 60 * 365)
        throw Error(Tr::tr("The records of \"%1\" span more than 60 years. Check its first and last times.")
                        .arg(data.info.name));
    m_first = secondAt(instant("first"));
    m_last = secondAt(instant("last"));
}

} // namespace wayglass
