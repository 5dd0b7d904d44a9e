#include "widgets/views/signal/activity_names.h"

#include "core/base/tr.h"
#include "widgets/panels/duration_text.h"

#include <QLocale>

namespace wayglass {

namespace {

QString signalTitle(const QString& id) {
    if (id.size() == 2)
        return (id[0] == 'a' ? Tr::tr("Acceleration %1") : Tr::tr("Rotation %1")).arg(id[1]);
    return QMap<QString, QString>{{"vertical", Tr::tr("Vertical acceleration")},
                                  {"horizontal", Tr::tr("Horizontal acceleration")},
                                  {"turning", Tr::tr("Turning")},
                                  {"tilting", Tr::tr("Tilting")}}
        .value(id, id);
}

QString measureTitle(const QString& id) {
    if (id.startsWith("band:"))
        return Tr::tr("band from %1 Hz").arg(id.section(':', 1));
    if (id.startsWith("with:"))
        return Tr::tr("correlation with %1").arg(signalTitle(id.section(':', 1)).toLower());
    return QMap<QString, QString>{{"mean", Tr::tr("mean")},
                                  {"deviation", Tr::tr("standard deviation")},
                                  {"maximum", Tr::tr("maximum")},
                                  {"minimum", Tr::tr("minimum")},
                                  {"above_mean", Tr::tr("share above the mean")},
                                  {"spectrum_mean", Tr::tr("spectral mean")},
                                  {"spectrum_deviation", Tr::tr("spectral deviation")},
                                  {"spectrum_kurtosis", Tr::tr("spectral kurtosis")},
                                  {"skewness", Tr::tr("skewness")},
                                  {"kurtosis", Tr::tr("kurtosis")},
                                  {"jerk", Tr::tr("jerk")},
                                  {"jerk_skewness", Tr::tr("skewness of jerk")},
                                  {"jerk_kurtosis", Tr::tr("kurtosis of jerk")}}
        .value(id, id);
}

} // namespace

QString joinedCaption(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString featureTitle(const QString& id) {
    const QMap<QString, QString> contexts{{"near", Tr::tr("%1: %2, within 4 s")},
                                          {"far", Tr::tr("%1: %2, within 15 s")},
                                          {"varying", Tr::tr("%1: %2, its spread within 15 s")}};
    return contexts.value(id.section('/', 2), Tr::tr("%1: %2"))
        .arg(signalTitle(id.section('/', 0, 0)), measureTitle(id.section('/', 1, 1)));
}

QString remarkOnUnrecordedTimes(const Selection& selection, bool isAnyRecorded) {
    const bool hasTimes = selection.hasPeriod() || !selection.coversWholeWeek();
    return hasTimes && !isAnyRecorded ? Tr::tr("not recorded at the selected times") : QString();
}

QString stretchText(Instant start, double seconds, const Clock& clock) {
    return Tr::tr("%1 from %2").arg(briefDurationText(seconds), clock.format(start, Tr::tr("d MMM") + " HH:mm:ss"));
}

} // namespace wayglass
