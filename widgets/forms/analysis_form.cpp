#include "widgets/forms/analysis_form.h"

#include "core/base/tr.h"
#include "core/tasks/input_suggestions.h"
#include "core/tasks/person_attributes.h"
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
        connect(box, &QComboBox::activated, this, [this, id = input.id] { choose(id); });
    }
    for (const Parameter& parameter : analysis.parameters) {
        m_forms[parameter.id] = parameter.isAdvanced ? advancedForm : basicForm;
        addField(*m_forms[parameter.id], parameter.id, parameter.title, parameter.help, makeEditor(parameter));
    }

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

void AnalysisForm::offer(const LibraryPtr& library) {
    m_library = library;
    const QString earlierData = m_inputs["data"]->currentData().toString();
    for (const Input& input : m_analysis.inputs) {
        QComboBox* box = m_inputs[input.id];
        const QString earlier = box->currentData().toString();
        box->clear();
        if (&input != &m_analysis.inputs.front())
            box->addItem(Tr::tr("None"), QString(""));
        for (const EntryInfo& entry : library->entries())
            if (input.takes(entry))
                box->addItem(entry.name, entry.name);
        select(input.id, earlier);
        if (box->findData(earlier) >= 0)
            continue;
        // It has been renamed or deleted. The result on show knows a new name.
        m_chosenInputs.remove(input.id);
        const auto shown = std::ranges::find(library->entries(), m_adoptedId, &EntryInfo::id);
        if (shown != library->entries().end() && box->findData(shown->inputs[input.id]) >= 0)
            select(input.id, shown->inputs[input.id]);
        else
            m_adoptedInputs.remove(input.id);
    }
    if (!m_chosenInputs.contains("data") && !m_adoptedInputs.contains("data")) {
        select("data", suggestData(m_analysis, library->entries()));
        if (m_inputs["data"]->currentData().toString() != earlierData)
            forgetAdopted();
    }
    suggest();
}

void AnalysisForm::choose(const QString& input) {
    m_chosenInputs.insert(input);
    if (input == "data")
        forgetAdopted();
    suggest();
}

/// What belonged with one data set need not belong with the next.
void AnalysisForm::forgetAdopted() {
    m_adoptedInputs.clear();
    m_adoptedId = 0;
    for (const QString& input : m_inputs.keys())
        if (input != "data" && !m_chosenInputs.contains(input))
            select(input, {});
}

void AnalysisForm::select(const QString& input, const QString& name) {
    m_inputs[input]->setCurrentIndex(std::max(m_inputs[input]->findData(name), 0));
}

void AnalysisForm::suggest() {
    followInputs();
    QMap<QString, QString> chosen;
    for (const auto& [id, box] : m_inputs.asKeyValueRange())
        if (id == "data" || m_chosenInputs.contains(id) || m_adoptedInputs.contains(id))
            chosen[id] = box->currentData().toString();
    m_suggesting.start(
        [library = m_library, &analysis = m_analysis, chosen, after = m_adoptedId](const Progress&) {
            return suggestInputs(library->project(), library->entries(), analysis, chosen, after);
        },
        [this](const QMap<QString, QString>& suggested) {
            for (const auto& [input, name] : suggested.asKeyValueRange())
                select(input, name);
            followInputs();
        });
}

void AnalysisForm::followInputs() {
    for (const Parameter& parameter : m_analysis.parameters) {
        QWidget* editor = m_numbers.value(parameter.id);
        m_forms[parameter.id]->setRowVisible(editor ? editor : m_choices[parameter.id], !isSettledByStays(parameter));
    }
    offerColumns();
}

const EntryInfo* AnalysisForm::entryIn(const QString& input) const {
    return m_library ? entryCalled(m_inputs[input]->currentData().toString(), m_library->entries()) : nullptr;
}

bool AnalysisForm::isSettledByStays(const Parameter& parameter) const {
    const EntryInfo* data = entryIn("data");
    return !parameter.idInStays.isEmpty() && data && provides(*data, Product::Visits);
}

void AnalysisForm::offerColumns() {
    for (const Parameter& parameter : m_analysis.parameters) {
        if (parameter.columnOf.isEmpty())
            continue;
        QComboBox* box = m_choices[parameter.id];
        const QVariant chosen = box->currentData();
        box->clear();
        const EntryInfo* entry = entryIn(parameter.columnOf);
        for (const QString& column : entry ? attributeNames(*entry) : QStringList())
            box->addItem(column, column);
        box->setCurrentIndex(std::max(box->findData(chosen), 0));
    }
}

void AnalysisForm::adopt(const EntryInfo& result) {
    m_chosenInputs.clear();
    m_adoptedInputs.clear();
    m_adoptedId = result.id;
    for (const QString& input : m_inputs.keys()) {
        select(input, result.inputs[input]);
        if (result.inputs.contains(input))
            m_adoptedInputs.insert(input);
    }
    suggest();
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
    for (const Parameter& parameter : m_analysis.parameters)
        if (isSettledByStays(parameter))
            request.parameters.remove(parameter.id);
    return request;
}

} // namespace wayglass
