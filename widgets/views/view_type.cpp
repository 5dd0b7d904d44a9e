#include "widgets/views/view_type.h"

#include "core/base/tr.h"
#include "widgets/map/base_map_layer.h"
#include "widgets/map/picture_layers.h"
#include "widgets/map/world_layer.h"

namespace wayglass {

namespace {

std::shared_ptr<const MapLayer> layerOf(const Library& library, const EntryInfo& map) {
    const EntryPtr shapes = library.load(map);
    if (map.facts.contains("plan_pixels"))
        return std::make_shared<PlanLayer>(shapes->records(), library.project().image(map.id, {}));
    if (const QJsonValue levels = map.facts["tile_levels"]; levels.isArray())
        return std::make_shared<TileLayer>(
            shapes->records(), std::clamp(levels[0].toInt(), 0, 24),
            std::clamp(levels[1].toInt(), levels[0].toInt(), 24),
            [project = library.sharedProject(), id = map.id](const TileKey& key) { return project->image(id, key); });
    return std::make_shared<BaseMapLayer>(shapes->records());
}

} // namespace

std::shared_ptr<MapView> makeBaseMap(const Library& library) {
    std::vector<EntryInfo> maps = library.entries();
    std::erase_if(maps, [](const EntryInfo& info) { return info.isResult || info.type != kindId(Kind::Map); });
    // Tiles lie under shapes, and a plan over them.
    std::ranges::stable_sort(maps, {}, [](const EntryInfo& info) {
        return int(info.facts.contains("plan_pixels")) - int(info.facts.contains("tile_levels"));
    });
    auto map = std::make_shared<MapView>();
    map->world = WorldLayer::shared();
    for (const EntryInfo& info : maps)
        map->layers.push_back(library.derived<MapLayer>(info, "base map", [&] { return layerOf(library, info); }));
    return map;
}

void frameBaseMap(MapView& map, const Entry& base) {
    const BaseMapLayer shapes(base.records());
    const QRectF frame = shapes.bounds();
    if (isPicture(base.info))
        map.extent = boundsOf({{frame.left(), frame.top()}, {frame.right(), frame.bottom()}}, 0.03, 0);
    else
        map.frame(shapes.landmarks());
}

QString describeSelection(Selection selection, const Clock& clock, const Disclosure& disclosure) {
    QStringList parts{selection.people.size() == 1 ? disclosure.person(selection.people.takeFirst()) : QString()};
    parts << selection.describe(clock);
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString ViewContext::describe(const Selection& selection) const {
    return describeSelection(selection, Clock(entry.info.zone), disclosure);
}

QString ViewContext::withheldNote() const {
    return smallestGroup > 1 ? Tr::tr("Whatever stands for fewer than %1 people is withheld.").arg(smallestGroup)
                             : QString();
}

bool hasRows(const EntryInfo& entry, const QString& table) {
    return std::ranges::any_of(entry.tables,
                               [&](const TableSummary& each) { return each.name == table && each.rows > 0; });
}

} // namespace wayglass
