#include "core/analysis/places/place_edits.h"

#include "core/model/entry.h"

namespace wayglass {

qsizetype PlaceEdits::find(const Site& site, bool isOfTracks) const {
    constexpr double sameSpotMetres = 40;
    for (qsizetype index = 0; index < m_edits.size(); ++index)
        if (const QJsonValue edit = m_edits[index];
            isOfTracks ? distanceMetres(site.position, {edit["lat"].toDouble(notANumber), edit["lon"].toDouble()}) <
                             sameSpotMetres
                       : edit["place"] == site.name)
            return index;
    return -1;
}

Site PlaceEdits::edited(const Site& site, bool isOfTracks) const {
    const QJsonValue edit = m_edits.at(find(site, isOfTracks));
    return {edit["name"].toString(site.name), site.position, edit["category"].toString(site.category)};
}

} // namespace wayglass
