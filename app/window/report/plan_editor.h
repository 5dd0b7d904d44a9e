#pragma once

#include "core/tasks/report_plan.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;

namespace wayglass {

class Workspace;

/// The form of a report's title, paper and pins.
class PlanEditor : public QWidget {
public:
    explicit PlanEditor(const Workspace& workspace);

    const ReportPlan& plan() const { return m_plan; }

    void setPlan(const ReportPlan& plan);

    /// `step` names the change after "Undo"; it is empty for typing.
    std::function<void(const ReportPlan&, const QString& step)> onChanged;
    std::function<void(int pin)> onPinChosen;

private:
    QWidget* makePinForm();
    void showPin();
    void changePin(const QString& step, const std::function<void(Pin&)>& change);
    void movePin(int from, int to);
    void removePin();

    const Workspace& m_workspace;
    ReportPlan m_plan;
    QLineEdit* m_title;
    QComboBox* m_paper;
    QListWidget* m_pins;
    QLineEdit* m_heading;
    QPlainTextEdit* m_caption;
    QCheckBox* m_hasTable;
    QWidget* m_pinForm = nullptr;
};

} // namespace wayglass
