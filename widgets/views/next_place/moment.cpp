#include "widgets/views/next_place/moment.h"

#include "core/base/tr.h"
#include "core/tasks/place_editing.h"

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
    std::tie(stop.start, stop.end) = std::pair(start, start + stop.end - stop.start);
    stop.mode = guessMode(histories, path.back(), stop);
    return stop;
}

} // namespace

std::shared_ptr<const NextPlaceModel> modelOf(const Library& library, const EntryInfo& result) {
    return library.derived<NextPlaceModel>(
        result, "model", [&] { return std::make_shared<NextPlaceModel>(*library.load(result), Progress()); });
}

PathMoment::PathMoment(const Library& library, const EntryInfo& result, const Focus& focus)
    : model(modelOf(library, result)), edits(loadPlaceEdits(library.project())),
      isOfTracks(result.facts["source_kind"] == kindId(Kind::Tracks)) {
    const Histories& histories = model->histories;
    const auto selected = Code(histories.people.indexOf(focus.people.value(0)));
    if (selected == noCode || histories.stops[selected].size() < 2)
        return;
    const std::span<const Stop> stops = histories.stops[person = selected];
    const auto learnt = int(histories.learnt(person).size());
    visits = int(stops.size());
    visit = std::clamp(focus.visit > 0 ? focus.visit : learnt, 1, visits - 1);
    isTested = visit >= learnt;
    path.assign(stops.begin(), stops.begin() + visit);
    for (const Code tried : focus.whatIf)
        if (tried < histories.sites.size() && tried != path.back().site)
            path.push_back(imaginedStop(histories, path, tried));
    actual = std::ssize(path) == visit ? stops[visit].site : noCode;
    guesses = model->predictor->predict(person, path, path.size()).front();
    guesses.resize(std::min<std::size_t>(guesses.size(), 5));
}

QString PathMoment::timeText() const {
    const Period& period = model->histories.period;
    return period.clock().format(period.instantAt(path.back().end), Tr::tr("ddd d MMM") + " HH:mm");
}

} // namespace wayglass
