#include "widgets/views/explore/colour_key.h"

#include "core/base/tr.h"

#include <QLocale>

namespace wayglass {

namespace {

using Basis = Colouring::Basis;

QString rangeText(Basis basis, double from, double to) {
    if (basis == Basis::Hour)
        return timeOfDayText(int(from) * secondsPerHour) + "–" + timeOfDayText(int(to) * secondsPerHour);
    const auto number = [](double value) {
        return std::abs(value) < 1000 ? QLocale().toString(value, 'g', 3) : countText(std::llround(value));
    };
    const QString range = std::isinf(to) ? "> " + number(from) : number(from) + "–" + number(to);
    return basis == Basis::Speed ? range + ' ' + Tr::tr("km/h") : range;
}

QString restTitle(Basis basis) {
    if (basis == Basis::Mode)
        return Tr::tr("Other or unknown");
    return basis == Basis::People || basis == Basis::Category ? Tr::tr("Others") : Tr::tr("Unknown");
}

} // namespace

std::vector<LegendEntry> colourKey(const Colouring& colouring, const Disclosure& disclosure) {
    std::vector<LegendEntry> key;
    for (std::size_t each = 0; each < colouring.colours.size(); ++each)
        key.emplace_back(seriesInk(colouring.colours[each]),
                         disclosure.label(colouring.names, colouring.names.codes[each]));
    const std::vector<double>& limits = colouring.limits;
    for (std::size_t each = 0; each + 1 < limits.size(); ++each) {
        const double rank = double(each) / std::max(double(limits.size()) - 2, 1.0);
        key.emplace_back(heatInk(rank), rangeText(colouring.basis, limits[each], limits[each + 1]));
    }
    if (colouring.hasRest)
        key.emplace_back(Ink::Faint, restTitle(colouring.basis));
    return key;
}

} // namespace wayglass
