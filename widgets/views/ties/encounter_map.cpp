#include "widgets/views/ties/encounter_map.h"

#include "core/base/tr.h"
#include "core/views/ties/person_numbers.h"
#include "widgets/map/mark_layer.h"

namespace wayglass {

std::shared_ptr<View> encounterMap(const ViewContext& context) {
    const Table& places = context.numbers()[encounterPlaces];
    if (places.rowCount() == 0 && context.withheldNote().isEmpty())
        throw Error(Tr::tr("None of their places has a position."));
    const std::vector<std::int64_t>& counts = places[encounterPlaces.encounters];
    const auto most = counts.empty() ? 1 : std::max(double(counts.front()), 1.0);
    const Positions positions(places);
    auto layer = std::make_shared<MarkLayer>();
    for (Row row = 0; row < places.rowCount(); ++row) {
        const QString place = places[encounterPlaces.place].label(row);
        const std::int64_t count = counts[row];
        layer->marks.push_back({toMercator(positions[row]),
                                3 + 12 * std::sqrt(double(count) / most),
                                count > 0 ? Ink::Alert : Ink::Muted,
                                count > 0 ? place + " · " + QString::number(count) : QString(),
                                {place + '\n' + Tr::tr("Encounters: %1").arg(count)}});
    }

    auto map = makeBaseMap(context.library);
    std::vector<Point> frame = layer->points();
    if (const auto met = std::ranges::count(layer->marks, Ink::Alert, &MarkLayer::Mark::ink); met > 2)
        frame.resize(met);
    map->frame(frame);
    map->layers.push_back(layer);
    map->area = context.focus.area;
    map->title = Tr::tr("Where a person met their companions");
    map->subtitle = context.describe(context.focus);
    if (isCrowd(context.focus)) {
        map->title = Tr::tr("Where the selected people met their companions");
    } else if (const QString partner = partnerIn(context.focus); !partner.isEmpty()) {
        Selection second = context.focus;
        second.people = {partner};
        map->title = Tr::tr("Where two people met");
        map->subtitle = context.disclosure.person(leadingPerson(context.focus)) + ", " + context.describe(second);
    }
    map->legend = {{Ink::Alert, Tr::tr("Encounters")}, {Ink::Muted, Tr::tr("Other places they went")}};
    return map;
}

} // namespace wayglass
