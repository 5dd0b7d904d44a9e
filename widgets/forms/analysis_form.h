#pragma once

#include "core/tasks/analysis_task.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;

namespace wayglass {

/// The inputs and parameters of any analysis, built from its declaration.
class AnalysisForm : public QWidget {
public:
    explicit AnalysisForm(const Analysis& analysis);

    /// Offers the data sets that fit each input. An input that the user has not set takes the newest.
    void offer(const std::vector<EntryInfo>& entries);
    /// Shows what a result was run with.
    void adopt(const EntryInfo& result);
    /// Without a name.
    AnalysisRequest request() const;

private:
    QWidget* makeEditor(const Parameter& parameter);
    void offerColumns();

    const Analysis& m_analysis;
    QMap<QString, QComboBox*> m_inputs;
    QMap<QString, QComboBox*> m_choices;
    QMap<QString, QDoubleSpinBox*> m_numbers;
    QSet<QString> m_chosenInputs;
    /// By data set.
    QMap<QString, QStringList> m_columns;
};

} // namespace wayglass
