#include "widgets/common/controls.h"

#include "widgets/common/theme.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QSpinBox>
#include <QSplitter>

namespace wayglass {

namespace {

/// Its sizes are kept in the user's settings, under the name of its page and its own.
class RememberedSplitter : public QSplitter {
public:
    RememberedSplitter(Qt::Orientation orientation, QString name) : QSplitter(orientation), m_name(std::move(name)) {
        connect(this, &QSplitter::splitterMoved, this, [this] { QSettings().setValue(key(), saveState()); });
    }

protected:
    void showEvent(QShowEvent*) override { restoreState(QSettings().value(key()).toByteArray()); }

private:
    QString key() const {
        const QObject* page = this;
        while (page->parent() && !page->property("page").isValid())
            page = page->parent();
        return "layout/" + page->property("page").toString() + '/' + m_name;
    }

    QString m_name;
};

} // namespace

QLabel* makeRemarkLabel() {
    QLabel* label = makeLabel({}, "caption");
    label->setObjectName("remark");
    label->hide();
    return label;
}

QLabel* makeLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QPushButton* makeButton(const QString& text, const std::function<void()>& onClick, bool isPrimary) {
    auto* button = new QPushButton(text);
    button->setProperty("role", isPrimary ? "primary" : "");
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, onClick);
    return button;
}

QToolButton* makeIconButton(const QString& icon, const QString& name, const std::function<void()>& onClick) {
    auto* button = new QToolButton;
    button->setIcon(iconCalled(icon));
    button->setToolTip(name);
    button->setAccessibleName(name);
    QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

QComboBox* makeComboBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    return box;
}

QSpinBox* makeSpinBox(const QString& name, int least, int most, int value, const QString& unit) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setRange(least, most);
    box->setValue(value);
    box->setSuffix(' ' + unit);
    return box;
}

QLineEdit* makePassphraseEdit(const QString& name) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setEchoMode(QLineEdit::Password);
    return edit;
}

QFormLayout* makeForm(QWidget* parent) {
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setHorizontalSpacing(gap);
    form->setVerticalSpacing(smallGap);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing, int margin,
                    QWidget* parent) {
    auto* box = new QBoxLayout(direction, parent);
    box->setSpacing(spacing);
    box->setContentsMargins(margin, margin, margin, margin);
    for (QWidget* widget : widgets) {
        if (widget)
            box->addWidget(widget);
        else
            box->addStretch(1);
    }
    return box;
}

QFrame* makeCard(const QString& heading, const QString& explanation, std::initializer_list<QWidget*> widgets) {
    auto* card = new QFrame;
    card->setObjectName("card");
    QBoxLayout* layout = makeStack(widgets, gap, heading.isEmpty() ? wideGap : 2 * gap, card);
    if (!explanation.isEmpty())
        layout->insertWidget(0, makeLabel(explanation, "muted"));
    if (!heading.isEmpty())
        layout->insertWidget(0, makeLabel(heading, "figure"));
    return card;
}

QFrame* makeSidePanel() {
    auto* side = new QFrame;
    side->setObjectName("side");
    side->setFixedWidth(sideWidth);
    return side;
}

QWidget* makeSplit(Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second, int secondShare) {
    auto* splitter =
        new RememberedSplitter(orientation, QString("%1-%2-%3").arg(int(orientation)).arg(firstShare).arg(secondShare));
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes({firstShare * 1000, secondShare * 1000});
    return splitter;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString withoutOptionHints(QString message) {
    static const QRegularExpression hint(" ?[(（]--[^)）]*[)）]");
    return message.remove(hint);
}

std::function<void(const QString&)> failureIn(QLabel* label) {
    return [label](const QString& message) {
        label->setText(withoutOptionHints(message));
        label->show();
    };
}

void confirm(QWidget* parent, const QString& action, const QString& question, const std::function<void()>& goOn) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, action, question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box->addButton(action, QMessageBox::AcceptRole), &QPushButton::clicked, parent, goOn);
    box->open();
}

QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& endings) {
    QStringList filters;
    for (const QString& ending : endings)
        filters << QString("%1 (*.%2)").arg(ending.toUpper(), ending);
    // A query that ends meanwhile may close the page, and the dialog with it.
    auto* dialog = new QFileDialog(parent, title, name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(endings.first());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [&](const QString& filter) { dialog->setDefaultSuffix(endings.value(filters.indexOf(filter))); });
    QString path;
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog, [&](const QString& chosen) { path = chosen; });
    return dialog->exec() == QDialog::Accepted ? path : QString();
}

} // namespace wayglass
