#include "core/tasks/report_plan.h"

#include "core/tasks/annotating.h"
#include "core/tasks/pin_topics.h"

#include <QJsonArray>

namespace wayglass {

namespace {

Annotation annotationOf(const Pin& pin, qsizetype position) {
    QJsonObject focus = pin.focus;
    const QStringList people = focus.take("people").toVariant().toStringList();
    return {annotations::pin,
            pin.id,
            people,
            {{"position", position},
             {"entry", pin.entry},
             {"view", pin.view},
             {"heading", pin.heading},
             {"caption", pin.caption},
             {"heading_topic", pin.headingTopic},
             {"caption_topic", pin.captionTopic},
             {"table", pin.hasTable},
             {"focus", focus}}};
}

Pin pinIn(const Annotation& annotation) {
    Pin pin = pinFromJson(annotation.value);
    pin.id = annotation.subject;
    if (!annotation.people.isEmpty())
        pin.focus["people"] = QJsonArray::fromStringList(annotation.people);
    return pin;
}

void storePlan(Project& project, const ReportPlan& plan) {
    const Annotation heading{
        annotations::report, {}, {}, {{"title", plan.title}, {"paper", plan.isLetter ? "letter" : "a4"}}};
    if (plan.title.isEmpty() && !plan.isLetter)
        project.removeAnnotation(heading);
    else
        annotate(project, heading);
    for (const Annotation& stored : project.annotations(annotations::pin))
        if (!std::ranges::contains(plan.pins, stored.subject, &Pin::id))
            project.removeAnnotation(stored);
    for (qsizetype position = 0; const Pin& pin : plan.pins)
        annotate(project, annotationOf(pin, position++));
}

template <class Value>
void takeIfChanged(Value& stored, const Value& earlier, const Value& later) {
    if (later != earlier)
        stored = later;
}

/// In the order of `later`, and then those that others have added.
std::vector<Pin> mergePins(const std::vector<Pin>& stored, const std::vector<Pin>& earlier,
                           const std::vector<Pin>& later) {
    std::vector<Pin> merged;
    for (const Pin& pin : later) {
        const auto before = std::ranges::find(earlier, pin.id, &Pin::id);
        const auto kept = std::ranges::find(stored, pin.id, &Pin::id);
        if (before == earlier.end()) {
            merged.push_back(pin);
        } else if (kept != stored.end()) {
            Pin& revised = merged.emplace_back(*kept);
            takeIfChanged(revised.heading, before->heading, pin.heading);
            takeIfChanged(revised.caption, before->caption, pin.caption);
            takeIfChanged(revised.headingTopic, before->headingTopic, pin.headingTopic);
            takeIfChanged(revised.captionTopic, before->captionTopic, pin.captionTopic);
            takeIfChanged(revised.hasTable, before->hasTable, pin.hasTable);
        }
    }
    for (const Pin& pin : stored)
        if (!std::ranges::contains(earlier, pin.id, &Pin::id) && !std::ranges::contains(later, pin.id, &Pin::id))
            merged.push_back(pin);
    return merged;
}

} // namespace

Pin pinFromJson(const QJsonObject& pin) {
    return {pin["entry"].toString(),         pin["view"].toString(),         pin["heading"].toString(),
            pin["caption"].toString(),       pin["table"].toBool(),          pin["focus"].toObject(),
            pin["heading_topic"].toString(), pin["caption_topic"].toString()};
}

QString Pin::shownHeading() const {
    return heading.isEmpty() ? pinTopicCalled(headingTopic).heading : heading;
}

QString Pin::shownCaption() const {
    return caption.isEmpty() ? pinTopicCalled(captionTopic).caption : caption;
}

void Pin::setHeading(const QString& text) {
    heading = text;
    headingTopic.clear();
}

void Pin::setCaption(const QString& text) {
    caption = text;
    captionTopic.clear();
}

bool Pin::operator==(const Pin& other) const {
    return annotationOf(*this, 0).value == annotationOf(other, 0).value &&
           annotationOf(*this, 0).people == annotationOf(other, 0).people;
}

ReportPlan ReportPlan::load(const Project& project) {
    ReportPlan plan;
    project.reading([&] {
        for (const Annotation& heading : project.annotations(annotations::report))
            plan = {heading.value["title"].toString(), heading.value["paper"] == "letter"};
        std::vector<Annotation> pins = project.annotations(annotations::pin);
        std::ranges::stable_sort(pins, {}, [](const Annotation& pin) { return pin.value["position"].toInteger(); });
        std::ranges::transform(pins, std::back_inserter(plan.pins), pinIn);
    });
    return plan;
}

void reviseReportPlan(Project& project, const ReportPlan& earlier, const ReportPlan& later) {
    changeReportPlan(project, [&](ReportPlan& plan) {
        takeIfChanged(plan.title, earlier.title, later.title);
        takeIfChanged(plan.isLetter, earlier.isLetter, later.isLetter);
        plan.pins = mergePins(plan.pins, earlier.pins, later.pins);
    });
}

void changeReportPlan(Project& project, const std::function<void(ReportPlan&)>& change) {
    project.atomically([&] {
        ReportPlan plan = ReportPlan::load(project);
        change(plan);
        storePlan(project, plan);
    });
}

} // namespace wayglass
