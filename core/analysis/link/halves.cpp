#include "core/analysis/link/halves.h"

#include "core/analysis/link/cell_grid.h"
#include "core/analysis/link/timing.h"
#include "core/base/dice.h"

namespace wayglass {

namespace {

/// For each sighting, the number of the day, outing or record that it is dealt with.
std::vector<std::uint32_t> unitsOf(Trail trail, Split split) {
    std::vector<std::uint32_t> units(trail.size());
    for (std::size_t index = 1; index < trail.size(); ++index) {
        const Sighting& last = trail[index - 1];
        // Cut within a day, an earlier half would end at the very spot where the later one starts.
        const bool isNew =
            split == Split::RandomDays || split == Split::EarlierAndLater ? trail[index].day() > last.day()
            : split == Split::RandomOutings ? trail[index].time - last.time > secondsPerHour * microsPerSecond
                                            : true;
        units[index] = units[index - 1] + isNew;
    }
    return units;
}

std::vector<char> dealUnits(int units, const Cut& cut, Dice& dice) {
    std::vector<char> sides(units);
    if (units < 2)
        return sides;
    const int second = std::clamp(int(units * cut.share + dice.unit()), 1, units - 1);
    const double spread = std::max(cut.share, 1.001 / units);
    for (int unit = 0; unit < units; ++unit)
        sides[unit] = char(cut.split == Split::AlternateRecords ? int((unit + 1) * spread) > int(unit * spread)
                                                                : unit >= units - second);
    if (cut.split == Split::RandomDays || cut.split == Split::RandomOutings)
        for (int left = units; left > 1; --left)
            std::swap(sides[left - 1], sides[dice.below(left)]);
    return sides;
}

/// Whether a person's visits to a place reach a side, if the sides are estranged.
bool reachesSide(LatLon place, bool isSecond, std::int64_t personKey) {
    Dice dice{personKey, std::int64_t(CellGrid(150).cellAt(place))};
    return dice.chance(0.35) || dice.chance(0.5) == isSecond;
}

LatLon blurred(LatLon position, Dice& dice) {
    constexpr double spreadMetres = 140;
    return LocalPlane(position).toLatLon(Point{dice.unit() - 0.5, dice.unit() - 0.5} * spreadMetres);
}

} // namespace

Sides halve(const Trails& trails, std::span<const Cut> cuts, int seed, const Progress& progress) {
    Sides halves;
    const std::size_t start = Dice{seed}.below(int(cuts.size()));
    for (std::size_t person = 0; person < trails.size(); ++person) {
        progress.check();
        const Trail trail = trails[person];
        const Cut& cut = cuts[(start + person) % cuts.size()];
        Dice dice{seed, std::int64_t(person)};
        const std::vector<std::uint32_t> units = unitsOf(trail, cut.split);
        const std::vector<char> sides = dealUnits(units.empty() ? 0 : int(units.back()) + 1, cut, dice);
        const auto personKey = std::int64_t(Dice(dice).next());
        for (std::size_t index = 0; index < trail.size(); ++index) {
            const bool isSecond = sides[units[index]];
            Trails& half = halves[isSecond];
            if (cut.isEstranged && half.items.size() > half.offsets.back() &&
                !reachesSide(trail[index].position, isSecond, personKey))
                continue;
            half.items.push_back(trail[index]);
            if (cut.isEstranged && isSecond)
                half.items.back().position = blurred(trail[index].position, dice);
            if (isSecond && dice.chance(cut.echo))
                halves[0].items.push_back(trail[index]);
        }
        for (Trails& half : halves)
            half.closeList();
    }
    return halves;
}

Cut cutBetween(Trail a, Trail b) {
    const Timing timing = compareTiming(a, b);
    Cut cut{.split = timing.sameMinutes > 0.3 ? Split::AlternateRecords
                     : timing.sameDay > 0.05  ? Split::RandomOutings
                     : timing.withinSpan > 0  ? Split::RandomDays
                                              : Split::EarlierAndLater,
            .echo = timing.together};
    const auto units = [&](Trail trail) { return double(unitsOf(trail, cut.split).back() + 1); };
    cut.share = std::min(units(a), units(b)) / (units(a) + units(b));
    return cut;
}

} // namespace wayglass
