#include "app/window/import_preview.h"

#include "core/base/ragged.h"
#include "core/base/tr.h"
#include "core/tasks/import_task.h"
#include "widgets/map/base_map_layer.h"
#include "widgets/map/mark_layer.h"
#include "widgets/map/picture_layers.h"
#include "widgets/panels/view_type.h"

#include <QCryptographicHash>
#include <QSettings>

namespace wayglass {

namespace {

/// A digest, because a header that was misjudged may be a row of data.
QString mappingKey(const Layout& layout) {
    return "mappings/" +
           QCryptographicHash::hash(layout.headers.join('\n').toLower().toUtf8(), QCryptographicHash::Sha256).toHex();
}

bool recallMapping(const Layout& layout, ImportOptions& options) {
    const QVariantMap mapping = layout.hasHeader ? QSettings().value(mappingKey(layout)).toMap() : QVariantMap();
    const auto kind = std::ranges::find(allKinds, mapping["kind"].toString(), kindId);
    if (kind == allKinds.end() || options.kind.value_or(*kind) != *kind)
        return false;
    options.kind = *kind;
    if (options.coordinates.isEmpty())
        options.coordinates = mapping["coordinates"].toString();
    for (const QString& role : mapping["columns"].toStringList())
        options.columns[role.section('=', 0, 0)] = role.section('=', 1);
    return true;
}

std::shared_ptr<Listing> listPreview(const SourcePreview& preview, const Clock& clock) {
    auto listing = std::make_shared<Listing>();
    listing->entry = std::make_shared<Entry>(EntryInfo(), std::vector{preview.records});
    const Table& table = listing->entry->records();
    listing->table = &table;
    listing->rows = indicesBelow(std::min<std::size_t>(table.rowCount(), 50));
    const QString pattern = Tr::tr("ddd d MMMM yyyy, HH:mm:ss") + (preview.layout.kind == Kind::Motion ? ".zzz" : "");
    for (const Column& column : table.columns) {
        ShownColumn& shown = listing->columns.emplace_back(column.name, columnTitle(preview.layout.kind, column.name));
        if (column.type == ColumnType::Time)
            shown.format = [=](const Column& times, Row row) { return clock.format(times.integers[row], pattern); };
        else if (column.isCoded())
            shown.format = [](const Column& labels, Row row) { return labels.label(row); };
    }
    return listing;
}

ViewPtr mapPreview(const Library& library, const SourcePreview& preview) {
    const Positions positions(preview.records);
    const auto marks = std::make_shared<MarkLayer>();
    const std::shared_ptr<MapView> map = makeBaseMap(library);
    if (positions && preview.layout.kind == Kind::Map) {
        const auto shapes = std::make_shared<BaseMapLayer>(preview.records);
        if (preview.image.isEmpty())
            map->layers.push_back(shapes);
        else
            map->layers.push_back(std::make_shared<PlanLayer>(preview.records, preview.image));
        map->frame(shapes->landmarks());
    } else {
        for (Row row = 0; row < preview.records.rowCount(); ++row)
            if (positions[row].isKnown())
                marks->marks.push_back({.point = toMercator(positions[row]), .hit = {positionText(positions[row])}});
        if (marks->marks.empty())
            return nullptr;
        map->layers.push_back(marks);
        map->frame(marks->points());
    }
    map->subtitle =
        Tr::tr("Around %1").arg(positionText(fromMercator({map->extent.center().x(), map->extent.center().y()})));
    return map;
}

} // namespace

ImportPreview prepareImportPreview(const Library& library, const Source& source, const ImportOptions& options,
                                   bool mayRecall, const Progress& progress) {
    ImportPreview preview{previewSource(source, withPlanResolved(options, library.entries()), progress), options};
    preview.isRemembered = mayRecall && recallMapping(preview.source.layout, preview.options);
    if (preview.isRemembered)
        preview.source = previewSource(source, withPlanResolved(preview.options, library.entries()), progress);
    preview.records = listPreview(preview.source, preview.source.problem.isEmpty() ? clockFor(options) : Clock());
    preview.map = mapPreview(library, preview.source);
    return preview;
}

void rememberMapping(const Layout& layout, const ImportOptions& options) {
    QStringList columns;
    for (const auto& [role, column] : options.columns.asKeyValueRange())
        columns << role + '=' + column;
    if (layout.hasHeader)
        QSettings().setValue(
            mappingKey(layout),
            QVariantMap{{"kind", kindId(layout.kind)}, {"columns", columns}, {"coordinates", options.coordinates}});
}

} // namespace wayglass
