#include "widgets/views/next_place/prediction_map.h"

#include "core/analysis/places/place_categories.h"
#include "core/base/tr.h"
#include "core/views/next_place/moment.h"
#include "core/views/next_place/prediction_map_numbers.h"
#include "widgets/map/line_layer.h"
#include "widgets/map/mark_layer.h"

#include <QSet>

namespace wayglass {

namespace {

void showTestedPlaces(const ViewContext& context, MapView& map) {
    constexpr std::size_t mostMarks = 5000;
    const Table& places = context.numbers()[testedPlaces];
    const std::vector<std::int64_t>& visits = places[testedPlaces.visits];
    const std::vector<std::int64_t>& foreseen = places[testedPlaces.foreseen];
    const Positions positions(places);
    auto layer = std::make_shared<MarkLayer>();
    layer->cellPixels = 18;
    layer->mostLabels = 12;
    for (Row row = 0; row < std::min(places.rowCount(), mostMarks); ++row) {
        const QString name = places[testedPlaces.place].label(row);
        const double share = double(foreseen[row]) / double(visits[row]);
        layer->marks.push_back(
            {toMercator(positions[row]),
             3 + 13 * std::sqrt(double(visits[row]) / double(visits.front())),
             Ink::Accent,
             name,
             {name + '\n' + Tr::tr("Foreseen: %1 of %2 visits").arg(countText(foreseen[row]), countText(visits[row]))},
             {{Ink::Accent, share}, {Ink::Faint, 1 - share}}});
    }
    map.frame(layer->points(), 0.7);
    map.layers.push_back(layer);
    map.legend = {{Ink::Accent, Tr::tr("Visits that were foreseen")}, {Ink::Faint, Tr::tr("Visits that were missed")}};
    map.subtitle = context.describe(context.focus);
}

Selector tryingPlace(Code site) {
    return [site](Focus& focus) {
        std::vector<Code> tried = focus.page[whatIfKey];
        tried.push_back(site);
        focus.page.set(whatIfKey, tried);
    };
}

void showPath(const PathMoment& moment, MapView& map) {
    const Histories& histories = moment.model->histories;
    const auto pointOf = [&](Code site) { return toMercator(histories.sites[site].position); };
    auto lines = std::make_shared<LineLayer>();
    auto marks = std::make_shared<MarkLayer>();
    auto others = std::make_shared<MarkLayer>();
    QSet<Code> marked;
    const auto mark = [&](MarkLayer& layer, Code code, double radius, Ink ink, const QString& prefix) {
        if (marked.contains(code) || !histories.sites[code].position.isKnown())
            return;
        marked << code;
        const Site site = moment.site(code);
        layer.marks.push_back({pointOf(code),
                               radius,
                               ink,
                               &layer == marks.get() ? prefix + site.name : QString(),
                               {(site.name + '\n' + categoryTitle(site.category)).trimmed() + '\n' +
                                    Tr::tr("Click to try going here next."),
                                tryingPlace(code)}});
    };
    const auto link = [&](Code from, Code to, Ink ink, double width, double opacity, const QString& badge) {
        if (histories.sites[from].position.isKnown() && histories.sites[to].position.isKnown())
            lines->lines.push_back(
                {{pointOf(from), pointOf(to)}, ink, width, opacity, badge.isEmpty() ? 0 : width / 2 + 1, badge});
    };
    const Code here = moment.path.back().site;
    mark(*marks, here, 7, Ink::Text, Tr::tr("Now: "));
    for (const Guess& guess : moment.guesses) {
        link(here, guess.site, Ink::Accent, 1.2 + 6 * guess.probability, 1, percentText(guess.probability));
        mark(*marks, guess.site, 4 + 8 * std::sqrt(guess.probability),
             guess.site == moment.actual ? Ink::Alert : Ink::Accent, {});
    }
    std::ranges::reverse(lines->lines);
    if (moment.actual != noCode && !marked.contains(moment.actual)) {
        link(here, moment.actual, Ink::Alert, 1.5, 0.8, {});
        mark(*marks, moment.actual, 5, Ink::Alert, {});
    }
    const std::size_t shown = std::min<std::size_t>(
        std::max(currentDay(moment.path, histories.period).size(), moment.path.size() - moment.visit + 1), 12);
    for (std::size_t index = moment.path.size() - shown; index + 1 < moment.path.size(); ++index) {
        link(moment.path[index].site, moment.path[index + 1].site,
             index + 1 >= std::size_t(moment.visit) ? Ink::Caution : Ink::Muted, 2, 0.8, {});
        mark(*marks, moment.path[index].site, 4, Ink::Muted, {});
    }
    std::vector<Point> frame;
    for (const Stop& stop : histories.stops[moment.person]) {
        mark(*others, stop.site, 3.5, Ink::Faint, {});
        frame.push_back(pointOf(stop.site));
    }
    // By all the person's visits, so that the camera holds still from one to the next.
    map.frame(frame, 0.85);
    map.layers.insert(map.layers.end(), {others, lines, marks});
    map.legend = {{Ink::Muted, Tr::tr("The day so far"), true},
                  {Ink::Accent, Tr::tr("Likeliest next places")},
                  moment.actual != noCode ? LegendEntry{Ink::Alert, Tr::tr("Where they went")}
                                          : LegendEntry{Ink::Caution, Tr::tr("What-if path"), true},
                  {Ink::Faint, Tr::tr("Their other places")}};
}

} // namespace

std::shared_ptr<View> predictionMap(const ViewContext& context) {
    auto map = makeBaseMap(context.library);
    map->title = Tr::tr("Next place");
    map->area = context.focus.area;
    if (const auto moment = momentOfOnePerson(context.library, context.entry.info, context.focus)) {
        showPath(*moment, *map);
        map->subtitle = context.disclosure.person(context.focus.people.first()) + " · " + moment->timeText();
    } else {
        showTestedPlaces(context, *map);
    }
    return map;
}

} // namespace wayglass
