#include "widgets/views/registry.h"

#include "core/base/tr.h"
#include "widgets/views/activity/activity_presentation.h"
#include "widgets/views/behaviour/behaviour_presentation.h"
#include "widgets/views/data/data_views.h"
#include "widgets/views/explore/explore_views.h"
#include "widgets/views/link/link_presentation.h"
#include "widgets/views/next_place/next_place_presentation.h"
#include "widgets/views/routes/routes_presentation.h"
#include "widgets/views/stays/stays_presentation.h"
#include "widgets/views/ties/ties_presentation.h"
#include "widgets/views/traits/traits_presentation.h"
#include "widgets/views/travel_mode/travel_mode_presentation.h"

namespace wayglass {

const Presentation& presentationOf(const QString& analysis) {
    static const std::map<QString, Presentation> presentations{
        {"stays", presentStays()},         {"routes", presentRoutes()},        {"ties", presentTies()},
        {"link", presentLink()},           {"next-place", presentNextPlace()}, {"travel-mode", presentTravelMode()},
        {"behaviour", presentBehaviour()}, {"activity", presentActivity()},    {"traits", presentTraits()},
    };
    return presentations.at(analysis);
}

std::vector<ViewType> viewsOf(const EntryInfo& entry) {
    std::vector<ViewType> views = entry.isResult ? presentationOf(entry.type).views : dataViews();
    if (!entry.isResult)
        views.insert(views.end(), exploreViews().begin() + 1, exploreViews().end());
    std::erase_if(views, [&](const ViewType& view) { return view.isOffered && !view.isOffered(entry); });
    return views;
}

ViewPtr buildView(const ViewRequest& request, const Progress& progress) {
    if (request.entry.count("withheld_rows") > 0 && request.entry.count("rows") == 0)
        throw Error(Tr::tr("Every record of \"%1\" has expired, and is withheld.").arg(request.entry.name));
    QStringList ids;
    for (const ViewType& type : viewsOf(request.entry)) {
        ids << type.id;
        if (type.id != request.view)
            continue;
        if (request.focus.people.size() < type.people)
            throw UsageError(type.people == 1 ? Tr::tr("Select a person (--person).")
                                              : Tr::tr("Select two people (--person twice)."));
        const EntryPtr entry =
            type.needsTables ? request.library->load(request.entry) : std::make_shared<Entry>(request.entry);
        const int smallestGroup = request.isExport ? request.disclosure.smallestExportedGroup(request.entry) : 0;
        return type.build({*request.library, *entry, request.disclosure, request.focus, smallestGroup, progress});
    }
    throw UsageError(
        Tr::tr("\"%1\" has no view \"%2\". It has: %3.").arg(request.entry.name, request.view, ids.join(", ")));
}

QString describeMethod(const EntryInfo& entry) {
    QStringList parts{QString("Wayglass %1: %2").arg(QCoreApplication::applicationVersion(), entry.type)};
    for (const auto& [input, name] : entry.inputs.asKeyValueRange())
        parts << input + '=' + name;
    for (const QString& parameter : entry.parameters.keys())
        parts << parameter + '=' + entry.parameters[parameter].toVariant().toString();
    if (entry.facts.contains("selection"))
        parts << "selection=" + Selection::fromJson(entry.facts["selection"].toObject()).describe(Clock(entry.zone));
    parts << "timezone=" + QString::fromUtf8(entry.zone);
    return parts.join(", ");
}

} // namespace wayglass
