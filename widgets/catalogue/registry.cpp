#include "widgets/catalogue/registry.h"

#include "core/analysis/analysis.h"
#include "core/base/tr.h"
#include "core/views/data/data_numbers.h"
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

ViewType viewCalled(const EntryInfo& entry, const QString& id) {
    QStringList ids;
    for (const ViewType& type : viewsOf(entry)) {
        if (type.id == id)
            return type;
        ids << type.id;
    }
    throw UsageError(Tr::tr("\"%1\" has no view \"%2\". It has: %3.").arg(entry.name, id, ids.join(", ")));
}

std::vector<TableType> tablesOf(const EntryInfo& entry) {
    std::vector<TableType> tables;
    for (const TableSummary& stored : entry.tables)
        tables.push_back({schemaOf(entry).tableCalled(stored.name)});
    for (const TableType& derived : entry.isResult ? presentationOf(entry.type).tables : dataTables(entry)) {
        const auto isReplaced = [&](const TableType& type) { return type.schema->name() == derived.schema->name(); };
        if (const auto stored = std::ranges::find_if(tables, isReplaced); stored != tables.end())
            *stored = derived;
        else
            tables.push_back(derived);
    }
    return tables;
}

} // namespace wayglass
