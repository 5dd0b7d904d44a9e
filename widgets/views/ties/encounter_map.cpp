#include "widgets/views/ties/encounter_map.h"

#include "core/base/tr.h"
#include "widgets/map/mark_layer.h"
#include "widgets/views/ties/tie_result.h"

namespace wayglass {

std::shared_ptr<View> encounterMap(const ViewContext& context) {
    const auto result = TieResult::of(context.library, context.entry.info);
    QHash<QString, int> counts;
    for (const Row row : result->encountersOf(context.focus.people))
        if (!result->encounters()["start"].isMissing(row))
            ++counts[result->encounters()["place"].label(row)];
    QSet<QString> visited;
    QStringList names;
    for (const QString& id : context.focus.people) {
        names << context.disclosure.person(id);
        for (const Row row : result->rowsOf("visits", id))
            visited << context.entry.table("visits")["place"].label(row);
    }
    const Table& places = context.entry.table("places");
    const Positions positions(places);
    const int most = counts.isEmpty() ? 1 : std::ranges::max(counts);
    auto layer = std::make_shared<MarkLayer>();
    for (Row row = 0; row < places.rowCount(); ++row) {
        const QString place = places["place"].label(row);
        const int count = counts.value(place);
        if (positions[row].isKnown() && (count > 0 || visited.contains(place)))
            layer->marks.push_back({toMercator(positions[row]),
                                    3 + 12 * std::sqrt(double(count) / most),
                                    count > 0 ? Ink::Alert : Ink::Muted,
                                    count > 0 ? place + " · " + QString::number(count) : QString(),
                                    {place + '\n' + Tr::tr("Encounters: %1").arg(count)}});
    }
    if (layer->marks.empty())
        throw Error(Tr::tr("None of their places has a position."));
    std::ranges::stable_sort(layer->marks, std::greater(), &MarkLayer::Mark::radius);
    auto map = makeBaseMap(context.library);
    std::vector<Point> frame = layer->points();
    if (const auto met = std::ranges::count(layer->marks, Ink::Alert, &MarkLayer::Mark::ink); met > 2)
        frame.resize(met);
    map->frame(frame);
    map->layers.push_back(layer);
    map->title = names.size() > 1 ? Tr::tr("Where two people met") : Tr::tr("Where a person met their companions");
    map->subtitle = names.join(", ");
    map->legend = {{Ink::Alert, Tr::tr("Encounters")}, {Ink::Muted, Tr::tr("Other places they went")}};
    return map;
}

} // namespace wayglass
