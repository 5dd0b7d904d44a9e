#include "core/tasks/report_plan.h"

#include "core/store/project.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace wayglass {

namespace {

constexpr QLatin1StringView reportSetting("people/report");

QString textOfPlan(const ReportPlan& plan) {
    if (plan == ReportPlan())
        return {};
    QJsonArray pins;
    for (const Pin& pin : plan.pins)
        pins.append(QJsonObject{{"entry", pin.entry},
                                {"view", pin.view},
                                {"heading", pin.heading},
                                {"caption", pin.caption},
                                {"table", pin.hasTable},
                                {"focus", pin.focus}});
    return jsonText(QJsonObject{{"title", plan.title}, {"paper", plan.isLetter ? "letter" : "a4"}, {"pins", pins}});
}

} // namespace

ReportPlan ReportPlan::load(const Project& project) {
    const QJsonDocument saved = QJsonDocument::fromJson(project.setting(reportSetting).toUtf8());
    ReportPlan plan{saved["title"].toString(), saved["paper"] == "letter"};
    for (const QJsonValue pin : saved["pins"].toArray())
        plan.pins.emplace_back(pin["entry"].toString(), pin["view"].toString(), pin["heading"].toString(),
                               pin["caption"].toString(), pin["table"].toBool(), pin["focus"].toObject());
    return plan;
}

Edit ReportPlan::replacing(const ReportPlan& earlier) const {
    return {{0, textOfPlan(earlier)}, {0, textOfPlan(*this)}, reportSetting};
}

void changeReportPlan(Project& project, const std::function<void(ReportPlan&)>& change) {
    project.atomically([&] {
        const ReportPlan earlier = ReportPlan::load(project);
        ReportPlan plan = earlier;
        change(plan);
        if (plan != earlier)
            project.setSetting(reportSetting, textOfPlan(plan));
    });
}

} // namespace wayglass
