#include "core/analysis/movement/travel_modes.h"

#include "core/base/tr.h"

namespace wayglass {

const QStringList& travelModeIds() {
    static const QStringList ids{"walk", "bike", "bus", "car", "train"};
    return ids;
}

QString travelModeTitle(TravelMode mode) {
    return QStringList{Tr::tr("Walk"), Tr::tr("Bike"), Tr::tr("Bus"), Tr::tr("Car"), Tr::tr("Train"), Tr::tr("Unknown")}
        .at(int(mode));
}

std::vector<TravelMode> travelModesOf(const Column& labels) {
    static const QStringList words{
        " walk walking foot on_foot 步行 走路 ", " bike bicycle cycle cycling biking on_bicycle 自行车 骑行 ",
        " bus coach in_bus 公交 公交车 ", " car taxi drive driving in_passenger_vehicle 汽车 驾车 出租车 ",
        " train subway metro rail railway tram in_train in_subway 火车 地铁 轻轨 "};
    std::vector<TravelMode> modes;
    for (const QString& label : labels.labels) {
        const QString word =
            ' ' + label.normalized(QString::NormalizationForm_KC).toLower().replace(' ', '_').remove('.') + ' ';
        modes.push_back(TravelMode(
            std::ranges::find_if(words, [&](const QString& list) { return list.contains(word); }) - words.begin()));
    }
    return modes;
}

} // namespace wayglass
