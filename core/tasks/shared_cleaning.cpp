#include "core/tasks/shared_cleaning.h"

#include "core/analysis/movement/selected_records.h"
#include "core/model/data_facts.h"
#include "core/model/person.h"
#include "core/tasks/activity_labels.h"

namespace wayglass {

Entry loadForAnalysis(Draft& draft, const QString& name, const Progress& progress) {
    const EntryInfo info = draft.info(name);
    Entry entry = draft.load(name, progress, info.isResult ? "" : "records");
    if (info.type == kindId(Kind::Motion))
        ActivityLabels(draft.project()).applyTo(entry.tables.front());
    return entry;
}

Entry selectPart(const Entry& whole, const Entry* places, const Selection& selection, const std::set<QDate>& holidays,
                 const Progress& progress) {
    Entry part{whole.info};
    part.tables.push_back(selectRecords(whole, places, selection, holidays, progress));
    if (!part.info.isResult)
        describeDataSet(part);
    return part;
}

void SharedCleaning::open(Draft& draft, const QString& name, const Progress& progress) {
    if (draft.info(name).id != m_info.id || !m_log)
        load(draft, name, progress);
}

void SharedCleaning::load(Draft& draft, const QString& name, const Progress& progress) {
    m_log.reset();
    m_visits = {};
    m_holidays.clear();
    m_log = std::make_shared<Entry>(loadForAnalysis(draft, name, progress));
    m_info = m_log->info;
    m_people = peopleInTable(m_log->records());
}

EntryPtr SharedCleaning::without(const std::set<QDate>& holidays, Draft& draft, const Progress& progress) {
    if (holidays == m_holidays)
        return m_log;
    if (!m_holidays.empty())
        load(draft, m_info.name, progress);
    if (!holidays.empty())
        m_log = std::make_shared<Entry>(selectPart(*m_log, nullptr, {}, holidays, progress));
    m_holidays = holidays;
    return m_log;
}

EntryPtr SharedCleaning::takeWhole(Draft& draft, const Progress& progress) {
    without({}, draft, progress);
    return std::move(m_log);
}

} // namespace wayglass
