#include "widgets/views/explore/place_finder.h"

#include "core/base/tr.h"
#include "widgets/common/workspace.h"
#include "widgets/map/geocoder.h"
#include "widgets/map/online_map.h"
#include "widgets/panels/view_panel.h"

namespace wayglass {

PlaceFinder::PlaceFinder(Workspace& workspace, ViewPanel& map) : m_workspace(workspace), m_map(map) {
    setPlaceholderText(Tr::tr("Find a place"));
    setAccessibleName(placeholderText());
    setMaximumWidth(150);
    connect(this, &QLineEdit::returnPressed, this, &PlaceFinder::find);
}

void PlaceFinder::find() {
    const QString name = text().simplified();
    const auto map = std::dynamic_pointer_cast<const MapView>(m_map.view());
    if (name.isEmpty() || !map)
        return;
    if (const std::optional<QRectF> found = map->find(name))
        return m_map.chooseWorld(found);
    const QString address = OnlineMap::load().geocoderAddress;
    if (address.isEmpty()) {
        Q_EMIT m_workspace.noticed(Tr::tr("The map has nothing called \"%1\".").arg(name));
        return;
    }
    if (!m_geocoder || m_geocoder->address() != address)
        delete std::exchange(m_geocoder, new Geocoder(address, this));
    m_geocoder->find(name, [this, name](const Geocoder::Answer& answer) {
        if (!answer.failure.isEmpty())
            Q_EMIT m_workspace.failed(Tr::tr("The geocoder did not answer: %1").arg(answer.failure));
        else if (!answer.southWest.isKnown())
            Q_EMIT m_workspace.noticed(Tr::tr("The map has nothing called \"%1\".").arg(name));
        else
            m_map.chooseWorld(worldBetween(answer.southWest, answer.northEast)
                                  .adjusted(-leastMapExtent, -leastMapExtent, leastMapExtent, leastMapExtent));
    });
}

} // namespace wayglass
