#include "widgets/views/activity/label_editor.h"

#include "core/base/tr.h"
#include "core/views/signal/shown_recording.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/views/signal/activity_names.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace wayglass {

struct LabelEditor::Description {
    Description(const Library& library, const EntryInfo& result, const Focus& focus, const Disclosure& disclosure) {
        const RecordingOwner owner(library, result, focus);
        const std::vector<UserLabel> own = ActivityLabels(library.project()).of(owner.person);
        activities = offeredActivities(*library.load(result), own);
        hasOwnLabels = !own.empty();
        if (!owner.stretch || owner.stretch->first == owner.stretch->second) {
            text = Tr::tr("Scroll to zoom the signal, and click it for a spectrum. Drag along the bands beneath it to "
                          "label a stretch.");
            return;
        }
        const auto [start, end] = *owner.stretch;
        person = owner.person;
        stretch = *owner.stretch;
        text = disclosure.person(person) + '\n' +
               stretchText(start, double(end - start) / microsPerSecond, Clock(owner.data.zone));
    }

    QStringList activities;
    bool hasOwnLabels = false;
    QString person;
    std::pair<Instant, Instant> stretch;
    QString text;
};

LabelEditor::LabelEditor(Workspace& workspace)
    : EntryPanel(workspace, {}), m_text(makeLabel()), m_activity(makeComboBox(Tr::tr("Activity to label with"))),
      m_controls(new QWidget),
      m_wholeRecording(
          makeButton(Tr::tr("Show the whole recording"),
                     [this] { changeFocus([](Focus& focus) { focus.page.set(frameKey, std::nullopt); }); })),
      m_retrain(makeButton(Tr::tr("Train again"), [&workspace] { Q_EMIT workspace.rerunRequested(); })),
      m_describing([this](const QString& message) {
          m_text->setText(message);
          m_controls->hide();
      }) {
    m_activity->setEditable(true);
    m_activity->setInsertPolicy(QComboBox::NoInsert);
    m_activity->setCompleter(nullptr);
    m_activity->lineEdit()->setPlaceholderText(Tr::tr("No label"));
    m_activity->setToolTip(plainToolTip(Tr::tr("Choose an activity, or type a new one.")));
    QPushButton* restore = makeButton(Tr::tr("Restore"), [this] { label(true); });
    restore->setToolTip(plainToolTip(Tr::tr("Return the stretch to the labels it was imported with.")));
    makeStack({m_activity}, smallGap, 0, m_controls)
        ->addLayout(makeRow({makeButton(Tr::tr("Set label"), [this] { label(false); }), restore}, gap));
    makeStack({m_text, m_controls, m_wholeRecording, m_retrain}, smallGap, 0, this);
    connect(m_activity->lineEdit(), &QLineEdit::returnPressed, this, [this] { label(false); });
}

void LabelEditor::refresh() {
    m_wholeRecording->setVisible(shownFocus().page[frameKey].has_value());
    m_describing.start(
        [library = workspace().library(), info = entry(), focus = shownFocus(), disclosure = workspace().disclosure()](
            const Progress&) { return Description(*library, info, focus, disclosure); },
        [this](const Description& description) { show(description); });
}

void LabelEditor::show(const Description& description) {
    m_person = description.person;
    m_stretch = description.stretch;
    m_text->setText(description.text);
    const QString typed = m_activity->currentText();
    m_activity->clear();
    m_activity->addItems(description.activities);
    if (!typed.isEmpty())
        m_activity->setCurrentText(typed);
    m_controls->setVisible(!m_person.isEmpty());
    m_retrain->setVisible(description.hasOwnLabels && !entry().inputs.contains("model"));
}

void LabelEditor::label(bool restores) {
    if (m_person.isEmpty())
        return;
    const UserLabel stretch{m_stretch.first, m_stretch.second, m_activity->currentText().trimmed()};
    workspace().edit(Tr::tr("Label a stretch"), [person = m_person, stretch, restores](Project& project) {
        if (restores)
            restoreStretch(project, person, stretch.start, stretch.end);
        else
            labelStretch(project, person, stretch);
    });
}

} // namespace wayglass
