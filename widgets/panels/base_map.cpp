#include "widgets/panels/base_map.h"

#include "core/model/data_schema.h"
#include "core/model/kind.h"
#include "widgets/map/base_map_layer.h"
#include "widgets/map/picture_layers.h"
#include "widgets/map/world_layer.h"

namespace wayglass {

namespace {

std::shared_ptr<const MapLayer> layerOf(const Library& library, const EntryInfo& map) {
    const EntryPtr shapes = library.load(map);
    if (dataSchema.planPixels.isIn(map))
        return std::make_shared<PlanLayer>(shapes->records(), library.project().image(map.id, {}));
    if (const std::vector<int> levels = map[dataSchema.tileLevels]; levels.size() == 2)
        return std::make_shared<TileLayer>(
            shapes->records(), std::clamp(levels[0], 0, 24), std::clamp(levels[1], levels[0], 24),
            [project = library.sharedProject(), id = map.id](const TileKey& key) { return project->image(id, key); });
    return std::make_shared<BaseMapLayer>(shapes->records());
}

} // namespace

std::shared_ptr<MapView> makeBaseMap(const Library& library) {
    std::vector<EntryInfo> maps = library.entries();
    std::erase_if(maps, [](const EntryInfo& info) { return info.isResult || info.type != kindId(Kind::Map); });
    // Tiles lie under shapes, and a plan over them.
    std::ranges::stable_sort(maps, {}, [](const EntryInfo& info) {
        return int(dataSchema.planPixels.isIn(info)) - int(dataSchema.tileLevels.isIn(info));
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

} // namespace wayglass
