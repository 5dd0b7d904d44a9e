#include "core/tasks/activity_labels.h"

#include "core/analysis/activity/windows.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wayglass {

namespace {

constexpr QLatin1StringView labelsSetting("people/activity-labels");

} // namespace

std::vector<UserLabel> overlaid(std::span<const UserLabel> labels, const UserLabel& top, bool keepsTop) {
    std::vector<UserLabel> laid;
    for (const UserLabel& label : labels)
        if (label.start < top.start)
            laid.emplace_back(label.start, std::min(label.end, top.start), label.activity);
    if (keepsTop)
        laid.push_back(top);
    for (const UserLabel& label : labels)
        if (label.end > top.end)
            laid.emplace_back(std::max(label.start, top.end), label.end, label.activity);
    return laid;
}

ActivityLabels::ActivityLabels(const Project& project)
    : m_pseudonyms(project.key()), m_saved(project.setting(labelsSetting)) {
    for (const QJsonValue each : QJsonDocument::fromJson(m_saved.toUtf8()).array())
        m_byPerson[each[0].toString()].emplace_back(each[1].toInteger(), each[2].toInteger(), each[3].toString());
}

std::vector<UserLabel> ActivityLabels::of(const QString& person) const {
    return m_byPerson.value(m_pseudonyms.person(person));
}

Edit ActivityLabels::labelling(const QString& person, const UserLabel& label) const {
    return replacing(person, label, true);
}

Edit ActivityLabels::restoring(const QString& person, Instant start, Instant end) const {
    return replacing(person, {start, end}, false);
}

Edit ActivityLabels::replacing(const QString& person, const UserLabel& label, bool keepsLabel) const {
    auto changed = m_byPerson;
    changed[m_pseudonyms.person(person)] = overlaid(of(person), label, keepsLabel);
    QJsonArray all;
    for (const auto& [name, labels] : changed.asKeyValueRange())
        for (const UserLabel& each : labels)
            all.append(QJsonArray{name, qint64(each.start), qint64(each.end), each.activity});
    return {{0, m_saved}, {0, jsonText(all)}, labelsSetting};
}

void ActivityLabels::applyTo(Table& records) const {
    if (m_byPerson.isEmpty())
        return;
    for (const QString& name : {QString("activity"), QString(userLabelColumn)}) {
        if (!records.find(name))
            records.add(Column{.name = name, .codes = std::vector(records.rowCount(), noCode)});
        fill(*std::ranges::find(records.columns, name, &Column::name), records);
    }
}

void ActivityLabels::fill(Column& activities, const Table& records) const {
    const Column& people = records["person"];
    const std::vector<Instant>& times = records["time"].integers;
    for (Code person = 0; person < people.labels.size(); ++person) {
        const auto own = std::ranges::equal_range(people.codes, person);
        const auto rowAt = [&](Instant time) {
            const auto first = times.begin() + (own.begin() - people.codes.begin());
            return activities.codes.begin() + (std::lower_bound(first, first + std::ssize(own), time) - times.begin());
        };
        for (const auto& [start, end, activity] : of(people.labels[person])) {
            if (!activity.isEmpty() && !activities.labels.contains(activity))
                activities.labels << activity;
            if (start < end)
                std::fill(rowAt(start), rowAt(end), activity.isEmpty() ? noCode : activities.codeOf(activity));
        }
    }
    activities.tidyLabels();
}

Table ActivityLabels::listed(const QStringList& people) const {
    std::vector<UserLabel> labels;
    QStringList owners;
    QStringList activities;
    for (const QString& person : people) {
        for (const UserLabel& label : of(person)) {
            labels.push_back(label);
            owners << person;
            activities << label.activity;
        }
    }
    Table table{"labels"};
    table.add(textColumn("person", owners, ColumnType::Person),
              makeColumn<ColumnType::Time>("start", labels, &UserLabel::start),
              makeColumn<ColumnType::Time>("end", labels, &UserLabel::end), textColumn("activity", activities));
    return table;
}

} // namespace wayglass
