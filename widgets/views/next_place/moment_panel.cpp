#include "widgets/views/next_place/moment_panel.h"

#include "core/analysis/places/place_categories.h"
#include "core/base/tr.h"
#include "core/io/formats/map_tags.h"
#include "core/tasks/place_editing.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/map/geocoder.h"
#include "widgets/map/online_map.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace wayglass {

MomentPanel::MomentPanel(Workspace& workspace)
    : EntryPanel(workspace, {}), m_heading(makeLabel()), m_body(new QWidget), m_visit(new QSlider(Qt::Horizontal)),
      m_guesses(makeLabel()),
      m_back(makeButton(Tr::tr("Back to what happened"),
                        [this] { changeFocus([](Focus& focus) { focus.page.set(whatIfKey, {}); }); })),
      m_name(new QLineEdit), m_category(makeComboBox(Tr::tr("Category"))),
      m_lookUp(makeButton(Tr::tr("Ask the geocoder"), [this] { lookUpPlace(); })) {
    m_visit->setAccessibleName(Tr::tr("Visit"));
    m_guesses->setObjectName("guesses");
    connect(m_visit, &QSlider::valueChanged, this, [this](int visit) {
        changeFocus([&](Focus& focus) {
            focus.page.set(visitKey, visit);
            focus.page.set(whatIfKey, {});
        });
    });
    auto* stepper = new QWidget;
    makeRow({makeIconButton("back", Tr::tr("Previous visit"), [this] { m_visit->setValue(m_visit->value() - 1); }),
             m_visit,
             makeIconButton("forward", Tr::tr("Next visit"), [this] { m_visit->setValue(m_visit->value() + 1); })},
            smallGap, 0, stepper);
    makeStack({stepper, m_guesses, m_back, makeLabel(Tr::tr("The current place"), "heading"), makeEditor(), m_lookUp},
              gap, 0, m_body);
    makeStack({m_heading, m_body}, smallGap, 0, this);
    m_body->hide();
}

QWidget* MomentPanel::makeEditor() {
    m_name->setAccessibleName(Tr::tr("Name"));
    connect(m_name, &QLineEdit::returnPressed, this, &MomentPanel::savePlace);
    connect(m_category, &QComboBox::activated, this, &MomentPanel::savePlace);
    m_category->setToolTip(plainToolTip(Tr::tr("The next run learns with this category.")));
    auto* editor = new QWidget;
    QFormLayout* form = makeForm(editor);
    form->addRow(Tr::tr("Name"), m_name);
    form->addRow(Tr::tr("Category"), m_category);
    return editor;
}

void MomentPanel::refresh() {
    const auto predict = [library = workspace().library(), result = entry(), focus = shownFocus()](const Progress&) {
        std::optional<PathMoment> moment = momentOfOnePerson(*library, result, narrowedTo(result, focus, *library));
        return moment ? std::make_shared<const PathMoment>(std::move(*moment)) : nullptr;
    };
    m_predicting.start(predict, [this](std::shared_ptr<const PathMoment> moment) { show(std::move(moment)); });
}

void MomentPanel::show(std::shared_ptr<const PathMoment> moment) {
    m_moment = std::move(moment);
    m_body->setVisible(m_moment != nullptr);
    if (!m_moment) {
        m_heading->setText(Tr::tr("Pick a person in the table to step through their visits."));
        return;
    }
    const PathMoment& now = *m_moment;
    m_heading->setText(workspace().disclosure().person(now.model->histories.people[now.person]) + '\n' +
                       now.timeText());
    {
        const QSignalBlocker blocker(m_visit);
        m_visit->setRange(1, now.visits - 1);
        m_visit->setValue(now.visit);
    }
    QStringList lines;
    for (const Guess& guess : now.guesses)
        lines << percentText(guess.probability) + '\t' + now.site(guess.site).name;
    if (now.actual != noCode)
        lines << Tr::tr("They went to: %1").arg(now.site(now.actual).name);
    if (!now.isTested)
        lines << Tr::tr("The model learnt from this visit, so it is no test.");
    m_guesses->setText(lines.join('\n'));
    m_back->setVisible(now.actual == noCode);
    const Site here = now.editedSite(now.path.back().site);
    m_name->setText(here.name);
    m_category->clear();
    m_category->addItem(Tr::tr("From the hours"), QString(""));
    for (const QString& category : usualCategories() + QStringList{here.category})
        if (!category.isEmpty() && m_category->findData(category) < 0)
            m_category->addItem(categoryTitle(category), category);
    m_category->setCurrentIndex(std::max(m_category->findData(here.category), 0));
    m_lookUp->setVisible(here.position.isKnown() && !OnlineMap::load().geocoderAddress.isEmpty());
}

void MomentPanel::savePlace() {
    if (!m_moment)
        return;
    const PathMoment& now = *m_moment;
    workspace().edit(Tr::tr("Edit a place"), [site = now.model->histories.sites[now.path.back().site],
                                              isOfTracks = now.isOfTracks, name = m_name->text().simplified(),
                                              category = m_category->currentData().toString()](Project& project) {
        editPlace(project, site, isOfTracks, name, category);
    });
}

void MomentPanel::lookUpPlace() {
    if (!m_moment)
        return;
    const QString address = OnlineMap::load().geocoderAddress;
    if (!m_geocoder || m_geocoder->address() != address)
        delete std::exchange(m_geocoder, new Geocoder(address, this));
    m_geocoder->describe(
        m_moment->site(m_moment->path.back().site).position, [this, asked = m_moment](const Geocoder::Answer& answer) {
            if (!answer.failure.isEmpty())
                Q_EMIT workspace().failed(Tr::tr("The geocoder did not answer: %1").arg(answer.failure));
            if (asked != m_moment || answer.name.isEmpty())
                return;
            m_name->setText(answer.name);
            m_category->setCurrentIndex(std::max(m_category->findData(categoryOfTag(answer.key, answer.value)), 0));
            savePlace();
        });
}

} // namespace wayglass
