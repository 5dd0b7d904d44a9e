#include "widgets/views/explore/map_controls.h"

#include "core/base/tr.h"
#include "core/views/explore/colouring.h"
#include "core/views/explore/map_layers.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"

#include <QComboBox>
#include <QFormLayout>

namespace wayglass {

MapControls::MapControls(Workspace& workspace, QWidget* dataChoice)
    : EntryPanel(workspace, {}), m_colour(makeComboBox(Tr::tr("Colour"))) {
    auto* chips = new QWidget;
    auto* grid = new QGridLayout(chips);
    grid->setContentsMargins({});
    grid->setSpacing(smallGap);
    const QStringList titles{Tr::tr("Density"), Tr::tr("Tracks"), Tr::tr("Points"),
                             Tr::tr("Flows"),   Tr::tr("Stays"),  Tr::tr("Places")};
    for (int layer = 0; layer < titles.size(); ++layer) {
        QToolButton* chip = m_layers.emplace_back(new QToolButton);
        chip->setObjectName(layerIds()[layer]);
        chip->setText(titles[layer]);
        chip->setProperty("role", "layer");
        chip->setCheckable(true);
        chip->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        connect(chip, &QToolButton::clicked, this, [this, layer] {
            changeFocus([&](Focus& focus) {
                if (const unsigned wanted = shownLayers(entry(), focus) ^ bitOf(Layer(layer)))
                    focus.layers = wanted;
            });
            refresh();
        });
        grid->addWidget(chip, layer / 3, layer % 3);
    }
    m_colour->setObjectName("colour");
    connect(m_colour, &QComboBox::activated, this,
            [this] { changeFocus([&](Focus& focus) { focus.colourBy = m_colour->currentData().toString(); }); });
    QFormLayout* form = makeForm(this);
    if (dataChoice)
        form->addRow(Tr::tr("Data"), dataChoice);
    form->addRow(Tr::tr("Layers"), chips);
    form->addRow(Tr::tr("Colour"), m_colour);
}

void MapControls::refresh() {
    for (std::size_t layer = 0; layer < m_layers.size(); ++layer) {
        m_layers[layer]->setVisible((offeredLayers(entry()) & bitOf(Layer(layer))) != 0);
        m_layers[layer]->setChecked((shownLayers(entry(), shownFocus()) & bitOf(Layer(layer))) != 0);
    }
    const auto showChosen = [this] {
        m_colour->setCurrentIndex(std::max(m_colour->findData(shownFocus().colourBy), 0));
    };
    if (const decltype(m_listed) wanted{workspace().library().get(), entry().id};
        std::exchange(m_listed, wanted) == wanted)
        return showChosen();
    m_listing.start(
        [library = workspace().library(), info = entry()](const Progress&) { return colourChoices(*library, info); },
        [this, showChosen](const std::vector<Choice>& choices) {
            m_colour->clear();
            m_colour->addItem(Tr::tr("Automatic"), QString(""));
            for (const Choice& choice : choices)
                m_colour->addItem(choice.title, choice.id);
            showChosen();
        });
}

} // namespace wayglass
