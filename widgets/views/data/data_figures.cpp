#include "widgets/views/data/data_figures.h"

#include "core/base/tr.h"
#include "core/model/data_schema.h"
#include "core/model/kind.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/map/map_view.h"

#include <QDate>

namespace wayglass {

namespace {

QString spanText(double metres) {
    return metres < 1000  ? QString::number(std::round(metres / 10) * 10) + ' ' + Tr::tr("m")
           : metres < 1e4 ? QLocale().toString(metres / 1000, 'f', 1) + ' ' + Tr::tr("km")
                          : countText(std::llround(metres / 1000)) + ' ' + Tr::tr("km");
}

} // namespace

DataFigures::DataFigures(const std::function<void()>& openRejected)
    : m_openRejected(openRejected), m_row(makeRow({}, 3 * gap, gap, this)) {
    setObjectName("card");
    m_row->setContentsMargins(wideGap, gap, wideGap, gap);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QWidget* DataFigures::addFigure(const QString& caption, const QString& value, const QString& tip) {
    auto* tile = new QWidget;
    QLabel* name = makeLabel(caption, "muted");
    QLabel* figure = makeLabel(value, "figure");
    name->setWordWrap(false);
    figure->setWordWrap(false);
    figure->setAccessibleName(caption);
    makeStack({name, figure}, 0, 0, tile);
    tile->setToolTip(tip.isEmpty() ? tip : plainToolTip(tip));
    m_row->addWidget(tile);
    return figure;
}

void DataFigures::setEntry(const EntryInfo& data) {
    while (const std::unique_ptr<QLayoutItem> item{m_row->takeAt(0)})
        delete item->widget();
    const auto count = [&](const Fact<qint64>& fact) { return countText(data[fact]); };
    addFigure(data.type == kindId(Kind::Map) ? Tr::tr("Points") : Tr::tr("Rows"), count(dataSchema.rows));
    if (data[dataSchema.people] > 0)
        addFigure(Tr::tr("People"), count(dataSchema.people));
    if (data[dataSchema.places] > 0 && dataSchema.first.isIn(data))
        addFigure(Tr::tr("Places"), count(dataSchema.places));
    if (dataSchema.first.isIn(data))
        addFigure(Tr::tr("Period"), periodText(dayOfFact(data[dataSchema.first]), dayOfFact(data[dataSchema.last])),
                  Tr::tr("Shown in %1").arg(QString::fromUtf8(data.zone)));
    if (const std::vector<double> box = data[dataSchema.extent]; !box.empty()) {
        const LatLon southWest{box[1], box[0]};
        const LatLon northEast{box[3], box[2]};
        const double latitude = std::midpoint(southWest.lat, northEast.lat);
        const double width =
            360 * worldBetween(southWest, northEast).width() * distanceMetres({latitude, 0}, {latitude, 1});
        addFigure(Tr::tr("Extent"),
                  spanText(width) + " × " + spanText(distanceMetres({southWest.lat, 0}, {northEast.lat, 0})),
                  positionText(southWest) + " – " + positionText(northEast));
    }
    m_row->addStretch();
    if (data.type == kindId(Kind::Map))
        return;
    const QString tip = Tr::tr("Of the %1 rows read in the last import").arg(count(dataSchema.rowsRead));
    addFigure(Tr::tr("Kept"), count(dataSchema.rowsKept), tip);
    addFigure(Tr::tr("Duplicate"), count(dataSchema.rowsDuplicate), tip);
    auto* rejected = static_cast<QLabel*>(addFigure(Tr::tr("Rejected"), count(dataSchema.rowsRejected), tip));
    if (data[dataSchema.rowsRejected] == 0)
        return;
    rejected->setObjectName("openRejected");
    rejected->setTextFormat(Qt::RichText);
    rejected->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    rejected->setText(QString(R"(<a href="rejected" style="color: %1">%2</a>)")
                          .arg(currentTheme().color(Ink::Alert).name(), count(dataSchema.rowsRejected)));
    connect(rejected, &QLabel::linkActivated, this, m_openRejected);
}

} // namespace wayglass
