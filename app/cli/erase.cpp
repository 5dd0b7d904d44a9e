#include "app/cli/terminal.h"
#include "app/cli/verbs.h"
#include "core/base/tr.h"
#include "core/tasks/erasure_task.h"

#include <QJsonArray>

namespace wayglass {

namespace {

QJsonArray foundPeopleJson(const std::vector<FoundPerson>& found) {
    QJsonArray people;
    for (const FoundPerson& person : found) {
        QJsonArray dataSets;
        for (const ErasedFrom& taken : person.erasure.dataSets)
            dataSets << QJsonObject{{"name", taken.dataSet}, {"rows", taken.rows}, {"mentions", taken.mentions}};
        QJsonArray results;
        QJsonArray outdated;
        for (const EntryInfo& result : person.erasure.removedResults)
            (result.isOutdated ? outdated : results) << result.name;
        people << QJsonObject{{"pseudonym", person.pseudonym},
                              {"data_sets", dataSets},
                              {"results", results},
                              {"outdated_results", outdated}};
    }
    return people;
}

QString describeFoundPeople(const std::vector<FoundPerson>& found) {
    QStringList paragraphs;
    std::ranges::transform(found, std::back_inserter(paragraphs), &FoundPerson::describe);
    return paragraphs.join('\n');
}

} // namespace

void runErase(Call& call) {
    call.explain(Tr::tr("Results that included the person are removed, and later imports leave the person out."));
    call.declare("person", "ID", Tr::tr("An id or a pseudonym."));
    call.declare("data", "NAME",
                 Tr::tr("A data set that has the person, where others have the id too. Repeat it for more."));
    call.declare("rerun", {}, Tr::tr("Run those results again without the person, unless they are outdated."));
    call.declare("dry-run", {}, Tr::tr("Only say whom it finds, and what it would take."));
    call.declare("yes", {}, Tr::tr("Do not ask first. Without a terminal, it never does."));
    call.parse(1);
    const QString name = call.required("person");
    const auto project = call.openProject();
    const auto find = [&] {
        return findPeopleToErase(*project, name, call.values("data"), call.progress().part(0, 0));
    };
    if (call.has("dry-run"))
        return printJson({{"people", foundPeopleJson(find())}});
    const QStringList pseudonyms = pseudonymsToErase(*project, name, call.values("data"));
    if (pseudonyms.size() > 1 && !call.has("data"))
        throw UsageError(
            Tr::tr("Different people have this id. Give a pseudonym, or a data set that has the person (--data).") +
            '\n' + describeFoundPeople(find()));
    if (hasTerminal() && !call.has("yes")) {
        printWarning(describeFoundPeople(find()));
        if (!askYesOrNo(Tr::tr("Erase this person from the project? This cannot be undone.")))
            throw Cancelled();
    }
    const ErasureOutcome outcome = eraseFromProject(*project, pseudonyms, call.has("rerun"), call.progress());
    QJsonObject json{{"rows_removed", outcome.rows()}, {"people", foundPeopleJson(outcome.people)}};
    addAffectedResults(json, outcome.results);
    printJson(json);
}

} // namespace wayglass
