#include "core/views/next_place/moment.h"

#include "core/base/tr.h"
#include "core/model/rows.h"
#include "core/tasks/place_editing.h"
#include "core/views/selected_rows.h"

namespace wayglass {

namespace {

/// As the person's last stop there went, or for an hour.
Stop imaginedStop(const Histories& histories, std::span<const Stop> path, Code site) {
    const auto known = std::find_if(path.rbegin(), path.rend(), [&](const Stop& stop) { return stop.site == site; });
    const QString& named = histories.sites[site].category;
    Stop stop = known != path.rend() ? *known
                                     : Stop{0, secondsPerHour, site,
                                            Code(histories.categories.indexOf(named.isEmpty() ? "other" : named))};
    const Second start = path.back().end + 15 * 60;
    stop.end += start - stop.start;
    stop.start = start;
    stop.mode = guessMode(histories, path.back(), stop);
    return stop;
}

/// Without a value if none of the first selected person's is at the selected times and in the selected area.
std::optional<int> firstSelectedVisit(const ViewInput& input) {
    const auto& schema = nextPlaceSchema.predictions;
    const Table& predictions = input.entry[schema];
    const Column& people = predictions[schema.person];
    const Table own = takeRows(predictions, rowsOfSortedCode(people, people.codeOf(input.focus.people.first())));
    const std::vector<Row> rows = selectedRows(input, own);
    if (rows.empty())
        return std::nullopt;
    return int(own[schema.visit][rows.front()]);
}

} // namespace

std::shared_ptr<const NextPlaceModel> modelOf(const Library& library, const EntryInfo& result) {
    return library.derived<NextPlaceModel>(result, "model", [&] {
        Entry stored = library.project().load(result);
        conformToSchema(stored);
        return std::make_shared<NextPlaceModel>(stored, Progress());
    });
}

PathMoment::PathMoment(const Library& library, const EntryInfo& result, const Focus& focus)
    : model(modelOf(library, result)), isOfTracks(sourceKindOf(result) == kindId(Kind::Tracks)),
      m_shownResult(library.load(result)), m_edits(loadPlaceEdits(library.project())) {
    const Histories& histories = model->histories;
    const auto selected = Code(histories.people.indexOf(focus.people.value(0)));
    if (selected == noCode || histories.stops[selected].size() < 2)
        return;
    person = selected;
    const std::span<const Stop> stops = histories.stops[person];
    const auto learnt = int(histories.learnt(person).size());
    visits = int(stops.size());
    visit = focus.page[visitKey];
    if (visit <= 0)
        visit = firstSelectedVisit({library, *m_shownResult, focus}).value_or(learnt);
    visit = std::clamp(visit, 1, visits - 1);
    isTested = visit >= learnt;
    path.assign(stops.begin(), stops.begin() + visit);
    for (const Code tried : focus.page[whatIfKey])
        if (tried < histories.sites.size() && tried != path.back().site)
            path.push_back(imaginedStop(histories, path, tried));
    actual = std::ssize(path) == visit ? stops[visit].site : noCode;
    guesses = model->predictor->predict(person, path, path.size()).front();
    guesses.resize(std::min<std::size_t>(guesses.size(), 5));
}

Site PathMoment::site(Code code) const {
    Site shown = editedSite(code);
    shown.name = (*m_shownResult)[nextPlaceSchema.places.place].label(code);
    return shown;
}

QString PathMoment::timeText() const {
    return model->histories.period.clock().format(time(), Tr::tr("ddd d MMM") + " HH:mm");
}

std::optional<PathMoment> momentOfOnePerson(const Library& library, const EntryInfo& result, const Focus& focus) {
    if (focus.people.size() != 1)
        return std::nullopt;
    PathMoment moment(library, result, focus);
    if (moment.person == noCode)
        return std::nullopt;
    return moment;
}

} // namespace wayglass
