#include "app/cli/people_options.h"
#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"

#include <QJsonArray>

namespace wayglass {

void declarePeople(Call& call) {
    call.declare("same-as", "NAME", Tr::tr("It is about the same people as this data set."));
    call.declare("apart", {}, Tr::tr("Its people are in no other data set, whatever their ids."));
    call.declare("realm", "REALM",
                 Tr::tr("A home realm, as in uni.example or UNI; by default the ids show them. Repeat it for more."));
}

PeopleChoice readPeopleChoice(const Call& call) {
    if (call.has("same-as") && call.has("apart"))
        throw UsageError(Tr::tr("Give either --same-as or --apart."));
    return {call.value("same-as"), call.has("apart"), call.values("realm")};
}

QJsonObject dataSetJson(const EntryInfo& dataSet, const std::vector<EntryInfo>& entries) {
    QJsonObject json = entryJson(dataSet);
    QStringList same = dataSetsOf(populationOf(dataSet), entries);
    if (same.removeAll(dataSet.name) > 0)
        json["same_people_as"] = QJsonArray::fromStringList(same);
    json["summary"] = (json["summary"].toString() + ' ' + describePeople(dataSet, entries)).trimmed();
    return json;
}

void runPeople(Call& call) {
    call.explain(Tr::tr("A data set that moves gets other pseudonyms. Its results and your decisions follow."));
    declarePeople(call);
    call.parse(1, true);
    const PeopleChoice choice = readPeopleChoice(call);
    const bool changes = call.has("same-as") || call.has("apart") || call.has("realm");
    call.parse(changes ? 2 : 1);
    const auto project = call.openProject();
    QJsonObject json;
    if (changes)
        addAffectedResults(json, changePeople(*project, call.operands().at(1), choice, call.progress()));
    const std::vector<EntryInfo> entries = project->entries();
    std::set<Population> used;
    std::ranges::transform(entries, std::inserter(used, used.end()), populationOf);
    used.erase(0);
    QJsonArray populations;
    for (const Population population : used)
        populations << QJsonObject{{"population", population},
                                   {"data_sets", QJsonArray::fromStringList(dataSetsOf(population, entries))},
                                   {"home_realms", QJsonArray::fromStringList(project->homeRealms()[population])}};
    json["populations"] = populations;
    printJson(json);
}

} // namespace wayglass
