#include "core/tasks/input_suggestions.h"

#include "core/model/dependencies.h"
#include "core/model/person.h"
#include "core/tasks/seed_labels.h"

#include <QJsonArray>

#include <ranges>

namespace wayglass {

namespace {

using NameSet = QSet<QString>;

NameSet setOf(const QStringList& names, const std::function<QString(const QString&)>& spell = std::identity()) {
    NameSet set;
    for (const QString& name : names)
        set << spell(name);
    return set;
}

/// A few names in common may be chance. Either side may be a small part of the other.
bool areMostlyShared(const NameSet& first, const NameSet& second) {
    const auto shared = std::ranges::count_if(first, [&](const QString& name) { return second.contains(name); });
    return shared > 0 && 2 * shared >= std::min(first.size(), second.size());
}

bool extentsMeet(const EntryInfo& first, const EntryInfo& second) {
    const QJsonArray a = first.facts["extent"].toArray();
    const QJsonArray b = second.facts["extent"].toArray();
    if (a.isEmpty() || b.isEmpty())
        return false;
    // Counted eastwards from its western edge, an extent may cross 180°.
    const auto holdsWestOf = [](const QJsonArray& outer, const QJsonArray& inner) {
        const auto east = [&](const QJsonValue& lon) {
            return std::fmod(lon.toDouble() - outer[0].toDouble() + 360, 360);
        };
        return east(inner[0]) <= east(outer[2]);
    };
    return a[1].toDouble() <= b[3].toDouble() && b[1].toDouble() <= a[3].toDouble() &&
           (holdsWestOf(a, b) || holdsWestOf(b, a));
}

/// Judges entries against the inputs that have been chosen or suggested so far.
class InputJudge {
public:
    InputJudge(const Project& project, const std::vector<EntryInfo>& entries, const QMap<QString, QString>& inputs)
        : m_project(project), m_entries(entries), m_inputs(inputs) {}

    bool isMeant(const Input& input, const EntryInfo& candidate) const {
        if (!input.takes(candidate) || candidate.isOutdated || candidate.isWithheld())
            return false;
        if (candidate.isResult)
            return input.product == Product::TravelModes && labelsTheData(candidate);
        switch (kindFromId(candidate.type)) {
        case Kind::Places:
            return namesPlacesOf(candidate, given("data")) || namesPlacesOf(candidate, given("other"));
        case Kind::Map:
            return showsTheData(candidate);
        case Kind::Roster:
            return (input.id == "seeds") == (candidate.name == seedRoster) &&
                   areMostlyShared(peopleOf(candidate), peopleOf(*given("data")));
        case Kind::Pairs:
            return m_inputs.contains("other") ? linksBothLogs(candidate) : pairsPeopleOfData(candidate);
        default:
            // Only the user knows which second log is to be linked or labelled.
            return false;
        }
    }

private:
    const EntryInfo* given(const QString& input) const { return entryCalled(m_inputs.value(input), m_entries); }

    NameSet peopleOf(const EntryInfo& entry, const QString& column = {}) const {
        return setOf(m_project.labels(entry, ColumnType::Person, column));
    }

    NameSet idsOf(const EntryInfo& entry, const QString& column = {}) const {
        return setOf(m_project.labels(entry, ColumnType::Person, column),
                     [](const QString& key) { return foldedId(idInKey(key)); });
    }

    NameSet placesOf(const EntryInfo& entry, const QString& column) const {
        return setOf(m_project.labels(entry, ColumnType::Text, column),
                     [](const QString& name) { return name.toCaseFolded(); });
    }

    /// Stays bring their own places and map.
    bool namesPlacesOf(const EntryInfo& places, const EntryInfo* log) const {
        if (!log || log->isResult)
            return false;
        const NameSet logged = placesOf(*log, "place");
        return areMostlyShared(placesOf(places, "id"), logged) || areMostlyShared(placesOf(places, "building"), logged);
    }

    bool showsTheData(const EntryInfo& map) const {
        const EntryInfo* places = given("places");
        return !given("data")->isResult && !isPicture(map) &&
               (extentsMeet(map, *given("data")) || (places && extentsMeet(map, *places)));
    }

    bool labelsTheData(const EntryInfo& modes) const {
        return modes.inputs["apply"] == Dependencies(m_entries).logOf(m_inputs["data"]);
    }

    bool pairsPeopleOfData(const EntryInfo& pairs) const {
        const NameSet people = peopleOf(*given("data"));
        return areMostlyShared(peopleOf(pairs, "a"), people) && areMostlyShared(peopleOf(pairs, "b"), people);
    }

    /// A list of pairs has one population, and the logs may have two, so ids are compared.
    bool linksBothLogs(const EntryInfo& pairs) const {
        if (!given("other"))
            return false;
        const NameSet data = idsOf(*given("data"));
        const NameSet other = idsOf(*given("other"));
        const NameSet a = idsOf(pairs, "a");
        const NameSet b = idsOf(pairs, "b");
        // Where both logs use the same ids, the pairs may as well be friends.
        return !areMostlyShared(data, other) && ((areMostlyShared(a, data) && areMostlyShared(b, other)) ||
                                                 (areMostlyShared(b, data) && areMostlyShared(a, other)));
    }

    const Project& m_project;
    const std::vector<EntryInfo>& m_entries;
    const QMap<QString, QString>& m_inputs;
};

} // namespace

QString suggestData(const Analysis& analysis, const std::vector<EntryInfo>& entries) {
    for (const EntryInfo& entry : entries | std::views::reverse)
        if (analysis.inputs.front().takes(entry) && !provides(entry, Product::Visits))
            return entry.name;
    return {};
}

QMap<QString, QString> suggestInputs(const Project& project, const std::vector<EntryInfo>& entries,
                                     const Analysis& analysis, const QMap<QString, QString>& chosen, qint64 after) {
    const bool hasData = entryCalled(chosen["data"], entries) != nullptr;
    QMap<QString, QString> inputs = chosen;
    QMap<QString, QString> suggested;
    const InputJudge judge(project, entries, inputs);
    for (const Input& input : analysis.inputs | std::views::drop(1)) {
        if (chosen.contains(input.id))
            continue;
        const auto newest = std::find_if(entries.rbegin(), entries.rend(), [&](const EntryInfo& entry) {
            return hasData && entry.id > after && judge.isMeant(input, entry);
        });
        suggested[input.id] = newest == entries.rend() ? QString() : newest->name;
        inputs[input.id] = suggested[input.id];
    }
    return suggested;
}

} // namespace wayglass
