#include "app/window/review/placing_dialog.h"

#include "app/window/project_actions.h"
#include "core/analysis/movement/sites.h"
#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "widgets/common/controls.h"
#include "widgets/common/workspace.h"
#include "widgets/map/map_surface.h"
#include "widgets/map/mark_layer.h"
#include "widgets/panels/view_type.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRegularExpression>

namespace wayglass {

namespace {

/// Turns a click anywhere on the map into a position.
class ClickLayer : public MapLayer {
public:
    explicit ClickLayer(std::function<void(LatLon)> onClick) : m_onClick(std::move(onClick)) {}

    void paint(QPainter&, const Canvas&) const override {}

    Hit hit(QPointF position, const Canvas& canvas) const override {
        const LatLon clicked = fromMercator(canvas.toWorld(position));
        return {positionText(clicked), [onClick = m_onClick, clicked](Focus&) { onClick(clicked); }};
    }

private:
    std::function<void(LatLon)> m_onClick;
};

QMap<QString, Placing> accessPointsOf(const Project& project, const QString& log, const QString& places,
                                      const Progress& progress) {
    const QStringList ids = project.load(log, progress, dataSchema.records.name()).records()[logRecords.place].labels;
    const std::optional<Entry> known = project.find(places) ? std::optional(project.load(places)) : std::nullopt;
    std::vector<Code> siteOfId;
    const std::vector<Site> sites = sitesOfPlaces(ids, known ? &*known : nullptr, siteOfId);
    QMap<QString, Placing> all;
    for (qsizetype index = 0; index < ids.size(); ++index)
        all[ids[index]] = {sites[siteOfId[index]].name, sites[siteOfId[index]].position};
    return all;
}

ViewPtr placingMap(const Library& library, const QMap<QString, Placing>& all,
                   const std::function<void(LatLon)>& onClick) {
    const std::shared_ptr<MapView> map = makeBaseMap(library);
    auto marks = std::make_shared<MarkLayer>();
    for (const Placing& placing : all)
        if (placing.position.isKnown())
            marks->marks.push_back({toMercator(placing.position), 5, Ink::Accent, placing.building});
    map->title = Tr::tr("Map");
    map->frame(marks->points());
    // A base map holds the camera still while marks are added.
    for (const EntryInfo& entry : library.entries())
        if (!entry.isResult && entry.type == kindId(Kind::Map))
            frameBaseMap(*map, *library.load(entry));
    map->layers.push_back(marks);
    map->layers.push_back(std::make_shared<ClickLayer>(onClick));
    return map;
}

/// What the names have in common, as "LIB" for LIB-1F-01 and LIB-2F-07.
QString commonStem(const QStringList& names) {
    QString stem = names.value(0);
    while (!std::ranges::all_of(names, [&](const QString& name) { return name.startsWith(stem); }))
        stem.chop(1);
    static const QRegularExpression loose(R"([-_. ]+\d*$)");
    return names.size() > 1 ? stem.remove(loose) : stem;
}

} // namespace

PlacingDialog::PlacingDialog(Workspace& workspace, ProjectActions& actions, const QString& log, QString places,
                             QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_actions(actions), m_places(std::move(places)), m_search(new QLineEdit),
      m_list(new QListWidget), m_building(new QLineEdit), m_status(makeLabel({}, "muted")),
      m_map(new MapSurface(OnlineMap::load())), m_save(makeButton(
                                                    Tr::tr("Save"), [this] { accept(); }, true)),
      m_loading(failureIn(m_status)), m_drawing(failureIn(m_status)) {
    setWindowTitle(Tr::tr("Place access points"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_map->setObjectName("placingMap");
    m_map->onSelect = [](const Selector& select) {
        Focus unused;
        select(unused);
    };
    QPushButton* addMap = makeButton(Tr::tr("Add a map or plan…"), [this] {
        m_actions.chooseFiles(EntryInfo{.name = m_workspace.unusedName("campus-map"), .type = kindId(Kind::Map)});
    });
    QBoxLayout* layout = makeStack({makeLabel(Tr::tr("Search for one building's access points, or select them in the "
                                                     "list. Name the building, and click where it stands."))},
                                   gap, 2 * gap, this);
    QBoxLayout* middle = makeRow({makeList(), m_map}, gap);
    middle->setStretchFactor(m_map, 1);
    layout->addLayout(middle, 1);
    QBoxLayout* foot = makeRow({addMap, m_status, makeButton(Tr::tr("Cancel"), [this] { reject(); }), m_save}, gap);
    foot->setStretchFactor(m_status, 1);
    layout->addLayout(foot);
    m_save->setEnabled(false);
    resize(1040, 640);

    connect(&workspace, &Workspace::entriesChanged, this, [this] {
        showMap(nullptr);
        redraw();
    });
    m_loading.start([library = workspace.library(), log, places = m_places](
                        const Progress& progress) { return accessPointsOf(library->project(), log, places, progress); },
                    [this](const QMap<QString, Placing>& known) { adopt(known); });
}

QWidget* PlacingDialog::makeList() {
    m_search->setObjectName("search");
    m_search->setAccessibleName(Tr::tr("Search"));
    m_search->setPlaceholderText(Tr::tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName("accessPoints");
    m_list->setAccessibleName(Tr::tr("Access points"));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setUniformItemSizes(true);
    m_building->setObjectName("building");
    m_building->setAccessibleName(Tr::tr("Building"));
    m_building->setPlaceholderText(Tr::tr("Building"));
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        relist();
        if (!text.isEmpty())
            m_list->selectAll();
    });
    connect(m_list, &QListWidget::itemSelectionChanged, this, [this] {
        QStringList buildings;
        for (const QListWidgetItem* item : m_list->selectedItems())
            buildings << m_all[item->data(Qt::UserRole).toString()].building;
        buildings.removeDuplicates();
        m_building->setText(commonStem(buildings));
    });
    m_placeAtMiddle = makeButton(Tr::tr("Place at the middle of the map"), [this] {
        placeChosen(fromMercator(m_map->canvas().toWorld(m_map->rect().center())));
    });
    m_placeAtMiddle->setEnabled(false);
    QFrame* card = makeCard({}, {}, {m_search, m_list, m_building, m_placeAtMiddle});
    card->setFixedWidth(sideWidth);
    return card;
}

void PlacingDialog::adopt(const QMap<QString, Placing>& known) {
    m_all = known;
    relist();
    redraw();
}

void PlacingDialog::relist() {
    m_list->clear();
    qsizetype unplaced = 0;
    for (const bool isPlaced : {false, true}) {
        for (const auto& [id, placing] : m_all.asKeyValueRange()) {
            if (placing.position.isKnown() != isPlaced)
                continue;
            unplaced += !isPlaced;
            const QString line = placing.building == id ? id : id + " · " + placing.building;
            if (line.contains(m_search->text().trimmed(), Qt::CaseInsensitive))
                (new QListWidgetItem(iconCalled(isPlaced ? "fine" : "caution"), line, m_list))
                    ->setData(Qt::UserRole, id);
        }
    }
    m_status->setText(Tr::tr("Without a position: %1 of %2.").arg(countText(unplaced), countText(m_all.size())));
}

void PlacingDialog::redraw() {
    m_drawing.start(
        [library = m_workspace.library(), all = m_all, this](const Progress&) {
            return placingMap(*library, all, [this](LatLon position) { placeChosen(position); });
        },
        [this](const ViewPtr& view) { showMap(view); });
}

void PlacingDialog::showMap(const ViewPtr& view) {
    m_map->setView(view, true);
    m_placeAtMiddle->setEnabled(view != nullptr);
}

void PlacingDialog::placeChosen(LatLon position) {
    if (m_list->selectedItems().isEmpty())
        return m_status->setText(Tr::tr("Select access points in the list first."));
    for (const QListWidgetItem* item : m_list->selectedItems()) {
        const QString id = item->data(Qt::UserRole).toString();
        const QString building = m_building->text().trimmed();
        m_placed[id] = {building, position};
        m_all[id] = {building.isEmpty() ? m_all[id].building : building, position};
    }
    m_map->chooseWorld(m_map->canvas().world);
    m_save->setEnabled(true);
    m_search->clear();
    m_search->setFocus();
    adopt(m_all);
}

void PlacingDialog::accept() {
    const auto place = [name = m_places, placed = m_placed](Project& project, const Progress& progress) {
        return placeAccessPoints(project, name, placed, progress).describe();
    };
    m_workspace.perform({windowTitle(), place});
    QDialog::accept();
}

} // namespace wayglass
