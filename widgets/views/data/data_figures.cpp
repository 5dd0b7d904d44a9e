#include "widgets/views/data/data_figures.h"

#include "core/base/tr.h"
#include "core/model/kind.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/map/map_view.h"

#include <QDate>
#include <QJsonArray>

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
    const auto count = [&](const char* fact) { return countText(data.count(fact)); };
    addFigure(data.type == kindId(Kind::Map) ? Tr::tr("Points") : Tr::tr("Rows"), count("rows"));
    if (data.count("people") > 0)
        addFigure(Tr::tr("People"), count("people"));
    if (data.count("places") > 0 && data.facts.contains("first"))
        addFigure(Tr::tr("Places"), count("places"));
    if (data.facts.contains("first"))
        addFigure(Tr::tr("Period"), periodText(data.date("first"), data.date("last")),
                  Tr::tr("Shown in %1").arg(QString::fromUtf8(data.zone)));
    if (const QJsonArray box = data.facts["extent"].toArray(); !box.isEmpty()) {
        const LatLon southWest{box[1].toDouble(), box[0].toDouble()};
        const LatLon northEast{box[3].toDouble(), box[2].toDouble()};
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
    const QString tip = Tr::tr("Of the %1 rows read in the last import").arg(count("read"));
    addFigure(Tr::tr("Kept"), count("kept"), tip);
    addFigure(Tr::tr("Duplicate"), count("duplicate"), tip);
    auto* rejected = static_cast<QLabel*>(addFigure(Tr::tr("Rejected"), count("rejected"), tip));
    if (data.count("rejected") == 0)
        return;
    rejected->setObjectName("openRejected");
    rejected->setTextFormat(Qt::RichText);
    rejected->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    rejected->setText(QString(R"(<a href="rejected" style="color: %1">%2</a>)")
                          .arg(currentTheme().color(Ink::Alert).name(), count("rejected")));
    connect(rejected, &QLabel::linkActivated, this, m_openRejected);
}

} // namespace wayglass
