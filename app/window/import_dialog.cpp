#include "app/window/import_dialog.h"

#include "app/window/people_chooser.h"
#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/common/view_surface.h"
#include "widgets/common/workspace.h"
#include "widgets/tables/table_panel.h"

#include <QComboBox>
#include <QCompleter>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>
#include <QTableWidget>
#include <QTimeZone>

namespace wayglass {

namespace {

constexpr int previewRows = 5;
constexpr int mostPreviewColumns = 60;

QString proposeName(const std::vector<Source>& sources) {
    const Source& first = sources.front();
    if (sources.size() > 1)
        return QFileInfo(QFileInfo(first.name).absolutePath()).completeBaseName();
    return first.hasSiblingSheets ? QString(first.sheet).remove('/') : QFileInfo(first.name).completeBaseName();
}

} // namespace

ImportDialog::ImportDialog(const Workspace& workspace, std::vector<Source> sources,
                           const std::optional<EntryInfo>& target, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_sources(std::move(sources)),
      m_name(new QLineEdit(target ? target->name : workspace.unusedName(proposeName(m_sources)))),
      m_kind(makeComboBox(Tr::tr("Kind"))), m_zone(makeComboBox(Tr::tr("Time zone"))),
      m_dateOrder(makeComboBox(Tr::tr("Date order"))), m_coordinates(makeComboBox(Tr::tr("Coordinates"))),
      m_people(new PeopleChooser(workspace.entries(), nullptr)), m_roles(new QWidget), m_cells(new QTableWidget),
      m_records(new TableModel(this)), m_mapCard(new QFrame), m_map(new ViewSurface),
      m_mapCaption(makeLabel({}, "caption")), m_message(makeLabel()),
      m_import(makeButton(Tr::tr("Import"), [this] { accept(); })),
      m_previewing([this](const QString& message) { show({{.problem = message}, m_options}); }) {
    const QString first = QFileInfo(m_sources.front().name).fileName();
    setWindowTitle(m_sources.size() == 1
                       ? Tr::tr("Import %1").arg(first)
                       : Tr::tr("Import %1 and %2 more like it").arg(first, countText(std::ssize(m_sources) - 1)));
    // The project's other logs are the best guess at this one's zone.
    const auto timed =
        std::ranges::find_if(workspace.entries(), [](const EntryInfo& entry) { return dataSchema.first.isIn(entry); });
    m_options.zone = target && target->id != 0            ? target->zone
                     : timed != workspace.entries().end() ? timed->zone
                                                          : clockFor({}).zone();
    if (target)
        m_options.kind = kindFromId(target->type);
    setAttribute(Qt::WA_DeleteOnClose);
    m_message->setObjectName("message");
    m_cells->setAccessibleName(Tr::tr("What each column holds"));
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_cells->setSelectionMode(QAbstractItemView::NoSelection);
    m_cells->setShowGrid(false);
    m_cells->setTabKeyNavigation(false);
    m_cells->verticalHeader()->hide();
    m_cells->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_cells->horizontalHeader()->setDefaultSectionSize(164);
    m_cells->verticalHeader()->setDefaultSectionSize(24);
    m_cells->setFixedHeight(200);
    makeStack({makeLabel(Tr::tr("What each column holds"), "heading"), m_cells}, gap, 0, m_roles);

    QBoxLayout* layout =
        makeStack({m_roles, makeLabel(Tr::tr("How it will be read"), "heading"), makeResult()}, gap, 2 * gap, this);
    layout->insertLayout(0, makeSettings());
    QBoxLayout* foot = makeRow({m_message, makeButton(Tr::tr("Cancel"), [this] { reject(); }), m_import}, gap);
    foot->setStretchFactor(m_message, 1);
    layout->addLayout(foot);
    m_import->setDefault(true);
    resize(960, 640);
    preview();
}

QLayout* ImportDialog::makeSettings() {
    m_name->setObjectName("name");
    m_name->setToolTip(plainToolTip(Tr::tr("To add to a data set, give its name.")));
    m_kind->setObjectName("kind");
    m_dateOrder->setObjectName("dateOrder");
    for (const Kind kind : allKinds)
        m_kind->addItem(kindTitle(kind));
    m_zone->setEditable(true);
    m_zone->setInsertPolicy(QComboBox::NoInsert);
    m_zone->completer()->setFilterMode(Qt::MatchContains);
    m_zone->completer()->setCompletionMode(QCompleter::PopupCompletion);
    for (const QByteArray& zone : QTimeZone::availableTimeZoneIds())
        m_zone->addItem(QString::fromUtf8(zone));
    m_zone->setCurrentText(QString::fromUtf8(m_options.zone));
    m_dateOrder->addItems({Tr::tr("As the dates show"), Tr::tr("Day, month, year"), Tr::tr("Month, day, year"),
                           Tr::tr("Year, month, day")});

    m_coordinates->setObjectName("coordinates");
    m_coordinates->setEditable(true);
    m_coordinates->setInsertPolicy(QComboBox::NoInsert);
    m_coordinates->addItems({"WGS84", "GCJ-02", "BD-09", "EPSG:3857"});
    for (const EntryInfo& entry : m_workspace.entries())
        if (dataSchema.planPixels.isIn(entry))
            m_coordinates->addItem(entry.name);
    m_coordinates->setCurrentIndex(-1);
    m_coordinates->lineEdit()->setPlaceholderText(Tr::tr("WGS84, unless the file says otherwise"));
    m_coordinates->setToolTip(plainToolTip(Tr::tr("GCJ-02 is what Amap and Tencent use, and BD-09 what Baidu uses. Any "
                                                  "EPSG code can be typed in. With a plan, x and y are its pixels.")));

    connect(m_name, &QLineEdit::textChanged, this, &ImportDialog::showVerdict);
    connect(m_kind, &QComboBox::activated, this, [this](int index) {
        m_options.kind = Kind(index);
        m_options.columns.clear();
        changeMapping();
    });
    connect(m_coordinates, &QComboBox::currentTextChanged, this, [this](const QString& system) {
        if (std::exchange(m_options.coordinates, system) != system)
            changeMapping();
    });
    connect(m_zone, &QComboBox::currentTextChanged, this, [this](const QString& zone) {
        m_options.zone = zone.trimmed().toUtf8();
        preview();
    });
    connect(m_dateOrder, &QComboBox::activated, this, [this](int index) {
        m_options.dateOrder = DateOrder(index);
        preview();
    });
    m_naming = makeForm();
    m_naming->addRow(Tr::tr("Name"), m_name);
    m_naming->addRow(Tr::tr("Kind"), m_kind);
    m_naming->addRow(Tr::tr("People"), m_people);
    m_spellings = makeForm();
    m_spellings->addRow(Tr::tr("Time zone"), m_zone);
    m_spellings->addRow(Tr::tr("Date order"), m_dateOrder);
    m_spellings->addRow(Tr::tr("Coordinates"), m_coordinates);
    auto* extent = new QLineEdit;
    extent->setObjectName("extent");
    extent->setPlaceholderText(Tr::tr("Width in metres, or west, south, east, north"));
    connect(extent, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_options.extent = text;
        preview();
    });
    m_spellings->addRow(Tr::tr("Extent"), extent);
    m_spellings->setRowVisible(extent, m_sources.front().format == Format::Plan);
    m_spellings->setRowVisible(m_dateOrder, false);
    QBoxLayout* row = makeRow({}, 3 * gap);
    row->addLayout(m_naming, 1);
    row->addLayout(m_spellings, 1);
    return row;
}

QWidget* ImportDialog::makeResult() {
    QTableView* records = makeTableView(m_records, Tr::tr("How it will be read"));
    connect(m_records, &TableModel::modelReset, this, [this, records] { fitColumns(*records, *m_records->listing()); });
    m_mapCard->setObjectName("card");
    m_mapCard->setFixedWidth(280);
    m_map->setObjectName("previewMap");
    m_map->setAccessibleName(Tr::tr("Map"));
    makeStack({m_map, m_mapCaption}, smallGap, smallGap, m_mapCard)->setStretchFactor(m_map, 1);
    auto* result = new QWidget;
    makeRow({records, m_mapCard}, gap, 0, result);
    m_mapCard->hide();
    return result;
}

ImportRequest ImportDialog::request() const {
    ImportRequest request{m_sources, m_name->text().trimmed(), m_options, true};
    if (!entryCalled(request.name, m_workspace.entries()))
        request.people = m_people->choice();
    request.options.kind = m_layout.kind;
    return request;
}

void ImportDialog::accept() {
    if (m_isMappingChanged)
        rememberMapping(m_layout, m_options);
    QDialog::accept();
}

void ImportDialog::changeMapping() {
    m_isMappingChanged = true;
    m_isMappingRemembered = false;
    preview();
}

void ImportDialog::preview() {
    m_import->setEnabled(false);
    m_previewing.start(
        [library = m_workspace.library(), source = m_sources.front(), options = m_options,
         mayRecall = !m_isMappingChanged && !m_isMappingRemembered](const Progress& progress) {
            return prepareImportPreview(*library, source, options, mayRecall, progress);
        },
        [this](const ImportPreview& preview) { show(preview); });
}

void ImportDialog::show(const ImportPreview& preview) {
    m_options = preview.options;
    m_isMappingRemembered |= preview.isRemembered;
    m_layout = preview.source.layout;
    m_problem = preview.source.problem;
    m_kind->setCurrentIndex(int(m_layout.kind));
    if (m_coordinates->currentText() != m_options.coordinates)
        m_coordinates->setCurrentText(m_options.coordinates);
    m_spellings->setRowVisible(m_zone, hasTimes(m_layout.kind));
    m_spellings->setRowVisible(m_dateOrder, preview.source.dependsOnDateOrder);
    m_spellings->setRowVisible(m_coordinates, findField(m_layout.kind, Role::Lat) != nullptr &&
                                                  m_sources.front().format != Format::Plan &&
                                                  m_sources.front().format != Format::Tiles);
    m_roles->setVisible(!m_layout.headers.isEmpty());
    showCells(preview.source);
    m_records->setListing(preview.records);
    m_mapCard->setVisible(preview.map != nullptr);
    m_mapCaption->setText(preview.map ? preview.map->subtitle : QString());
    m_map->setView(preview.map);
    showVerdict();
}

void ImportDialog::showCells(const SourcePreview& preview) {
    const int columns = std::min(int(m_layout.headers.size()), mostPreviewColumns);
    m_cells->clear();
    m_cells->setColumnCount(columns);
    m_cells->setRowCount(1 + std::min(int(preview.cells.size()), previewRows));
    m_cells->setRowHeight(0, 30);
    m_cells->setHorizontalHeaderLabels(m_layout.headers);
    for (int column = 0; column < columns; ++column) {
        QComboBox* roles = makeComboBox(m_layout.headers[column]);
        roles->addItem(m_layout.kind == Kind::Roster ? Tr::tr("Kept as it is") : Tr::tr("Left out"));
        for (const Field& field : fieldsOf(m_layout.kind)) {
            roles->addItem(fieldTitle(m_layout.kind, field.role), field.name);
            if (m_layout[field.role] == column)
                roles->setCurrentIndex(roles->count() - 1);
        }
        connect(roles, &QComboBox::activated, this,
                [this, roles, column] { assignRole(column, roles->currentData().toString()); });
        m_cells->setCellWidget(0, column, roles);
        for (int row = 1; row < m_cells->rowCount(); ++row)
            m_cells->setItem(row, column, new QTableWidgetItem(preview.cells[row - 1].value(column)));
    }
}

/// Fixes every role as it is shown, so that changing one moves no other.
void ImportDialog::assignRole(int column, const QString& chosen) {
    m_options.kind = m_layout.kind;
    for (const Field& field : fieldsOf(m_layout.kind)) {
        const int source = field.name == chosen             ? column
                           : m_layout[field.role] == column ? Layout::none
                                                            : m_layout[field.role];
        m_options.columns[field.name] = source == Layout::none ? QString() : QString::number(source + 1);
    }
    changeMapping();
}

void ImportDialog::showVerdict() {
    const QString name = m_name->text().trimmed();
    const EntryInfo* existing = entryCalled(name, m_workspace.entries());
    const bool isTaken = existing != nullptr;
    const bool hasPeople = m_layout.kind != Kind::Places && m_layout.kind != Kind::Map;
    m_naming->setRowVisible(m_people, hasPeople && !isTaken && m_people->offersOthers());
    QString problem = m_problem;
    if (problem.isEmpty() && (name.isEmpty() || name.contains('/')))
        problem = Tr::tr("A name cannot be empty or contain a slash.");
    else if (problem.isEmpty() && isTaken && (existing->isResult || existing->type != kindId(m_layout.kind)))
        problem = Tr::tr("Something else in the project has this name.");
    else if (problem.isEmpty() && isTaken)
        problem = askCoordinates(*existing, m_options);
    QStringList remarks;
    if (isTaken)
        remarks << Tr::tr("The rows will be added to \"%1\". None is doubled.").arg(name);
    if (m_isMappingRemembered)
        remarks << Tr::tr("The columns are as you last set them for this header.");
    m_message->setText(problem.isEmpty() ? remarks.join(' ') : withoutOptionHints(problem));
    m_message->setProperty("role", problem.isEmpty() ? "muted" : "problem");
    style()->polish(m_message);
    m_import->setEnabled(problem.isEmpty() && !m_previewing.isRunning());
}

} // namespace wayglass
