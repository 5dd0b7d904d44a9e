#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include <functional>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace wayglass {

// Controls in the product's style. Whatever text they are given stays text.

/// `role` is one of those in resources/style.qss.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);
/// Hidden at first. For what a panel says of the selection.
QLabel* makeRemarkLabel();
QPushButton* makeButton(const QString& text, const std::function<void()>& onClick, bool isPrimary = false);
QToolButton* makeIconButton(const QString& icon, const QString& name, const std::function<void()>& onClick);
/// Shrinks with its form instead of widening it.
QComboBox* makeComboBox(const QString& name);
QSpinBox* makeSpinBox(const QString& name, int least, int most, int value, const QString& unit);
QLineEdit* makePassphraseEdit(const QString& name);
QFormLayout* makeForm(QWidget* parent = nullptr);

/// A null widget is a stretch.
QBoxLayout* makeBox(QBoxLayout::Direction direction, std::initializer_list<QWidget*> widgets, int spacing, int margin,
                    QWidget* parent = nullptr);

inline QBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing, int margin = 0,
                           QWidget* parent = nullptr) {
    return makeBox(QBoxLayout::LeftToRight, widgets, spacing, margin, parent);
}

inline QBoxLayout* makeStack(std::initializer_list<QWidget*> widgets, int spacing, int margin = 0,
                             QWidget* parent = nullptr) {
    return makeBox(QBoxLayout::TopToBottom, widgets, spacing, margin, parent);
}

/// Widgets under a heading and an explanation, either of which may be empty.
QFrame* makeCard(const QString& heading, const QString& explanation, std::initializer_list<QWidget*> widgets);
/// The panel at the side of a page.
QFrame* makeSidePanel();
/// Two widgets that share space in the given ratio, or as the user last left them on this page.
QWidget* makeSplit(Qt::Orientation orientation, QWidget* first, int firstShare, QWidget* second, int secondShare);

QString plainToolTip(const QString& text);

/// A message without the hints at command-line options, such as "(--kind)", that it carries for the terminal.
QString withoutOptionHints(QString message);

/// A failure handler that shows the message in a label.
std::function<void(const QString&)> failureIn(QLabel* label);

/// Asks before a step that cannot be taken back. `action` labels the button that goes on.
void confirm(QWidget* parent, const QString& action, const QString& question, const std::function<void()>& goOn);
/// Asks where to save, and adds the chosen filter's ending to a name that lacks one. Empty if the user cancels.
QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& endings);

} // namespace wayglass
