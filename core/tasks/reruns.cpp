#include "core/tasks/reruns.h"

#include "core/base/tr.h"
#include "core/tasks/analysis_task.h"

namespace wayglass {

QString AffectedResults::describe() const {
    QStringList sentences;
    for (const auto& [names, sentence] :
         {std::pair{rerun, Tr::tr("Run again: %1.")},
          {removed, Tr::tr("Results removed: %1.")},
          {withheld, Tr::tr("Withheld, since they show a sensitive place and could not run again: %1.")},
          {left, Tr::tr("Left as they were, since they could not run again: %1.")}})
        if (!names.isEmpty())
            sentences << sentence.arg(names.join(", "));
    return sentences.join(' ');
}

Rerun::Rerun(const Project& project, EntryInfo result) : m_result(std::move(result)) {
    if (std::ranges::contains(m_result.tables, selectedPeopleTable, &TableSummary::name))
        m_people = peopleInTable(project.loadWhole(m_result, {}, selectedPeopleTable).records());
}

void Rerun::leaveOut(const QStringList& people) {
    m_people.removeIf([&](const QString& key) { return people.contains(key); });
}

void Rerun::replaceKeys(const QHash<QString, QString>& newKeys) {
    for (QString& key : m_people)
        key = newKeys.value(key, key);
}

bool Rerun::stage(Draft& draft, const Care& care, SharedCleaning& shared, const Progress& progress) const {
    Selection selection = Selection::fromJson(m_result.facts["selection"].toObject());
    if (m_result.isOutdated || (!selection.people.isEmpty() && m_people.isEmpty()))
        return false;
    selection.people = m_people;
    try {
        stageAnalysis(draft, {m_result.type, m_result.name, m_result.inputs, m_result.parameters, selection}, care,
                      progress, &shared);
        return true;
    } catch (const StorageError&) {
        throw;
    } catch (const Superseded&) {
        throw;
    } catch (const Error&) {
        return false;
    }
}

Progress shareOf(const Progress& progress, std::size_t index, std::size_t count) {
    return progress.part(double(index) / double(count), double(index + 1) / double(count));
}

AffectedResults rerunRemoved(Draft& draft, const std::vector<Rerun>& reruns, const Progress& progress) {
    const Care care = Care::load(draft.project());
    AffectedResults affected;
    SharedCleaning shared;
    for (std::size_t index = 0; const Rerun& rerun : reruns) {
        const QString& name = rerun.result().name;
        if (rerun.stage(draft, care, shared, shareOf(progress, index++, reruns.size())))
            affected.rerun << name;
        else if (draft.find(name))
            affected.left << name;
        else
            affected.removed << name;
    }
    return affected;
}

} // namespace wayglass
