#include "widgets/forms/analysis_form.h"

#include "core/base/tr.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QWheelEvent>

namespace wayglass {

namespace {

class NumberBox : public QDoubleSpinBox {
protected:
    QString textFromValue(double value) const override {
        return locale().toString(value, 'g', 10).remove(locale().groupSeparator());
    }

    /// Scrolling the form must not change what it passes over.
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus())
            QDoubleSpinBox::wheelEvent(event);
        else
            event->ignore();
    }
};

void addField(QFormLayout& form, const QString& id, const QString& title, const QString& help, QWidget* editor) {
    editor->setObjectName(id);
    editor->setAccessibleName(title);
    editor->setToolTip(plainToolTip(help));
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form.addRow(title, editor);
    form.labelForField(editor)->setToolTip(editor->toolTip());
}

} // namespace

AnalysisForm::AnalysisForm(const Analysis& analysis) : m_analysis(analysis) {
    auto* basics = new QWidget;
    auto* advanced = new QWidget;
    QFormLayout* basicForm = makeForm(basics);
    QFormLayout* advancedForm = makeForm(advanced);
    for (const Input& input : analysis.inputs) {
        QComboBox* box = m_inputs[input.id] = makeComboBox(input.title);
        addField(*basicForm, input.id, input.title, input.help, box);
        connect(box, &QComboBox::activated, this, [this, id = input.id] { m_chosenInputs.insert(id); });
        connect(box, &QComboBox::activated, this, &AnalysisForm::offerColumns);
    }
    for (const Parameter& parameter : analysis.parameters)
        addField(parameter.isAdvanced ? *advancedForm : *basicForm, parameter.id, parameter.title, parameter.help,
                 makeEditor(parameter));

    auto* toggle = new QToolButton;
    toggle->setText("▸ " + Tr::tr("Advanced"));
    toggle->setCheckable(true);
    connect(toggle, &QToolButton::toggled, this, [toggle, advanced](bool isOpen) {
        toggle->setText((isOpen ? "▾ " : "▸ ") + Tr::tr("Advanced"));
        advanced->setVisible(isOpen);
    });
    makeStack({basics, toggle, advanced}, smallGap, 0, this);
    advanced->hide();
}

QWidget* AnalysisForm::makeEditor(const Parameter& parameter) {
    if (!parameter.choices.empty() || !parameter.columnOf.isEmpty()) {
        QComboBox* box = m_choices[parameter.id] = makeComboBox(parameter.title);
        for (const Choice& choice : parameter.choices)
            box->addItem(choice.title, choice.id);
        box->setCurrentIndex(box->findData(parameter.defaultValue.toString()));
        return box;
    }
    QDoubleSpinBox* box = m_numbers[parameter.id] = new NumberBox;
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setDecimals(parameter.isWhole ? 0 : 3);
    box->setRange(parameter.least, parameter.most);
    box->setSingleStep(parameter.most <= 1 ? 0.05 : 1);
    box->setSuffix(parameter.unit.isEmpty() ? QString() : ' ' + parameter.unit);
    box->setSpecialValueText(parameter.zeroIsAutomatic ? Tr::tr("Automatic") : QString());
    box->setValue(parameter.defaultValue.toDouble());
    return box;
}

void AnalysisForm::offer(const std::vector<EntryInfo>& entries) {
    for (const Input& input : m_analysis.inputs) {
        QComboBox* box = m_inputs[input.id];
        const QVariant chosen = box->currentData();
        box->clear();
        if (&input != &m_analysis.inputs.front())
            box->addItem(Tr::tr("None"), QString(""));
        for (const EntryInfo& entry : entries)
            if (input.takes(entry))
                box->addItem(entry.name, entry.name);
        const int kept = m_chosenInputs.contains(input.id) ? box->findData(chosen) : -1;
        box->setCurrentIndex(kept >= 0 ? kept : input.kinds.empty() ? 0 : box->count() - 1);
        // A further input of the data's own kind means another data set.
        if (const QComboBox* data = m_inputs["data"];
            kept < 0 && box != data && box->currentData() == data->currentData())
            box->setCurrentIndex(std::max(box->count() - 2, 0));
    }
    for (const EntryInfo& entry : entries)
        m_columns[entry.name] = entry.tables.empty() ? QStringList() : entry.tables.front().columns;
    offerColumns();
}

void AnalysisForm::offerColumns() {
    for (const Parameter& parameter : m_analysis.parameters) {
        if (parameter.columnOf.isEmpty())
            continue;
        QComboBox* box = m_choices[parameter.id];
        const QVariant chosen = box->currentData();
        box->clear();
        // The first column holds the ids.
        for (const QString& column : m_columns.value(m_inputs[parameter.columnOf]->currentData().toString()).mid(1))
            box->addItem(column, column);
        box->setCurrentIndex(std::max(box->findData(chosen), 0));
    }
}

void AnalysisForm::adopt(const EntryInfo& result) {
    for (const auto& [id, box] : m_inputs.asKeyValueRange()) {
        box->setCurrentIndex(std::max(box->findData(result.inputs.value(id, "")), 0));
        if (result.inputs.contains(id))
            m_chosenInputs.insert(id);
    }
    offerColumns();
    for (const auto& [id, box] : m_choices.asKeyValueRange())
        box->setCurrentIndex(std::max(box->findData(result.parameters[id].toString()), 0));
    for (const auto& [id, box] : m_numbers.asKeyValueRange())
        box->setValue(result.parameters[id].toDouble(box->value()));
}

AnalysisRequest AnalysisForm::request() const {
    AnalysisRequest request{.analysis = m_analysis.id};
    for (const auto& [id, box] : m_inputs.asKeyValueRange())
        request.inputs[id] = box->currentData().toString();
    for (const auto& [id, box] : m_choices.asKeyValueRange())
        request.parameters[id] = box->currentData().toString();
    for (const auto& [id, box] : m_numbers.asKeyValueRange())
        request.parameters[id] = box->value();
    return request;
}

} // namespace wayglass
