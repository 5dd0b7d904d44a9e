#pragma once

#include "core/base/query.h"
#include "core/tasks/analysis_task.h"
#include "core/views/library.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace wayglass {

/// The inputs and parameters of any analysis, built from its declaration.
class AnalysisForm : public QWidget {
public:
    explicit AnalysisForm(const Analysis& analysis);

    /// Offers the entries that fit each input. An input that has not been set takes what belongs with the data.
    void offer(const LibraryPtr& library);
    /// Shows what a result was run with.
    void adopt(const EntryInfo& result);
    /// Without a name.
    AnalysisRequest request() const;

private:
    QWidget* makeEditor(const Parameter& parameter);
    void choose(const QString& input);
    void select(const QString& input, const QString& name);
    void forgetAdopted();
    void suggest();
    void followInputs();
    void offerColumns();
    const EntryInfo* entryIn(const QString& input) const;
    bool isSettledByStays(const Parameter& parameter) const;

    const Analysis& m_analysis;
    QMap<QString, QComboBox*> m_inputs;
    QMap<QString, QComboBox*> m_choices;
    QMap<QString, QDoubleSpinBox*> m_numbers;
    /// By parameter.
    QMap<QString, QFormLayout*> m_forms;
    /// Those that the user has set, and those that the result on show was run with.
    QSet<QString> m_chosenInputs;
    QSet<QString> m_adoptedInputs;
    /// Of that result. It did without what was in the project then, so only newer entries are suggested.
    qint64 m_adoptedId = 0;
    LibraryPtr m_library;
    /// If it fails the user chooses, and a run reports what cannot be read.
    Query m_suggesting{[](const QString&) {}};
};

} // namespace wayglass
