#include "widgets/panels/duration_text.h"

#include "core/base/clock.h"
#include "core/base/tr.h"

#include <QLocale>

namespace wayglass {

QString durationText(double seconds) {
    const double hours = seconds / secondsPerHour;
    return hours < 1.5 ? QString::number(qRound(seconds / 60)) + ' ' + Tr::tr("min")
                       : Tr::tr("%1 h").arg(QLocale().toString(hours, 'f', hours < 10 ? 1 : 0));
}

QString briefDurationText(double seconds) {
    return seconds < 120 ? QLocale().toString(seconds, 'f', seconds < 10 ? 1 : 0) + ' ' + Tr::tr("s")
                         : durationText(seconds);
}

} // namespace wayglass
