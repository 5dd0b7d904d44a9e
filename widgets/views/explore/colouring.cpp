#include "widgets/views/explore/colouring.h"

#include "core/base/tr.h"
#include "core/model/attribute.h"
#include "core/people/census.h"
#include "core/tasks/cluster_names.h"
#include "core/views/explore/scene.h"

#include <QCollator>

namespace wayglass {

namespace {

constexpr std::size_t mostColours = 10;
constexpr qsizetype mostGroups = 500;
constexpr std::array speedLimits{2, 7, 20, 50, 120};
constexpr int hoursInClass = 4;

using Labels = std::vector<std::uint8_t>;

/// The table that says something of each person: a roster, or a result's `people`.
const TableSummary* peopleTableOf(const EntryInfo& entry) {
    const auto found = std::ranges::find(entry.tables, entry.isResult ? "people" : "records", &TableSummary::name);
    return found != entry.tables.end() && (entry.isResult || entry.type == kindId(Kind::Roster)) ? &*found : nullptr;
}

/// Colours the heaviest few of some named things in their own order, and returns each one's class. The last is for the
/// rest.
Labels classifyHeaviest(const std::vector<std::int64_t>& weights, const std::function<QString(Code)>& nameOf,
                        std::vector<LegendEntry>& classes) {
    std::vector<Code> order = indicesBelow(weights.size());
    std::erase_if(order, [&](Code each) { return weights[each] == 0; });
    std::ranges::stable_sort(order, std::greater(), [&](Code each) { return weights[each]; });
    order.resize(std::min(order.size(), mostColours));
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(order, [&](Code a, Code b) { return collator(nameOf(a), nameOf(b)); });
    Labels labels(weights.size() + 1, std::uint8_t(order.size()));
    for (const Code each : order) {
        labels[each] = std::uint8_t(classes.size());
        classes.emplace_back(seriesInk(classes.size()), nameOf(each));
    }
    classes.emplace_back(Ink::Faint, Tr::tr("Others"));
    return labels;
}

Labels classifyPeople(const ViewContext& context, const Scene& scene, const Selection& selection,
                      std::vector<LegendEntry>& classes) {
    const QStringList people = scene.people();
    const std::vector<std::int64_t> weights = scene.countByPerson({selection.people}, context.progress);
    Labels labels =
        classifyHeaviest(weights, [&](Code person) { return context.disclosure.person(people[person]); }, classes);
    if (std::size_t(std::ssize(weights) - std::ranges::count(weights, 0)) <= mostColours) {
        classes.resize(std::max<std::size_t>(classes.size() - 1, 1));
        std::ranges::replace(labels, labels.back(), 0);
    }
    return labels;
}

/// A numbered cluster or group keeps the colour that it has on its own page.
Labels classifyByColumn(const Table& table, const Column& column, const QStringList& people, const ClusterNames& names,
                        const Disclosure& disclosure, std::vector<LegendEntry>& classes) {
    const Column& ids = table.columns.front();
    const std::vector<Code> personOfId = ids.codesAmong(people);
    const std::size_t groups = column.isCoded() ? column.labels.size() : mostColours;
    std::vector<std::size_t> groupOf(people.size(), groups);
    std::vector<std::int64_t> sizes(groups + 1);
    for (Row row = 0; row < ids.size(); ++row)
        if (!ids.isMissing(row) && personOfId[ids.codes[row]] != noCode && !column.isMissing(row))
            ++sizes[groupOf[personOfId[ids.codes[row]]] =
                        std::min<std::size_t>(column.isCoded() ? column.codes[row] : column.integers[row] - 1, groups)];
    sizes.pop_back();
    const Labels classOf = classifyHeaviest(
        sizes,
        [&](Code group) { return column.isCoded() ? disclosure.label(column, group) : names.titleOf(int(group)); },
        classes);
    for (std::size_t group = 0; !column.isCoded() && group < groups; ++group)
        if (sizes[group] > 0)
            classes[classOf[group]].ink = seriesInk(group);
    Labels labels;
    for (const std::size_t group : groupOf)
        labels.push_back(classOf[group]);
    if (!std::ranges::contains(labels, classOf.back()))
        classes.pop_back();
    return labels;
}

template <class ClassOf>
std::shared_ptr<const Labels> classifyFixes(const ViewContext& context, const QString& key, const ClassOf& classOf) {
    const auto fixes = Scene(context.library, context.entry.info).fixes();
    return context.library.derived<Labels>(context.entry.info, key, [&] {
        auto labels = std::make_shared<Labels>(fixes->size());
        forEachIndex(fixes->chunks().size(), 2048, context.progress, [&](std::size_t index) {
            const FixIndex::Chunk& chunk = fixes->chunks()[index];
            for (Row row = chunk.begin; row < chunk.end; ++row)
                (*labels)[row] = std::uint8_t(classOf(*fixes, chunk, row));
        });
        return labels;
    });
}

std::shared_ptr<const Labels> classifyBySpeed(const ViewContext& context, std::vector<LegendEntry>& classes) {
    for (std::size_t index = 0; index <= speedLimits.size(); ++index)
        classes.emplace_back(
            heatInk(double(index) / speedLimits.size()),
            (index == speedLimits.size()
                 ? QString("> %1").arg(speedLimits.back())
                 : QString("%1–%2").arg(index == 0 ? 0 : speedLimits[index - 1]).arg(speedLimits[index])) +
                ' ' + Tr::tr("km/h"));
    classes.emplace_back(Ink::Faint, Tr::tr("Unknown"));
    return classifyFixes(context, "speed", [](const FixIndex& fixes, const FixIndex::Chunk& chunk, Row row) {
        const double speed = fixes.speedAt(chunk, row);
        return std::isnan(speed) ? speedLimits.size() + 1
                                 : std::ranges::count_if(speedLimits, [&](int limit) { return speed > limit; });
    });
}

struct Modes {
    std::vector<LegendEntry> classes;
    Labels ofFix;
};

std::shared_ptr<const Labels> classifyByMode(const ViewContext& context, std::vector<LegendEntry>& classes) {
    const auto modes = context.library.derived<Modes>(context.entry.info, "mode", [&] {
        auto made = std::make_shared<Modes>(std::vector<LegendEntry>(), Labels(context.entry.info.tables.front().rows));
        QStringList names;
        context.library.project().scan(context.entry.info, {"mode"}, [&](const Table& block, std::size_t firstRow) {
            std::ranges::transform(block.columns.front().codes, &made->ofFix[firstRow],
                                   [](Code mode) { return std::uint8_t(std::min(mode, 255U)); });
            if (firstRow == 0)
                names = block.columns.front().labels;
        });
        std::vector<std::int64_t> counts(256);
        for (const std::uint8_t mode : made->ofFix)
            ++counts[mode];
        counts.pop_back();
        const Labels classOf = classifyHeaviest(counts, [&](Code mode) { return names[mode]; }, made->classes);
        made->classes.back().text = Tr::tr("Other or unknown");
        for (std::uint8_t& mode : made->ofFix)
            mode = classOf[mode];
        return made;
    });
    classes = modes->classes;
    return {modes, &modes->ofFix};
}

} // namespace

std::vector<Choice> colourChoices(const Library& library, const EntryInfo& entry) {
    std::vector<Choice> choices{{"person", Tr::tr("Person")}, {"hour", Tr::tr("Hour of the day")}};
    if (entry.type == kindId(Kind::Tracks))
        choices.emplace_back("speed", Tr::tr("Speed"));
    if (entry.type == kindId(Kind::Tracks) && entry.tables.front().columns.contains("mode"))
        choices.emplace_back("mode", Tr::tr("Travel mode"));
    for (const EntryInfo& other : library.entries()) {
        const bool isOfOthers =
            populationOf(entry) != 0 && populationOf(other) != 0 && populationOf(entry) != populationOf(other);
        const TableSummary* table = isOfOthers || other.isWithheld() ? nullptr : peopleTableOf(other);
        for (const QString& name : table ? table->columns : QStringList()) {
            const auto isGrouping = [](const Column& column) {
                return column.isCoded() && groupsPeople(column) && column.labels.size() <= mostGroups;
            };
            if (other.isResult ? name == "cluster" || name == "group"
                               : isGrouping(library.load(other)->records()[name]))
                choices.emplace_back(other.name + '/' + name, other.name + ": " + name);
        }
    }
    return choices;
}

Colouring::Colouring(const ViewContext& context, const Selection& selection) {
    const Scene scene(context.library, context.entry.info);
    QString id = context.focus.colourBy;
    if (id.isEmpty() || !std::ranges::contains(colourChoices(context.library, context.entry.info), id, &Choice::id))
        id = selection.people.size() > 1 && std::size_t(selection.people.size()) <= mostColours ? "person" : "";
    if (id == "person") {
        ofFixes.ofPerson = classifyPeople(context, scene, selection, classes);
    } else if (id == "speed" || id == "mode") {
        ofFixes.ofFix = (id == "speed" ? classifyBySpeed : classifyByMode)(context, classes);
    } else if (id == "hour") {
        for (int hour = 0; hour < 24; ++hour) {
            ofHour.push_back(std::uint8_t(hour / hoursInClass));
            if (hour % hoursInClass == 0)
                classes.emplace_back(heatInk(hour / (24.0 - hoursInClass)),
                                     timeOfDayText(hour * secondsPerHour) + "–" +
                                         timeOfDayText((hour + hoursInClass) * secondsPerHour));
        }
        if (hasFixes(context.entry.info))
            ofFixes.ofFix =
                classifyFixes(context, "hour", [](const FixIndex& fixes, const FixIndex::Chunk& chunk, Row row) {
                    return (fixes[row].second + chunk.offsetSeconds) % secondsPerDay / (hoursInClass * secondsPerHour);
                });
    } else if (!id.isEmpty()) {
        const EntryInfo& source =
            *std::ranges::find(context.library.entries(), id.section('/', 0, 0), &EntryInfo::name);
        const auto people = context.library.derived<Entry>(source, "people", [&] {
            return std::make_shared<Entry>(context.library.project().load(source, {}, peopleTableOf(source)->name));
        });
        ofFixes.ofPerson =
            classifyByColumn(people->records(), people->records()[id.section('/', 1)], scene.people(),
                             ClusterNames(context.library.project(), *people), context.disclosure, classes);
    }
    std::ranges::transform(classes, std::back_inserter(ofFixes.inks), &LegendEntry::ink);
}

VisitLabels Colouring::ofVisits() const {
    return {ofFixes.ofPerson.empty() && ofHour.empty() ? 0 : classes.size(), ofFixes.ofPerson, ofHour};
}

} // namespace wayglass
