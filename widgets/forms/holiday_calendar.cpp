#include "widgets/forms/holiday_calendar.h"

#include "core/base/tr.h"
#include "widgets/common/theme.h"

#include <QHeaderView>

namespace wayglass {

namespace {

constexpr int dateRole = Qt::UserRole;
constexpr int quietRole = Qt::UserRole + 1;
/// Of a longer log, the last are shown.
constexpr qint64 mostCalendarWeeks = 110;

} // namespace

HolidayCalendar::HolidayCalendar() : QTableWidget(0, 7) {
    setObjectName("holidays");
    setAccessibleName(Tr::tr("Holidays"));
    setSelectionMode(MultiSelection);
    setEditTriggers(NoEditTriggers);
    setTabKeyNavigation(false);
    setShowGrid(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(48);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    for (int weekday = 0; weekday < 7; ++weekday)
        setHorizontalHeaderItem(weekday, new QTableWidgetItem(QLocale().dayName(weekday + 1, QLocale::ShortFormat)));
}

void HolidayCalendar::setDays(const DailyTraffic& traffic, const std::set<QDate>& holidays) {
    m_unlisted = holidays;
    setRowCount(0);
    if (traffic.records.empty())
        return;
    const qint64 lead = traffic.first.dayOfWeek() - 1;
    const qint64 weeks = (lead + std::ssize(traffic.records) + 6) / 7;
    setRowCount(int(std::min(weeks, mostCalendarWeeks)));
    for (int cell = 0; cell < 7 * rowCount(); ++cell) {
        const qint64 day = 7 * (weeks - rowCount()) + cell - lead;
        auto* item = new QTableWidgetItem;
        setItem(cell / 7, cell % 7, item);
        if (day < 0 || day >= std::ssize(traffic.records)) {
            item->setFlags(Qt::NoItemFlags);
            continue;
        }
        const QDate date = traffic.first.addDays(day);
        item->setText(QLocale().toString(date, Tr::tr("d MMM")) + '\n' + percentText(traffic.shareOfUsual(day)));
        item->setToolTip(Tr::tr("Records: %1").arg(countText(traffic.records[day])));
        item->setTextAlignment(Qt::AlignCenter);
        item->setData(dateRole, date);
        item->setData(quietRole, traffic.isQuiet(day));
        if (traffic.isQuiet(day))
            item->setIcon(iconCalled("caution"));
        item->setSelected(m_unlisted.erase(date) > 0);
    }
}

void HolidayCalendar::selectQuietDays() {
    for (int cell = 0; cell < 7 * rowCount(); ++cell)
        if (QTableWidgetItem* day = item(cell / 7, cell % 7); day->data(quietRole).toBool())
            day->setSelected(true);
}

std::set<QDate> HolidayCalendar::holidays() const {
    std::set<QDate> days = m_unlisted;
    for (const QTableWidgetItem* day : selectedItems())
        days.insert(day->data(dateRole).toDate());
    return days;
}

} // namespace wayglass
