#pragma once

#include "core/store/project.h"

#include <QUuid>

namespace wayglass {

/// A view in a report.
struct Pin {
    static constexpr int longestCaption = 1000;

    QString entry;
    QString view;
    /// Starts a section. Without it, one starts where the entry changes.
    QString heading;
    QString caption;
    /// Whether the view's numbers follow it as a table.
    bool hasTable = false;
    /// The selection and camera, with people under their pseudonyms.
    QJsonObject focus;
    /// The ids of the PinTopics that word the heading and the caption, until the user types their own.
    QString headingTopic;
    QString captionTopic;

    /// Tells it from the others while they are moved and changed. Equal pins may differ in it.
    QString id = QUuid::createUuid().toString(QUuid::Id128);

    QString shownHeading() const;
    QString shownCaption() const;
    void setHeading(const QString& text);
    void setCaption(const QString& text);

    bool operator==(const Pin& other) const;
};

Pin pinFromJson(const QJsonObject& pin);

/// What the project's report holds. A plain value.
struct ReportPlan {
    static constexpr int longestTitle = 200;

    /// Empty for the project's name.
    QString title;
    bool isLetter = false;
    std::vector<Pin> pins;

    static ReportPlan load(const Project& project);
    bool operator==(const ReportPlan&) const = default;
};

/// Stores what differs between two plans, and leaves what others have changed since `earlier` was loaded.
void reviseReportPlan(Project& project, const ReportPlan& earlier, const ReportPlan& later);

/// Changes the project's plan in one transaction.
void changeReportPlan(Project& project, const std::function<void(ReportPlan&)>& change);

} // namespace wayglass
