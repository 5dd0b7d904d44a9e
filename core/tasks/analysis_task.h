#pragma once

#include "core/analysis/analysis.h"
#include "core/model/selection.h"
#include "core/privacy/care.h"
#include "core/store/draft.h"
#include "core/tasks/shared_cleaning.h"

namespace wayglass {

struct AnalysisRequest {
    QString analysis;
    QString name;
    /// From input id to the name of a data set or result.
    QMap<QString, QString> inputs;
    /// Those left out take their defaults.
    QJsonObject parameters;
    /// The part of the input "data" to analyse.
    Selection selection;
};

/// Throws unless the input takes the entry, and that has rows.
void checkInput(const Input& input, const EntryInfo& data);

/// The table in which a result of selected people lists them, so that it can run again.
inline constexpr QLatin1StringView selectedPeopleTable("selection");

/// The holidays that bear on a result: those within its records and its selection, if its analysis leaves any out.
std::set<QDate> holidaysFor(const EntryInfo& result, const Care& care);

/// Runs an analysis on the draft's data under these rules, and stages its result. A failure stages nothing.
void stageAnalysis(Draft& draft, const AnalysisRequest& request, const Care& care, const Progress& progress,
                   SharedCleaning* shared = nullptr);

/// Runs an analysis and saves its result in one transaction, in place of an earlier result of that name.
EntryInfo runAnalysis(Project& project, const AnalysisRequest& request, const Progress& progress,
                      SharedCleaning* shared = nullptr);

/// What a data set holds or a result found, in plain words.
QString summarize(const EntryInfo& entry, int smallestGroup = 0);

} // namespace wayglass
