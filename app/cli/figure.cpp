#include "widgets/figure/figure.h"

#include "app/cli/focus_options.h"
#include "app/cli/match_review.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/output_file.h"
#include "core/base/tr.h"
#include "widgets/catalogue/registry.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace wayglass {

namespace {

void declareFigureOptions(Call& call) {
    call.declare("out", "FILE", Tr::tr("A .pdf, .svg or .png file."));
    call.declare("size", "SIZE",
                 Tr::tr("Pixels, as in 1600x1000, or millimetres, as in 180x120mm, which is the default."));
    call.declare("dpi", "N", Tr::tr("Dots to the inch: by default 300, or for a size in pixels what suits the text."));
    declareFocus(call);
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

} // namespace

void runFigure(Call& call) {
    declareFigureOptions(call);
    declareThreshold(call);
    call.parse(2);
    const QString path = call.required("out");
    const QString what = call.operands().at(1);
    Figure figure;
    readSize(call, figure);

    const auto project = call.openProject();
    const EntryInfo entry = project->info(what.section('/', 0, 0));
    const bool showsRosters = entry.inputs.contains("roster") || call.has("colour");
    ViewRequest request{std::make_shared<Library>(project), entry, viewCalled(entry, what.section('/', 1)),
                        call.disclosure(*project, what, showsRosters)};
    request.isExport = true;
    const SavedFocus shown = readFocus(call, *request.library, request.entry);
    request.focus = shown.focus;
    readThreshold(call, request.focus.page);
    figure.world = shown.world;
    figure.view = buildView(request, call.progress());
    if (figure.world && !dynamic_cast<const MapView*>(figure.view.get()))
        call.refuse("bbox");
    if (!figure.view->remark.isEmpty())
        printWarning(figure.view->remark);
    figure.description = describeMethod(request.entry);
    const QByteArray content = encodeFigure(figure, QFileInfo(path).suffix().toLower(), call.progress());
    logExport(*project, what, path);
    writeFile(path, [&](QIODevice& out) { out.write(content); });
}

} // namespace wayglass
