#include "core/tasks/activity_labels.h"

#include "core/analysis/motion/motion_schema.h"
#include "core/model/schema.h"
#include "core/tasks/annotating.h"

namespace wayglass {

namespace {

const EpisodesTable labelsTable{"labels", Grain::PerPerson};

void replaceStretch(Project& project, const QString& person, const UserLabel& label, bool keepsLabel) {
    const QString pseudonym = Pseudonyms(project.key()).person(person);
    project.atomically([&] {
        const std::vector<UserLabel> earlier = ActivityLabels(project).of(person);
        const std::vector<UserLabel> later = overlaid(earlier, label, keepsLabel);
        for (const UserLabel& each : earlier)
            if (!std::ranges::contains(later, each.start, &UserLabel::start))
                project.removeAnnotation(annotationOfLabel(pseudonym, each));
        for (const UserLabel& each : later)
            annotate(project, annotationOfLabel(pseudonym, each));
    });
}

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

Annotation annotationOfLabel(const QString& pseudonym, const UserLabel& label) {
    return {annotations::activityLabel,
            QString::number(label.start),
            {pseudonym},
            {{"end", qint64(label.end)}, {"activity", label.activity}}};
}

void labelStretch(Project& project, const QString& person, const UserLabel& label) {
    replaceStretch(project, person, label, true);
}

void restoreStretch(Project& project, const QString& person, Instant start, Instant end) {
    replaceStretch(project, person, {start, end}, false);
}

ActivityLabels::ActivityLabels(const Project& project) : m_pseudonyms(project.key()) {
    for (const Annotation& label : project.annotations(annotations::activityLabel))
        m_byPerson[label.people.value(0)].emplace_back(label.subject.toLongLong(), label.value["end"].toInteger(),
                                                       label.value["activity"].toString());
    for (std::vector<UserLabel>& labels : m_byPerson)
        std::ranges::sort(labels, {}, &UserLabel::start);
}

std::vector<UserLabel> ActivityLabels::of(const QString& person) const {
    return m_byPerson.value(m_pseudonyms.person(person));
}

void ActivityLabels::applyTo(Table& records) const {
    if (m_byPerson.isEmpty())
        return;
    for (const QString& name : {motionRecords.activity.name(), motionRecords.userActivity.name()}) {
        if (!records.find(name))
            records.add(Column{.name = name, .codes = std::vector(records.rowCount(), noCode)});
        fill(*std::ranges::find(records.columns, name, &Column::name), records);
    }
}

void ActivityLabels::fill(Column& activities, const Table& records) const {
    const Column& people = records[motionRecords.person];
    const std::vector<Instant>& times = records[motionRecords.time];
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
    return labelsTable.make(labelsTable.person.fromText(owners), labelsTable.start.from(labels, &UserLabel::start),
                            labelsTable.end.from(labels, &UserLabel::end), labelsTable.activity.fromText(activities));
}

} // namespace wayglass
