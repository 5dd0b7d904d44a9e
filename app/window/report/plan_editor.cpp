#include "app/window/report/plan_editor.h"

#include "core/base/tr.h"
#include "widgets/catalogue/registry.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QShortcut>

namespace wayglass {

namespace {

QString describePin(const Pin& pin, const std::vector<EntryInfo>& entries) {
    const auto entry = std::ranges::find(entries, pin.entry, &EntryInfo::name);
    for (const ViewType& view : entry == entries.end() ? std::vector<ViewType>() : viewsOf(*entry))
        if (view.id == pin.view)
            return view.title + " · " + pin.entry;
    return Tr::tr("Missing: %1").arg(pin.entry + '/' + pin.view);
}

} // namespace

PlanEditor::PlanEditor(const Workspace& workspace)
    : m_workspace(workspace), m_title(new QLineEdit), m_paper(makeComboBox(Tr::tr("Paper"))), m_pins(new QListWidget),
      m_heading(new QLineEdit), m_caption(new QPlainTextEdit),
      m_hasTable(new QCheckBox(Tr::tr("Add its numbers as a table"))) {
    m_title->setObjectName("title");
    m_title->setMaxLength(ReportPlan::longestTitle);
    m_title->setPlaceholderText(QFileInfo(workspace.library()->project().path()).completeBaseName());
    m_paper->addItems({"A4", "Letter"});
    m_pins->setObjectName("pins");
    m_pins->setAccessibleName(Tr::tr("Figures"));
    m_pins->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pins->setDragDropMode(QAbstractItemView::InternalMove);

    QFormLayout* form = makeForm();
    form->addRow(Tr::tr("Title"), m_title);
    form->addRow(Tr::tr("Paper"), m_paper);
    QBoxLayout* layout = makeStack({m_pins, m_pinForm = makePinForm()}, gap, 0, this);
    layout->setStretchFactor(m_pins, 1);
    layout->insertLayout(0,
                         makeRow({makeLabel(Tr::tr("Figures"), "heading"),
                                  makeIconButton("up", Tr::tr("Move up"),
                                                 [this] { movePin(m_pins->currentRow(), m_pins->currentRow() - 1); }),
                                  makeIconButton("down", Tr::tr("Move down"),
                                                 [this] { movePin(m_pins->currentRow(), m_pins->currentRow() + 1); }),
                                  makeIconButton("delete", Tr::tr("Take out of the report"), [this] { removePin(); })},
                                 0));
    layout->insertLayout(0, form);

    connect(m_title, &QLineEdit::textEdited, this,
            [this](const QString& title) { onChanged({title, m_plan.isLetter, m_plan.pins}, {}); });
    connect(m_paper, &QComboBox::activated, this,
            [this](int paper) { onChanged({m_plan.title, paper == 1, m_plan.pins}, Tr::tr("Paper")); });
    connect(m_pins, &QListWidget::currentRowChanged, this, [this](int pin) {
        showPin();
        onPinChosen(pin);
    });
    connect(
        m_pins->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int from, int, const QModelIndex&, int before) {
            movePin(from, before > from ? before - 1 : before);
        },
        Qt::QueuedConnection);
    new QShortcut(QKeySequence::Delete, m_pins, this, [this] { removePin(); }, Qt::WidgetShortcut);
    showPin();
}

QWidget* PlanEditor::makePinForm() {
    m_heading->setObjectName("heading");
    m_heading->setAccessibleName(Tr::tr("Heading"));
    m_heading->setPlaceholderText(Tr::tr("Heading, to start a section here"));
    m_heading->setMaxLength(ReportPlan::longestTitle);
    m_caption->setObjectName("caption");
    m_caption->setAccessibleName(Tr::tr("Caption"));
    m_caption->setPlaceholderText(Tr::tr("Caption"));
    m_caption->setTabChangesFocus(true);
    m_caption->setFixedHeight(96);
    connect(m_heading, &QLineEdit::textEdited, this,
            [this](const QString& text) { changePin({}, [&](Pin& pin) { pin.setHeading(text); }); });
    connect(m_caption, &QPlainTextEdit::textChanged, this, [this] {
        changePin({}, [&](Pin& pin) { pin.setCaption(m_caption->toPlainText().left(Pin::longestCaption)); });
    });
    connect(m_hasTable, &QCheckBox::clicked, this,
            [this](bool isOn) { changePin(m_hasTable->text(), [&](Pin& pin) { pin.hasTable = isOn; }); });
    auto* form = new QWidget;
    makeStack({m_heading, m_caption, m_hasTable}, smallGap, 0, form);
    return form;
}

void PlanEditor::setPlan(const ReportPlan& plan) {
    m_plan = plan;
    if (m_title->text() != plan.title)
        m_title->setText(plan.title);
    m_paper->setCurrentIndex(int(plan.isLetter));
    const QSignalBlocker blocker(m_pins);
    while (m_pins->count() > std::ssize(plan.pins))
        delete m_pins->item(m_pins->count() - 1);
    for (int row = 0; row < std::ssize(plan.pins); ++row)
        (row < m_pins->count() ? m_pins->item(row) : new QListWidgetItem(m_pins))
            ->setText(QString::number(row + 1) + ". " + describePin(plan.pins[row], m_workspace.entries()));
    if (m_pins->currentRow() < 0)
        m_pins->setCurrentRow(0);
    showPin();
}

void PlanEditor::showPin() {
    const int row = m_pins->currentRow();
    const Pin pin = row < 0 ? Pin() : m_plan.pins.at(row);
    m_pinForm->setEnabled(row >= 0);
    const QSignalBlocker blocker(m_caption);
    // Setting the same text again would move the cursor.
    if (m_heading->text() != pin.shownHeading())
        m_heading->setText(pin.shownHeading());
    if (m_caption->toPlainText() != pin.shownCaption())
        m_caption->setPlainText(pin.shownCaption());
    m_hasTable->setChecked(pin.hasTable);
}

void PlanEditor::changePin(const QString& step, const std::function<void(Pin&)>& change) {
    ReportPlan plan = m_plan;
    if (m_pins->currentRow() >= 0)
        change(plan.pins.at(m_pins->currentRow()));
    if (plan != m_plan)
        onChanged(plan, step);
}

void PlanEditor::movePin(int from, int to) {
    if (std::min(from, to) < 0 || std::max(from, to) >= std::ssize(m_plan.pins))
        return;
    ReportPlan plan = m_plan;
    plan.pins.erase(plan.pins.begin() + from);
    plan.pins.insert(plan.pins.begin() + to, m_plan.pins[from]);
    onChanged(plan, Tr::tr("Move a figure"));
    m_pins->setCurrentRow(to);
}

void PlanEditor::removePin() {
    if (m_pins->currentRow() < 0)
        return;
    ReportPlan plan = m_plan;
    plan.pins.erase(plan.pins.begin() + m_pins->currentRow());
    onChanged(plan, Tr::tr("Take out of the report"));
}

} // namespace wayglass
