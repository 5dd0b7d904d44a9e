#include "widgets/views/view_type.h"

#include "core/base/tr.h"
#include "widgets/map/base_map_layer.h"

namespace wayglass {

std::shared_ptr<MapView> makeBaseMap(const Library& library) {
    auto map = std::make_shared<MapView>();
    for (const EntryInfo& info : library.entries())
        if (!info.isResult && info.type == kindId(Kind::Map))
            map->layers.push_back(library.derived<BaseMapLayer>(
                info, "base map", [&] { return std::make_shared<BaseMapLayer>(library.load(info)->records()); }));
    return map;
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
