#include "widgets/figure/figure.h"

#include "app/cli/selection_options.h"
#include "app/cli/verbs.h"
#include "core/base/output_file.h"
#include "core/base/tr.h"
#include "widgets/views/explore/colouring.h"
#include "widgets/views/explore/explore_map.h"
#include "widgets/views/explore/scene.h"
#include "widgets/views/registry.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wayglass {

namespace {

void declareFigureOptions(Call& call) {
    call.declare("out", "FILE", Tr::tr("A .pdf, .svg or .png file."));
    call.declare("size", "SIZE",
                 Tr::tr("Pixels, as in 1600x1000, or millimetres, as in 180x120mm, which is the default."));
    call.declare("dpi", "N", Tr::tr("Dots to the inch: by default 300, or for a size in pixels what suits the text."));
    call.declare("bbox", "W,S,E,N", Tr::tr("The area of a map, as west, south, east and north in degrees."));
    declareSelection(call);
    call.declare("layers", "LIST", Tr::tr("A map's layers, from: %1.").arg(layerIds().join(',')));
    call.declare("colour", "BY",
                 Tr::tr("Colour a map by person, hour, speed, mode, or NAME/COLUMN of a roster or result."));
    call.declare("visit", "N", Tr::tr("The selected person's visit whose place is predicted, counted from 0."));
    call.declare("route", "N", Tr::tr("Select a route."));
    call.declare("group-by", "COLUMN", Tr::tr("Group people by a column of the roster."));
    call.declare("community", "N", Tr::tr("Open a community of a large network."));
    call.declare("group", "NAME", Tr::tr("Open a group of the network."));
    call.declareReveal();
}

void readSize(const Call& call, Figure& figure) {
    static const QRegularExpression size(R"(^(\d{1,5}(?:\.\d+)?)x(\d{1,5}(?:\.\d+)?)(mm|px)?$)");
    const QRegularExpressionMatch match = size.match(call.has("size") ? call.value("size") : "180x120mm");
    const QSizeF numbers(match.captured(1).toDouble(), match.captured(2).toDouble());
    if (numbers.width() < 20 || numbers.height() < 20)
        call.refuse("size");
    const bool isPhysical = match.captured(3) == "mm";
    figure.dpi = call.integer("dpi", 36, 2400, isPhysical ? 300 : std::max(96, qRound(96 * numbers.width() / 1000)));
    figure.millimetres = isPhysical ? numbers : numbers / figure.dpi * 25.4;
}

QRectF readBoundingBox(const Call& call) {
    const std::vector<LatLon> corners = readPositions(call, "bbox");
    const QRectF world = corners.size() == 2 ? worldBetween(corners[0], corners[1]) : QRectF();
    if (world.isEmpty())
        call.refuse("bbox");
    return world;
}

Focus readFocus(const Call& call, const Library& library, const EntryInfo& entry) {
    Focus focus{readSelection(call, library.project(), entry),
                call.integer("route", 1, 1'000'000, 0),
                call.value("group-by"),
                call.integer("community", 1, 1'000'000, 0),
                call.value("group"),
                call.integer("visit", 1, 1'000'000'000, 0)};
    for (const QString& id : call.value("layers").split(',', Qt::SkipEmptyParts)) {
        const qsizetype layer = layerIds().indexOf(id);
        if (layer < 0 || !canBeExplored(entry) || (offeredLayers(entry) & bitOf(Layer(layer))) == 0)
            throw UsageError(Tr::tr("The map of \"%1\" has no layer \"%2\".").arg(entry.name, id));
        focus.layers |= bitOf(Layer(layer));
    }
    focus.colourBy = call.value("colour");
    if (call.has("colour")) {
        QStringList ids;
        std::ranges::transform(colourChoices(library, entry), std::back_inserter(ids), &Choice::id);
        if (!ids.contains(focus.colourBy))
            throw UsageError(Tr::tr("This map can be coloured by: %1.").arg(ids.join(", ")));
    }
    return focus;
}

} // namespace

void runFigure(Call& call) {
    declareFigureOptions(call);
    call.parse(2);
    const QString path = call.required("out");
    const QString what = call.operands().at(1);
    Figure figure;
    readSize(call, figure);
    if (call.has("bbox"))
        figure.world = readBoundingBox(call);

    const auto project = call.openProject();
    ViewRequest request{std::make_shared<Library>(project, project->entries()), project->info(what.section('/', 0, 0)),
                        what.section('/', 1), call.disclosure(*project, what)};
    request.isExport = true;
    request.focus = readFocus(call, *request.library, request.entry);
    figure.view = buildView(request, call.progress());
    if (figure.world && !dynamic_cast<const MapView*>(figure.view.get()))
        call.refuse("bbox");
    figure.description = describeMethod(request.entry);
    const QByteArray content = encodeFigure(figure, QFileInfo(path).suffix().toLower(), call.progress());
    project->logAccess("export", what);
    writeFile(path, [&](QIODevice& out) { out.write(content); });
}

} // namespace wayglass
