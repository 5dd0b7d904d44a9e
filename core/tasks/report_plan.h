#pragma once

#include "core/tasks/edit.h"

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

    bool operator==(const Pin&) const = default;
};

/// What the project's report holds. A plain value.
struct ReportPlan {
    static constexpr int longestTitle = 200;

    /// Empty for the project's name.
    QString title;
    bool isLetter = false;
    std::vector<Pin> pins;

    static ReportPlan load(const Project& project);
    /// The change from an earlier plan to this one.
    Edit replacing(const ReportPlan& earlier) const;
    bool operator==(const ReportPlan&) const = default;
};

/// Changes the project's plan in one transaction.
void changeReportPlan(Project& project, const std::function<void(ReportPlan&)>& change);

} // namespace wayglass
