#include "core/analysis/stays/place_edits.h"

#include "core/model/entry.h"

#include <QJsonDocument>

namespace wayglass {

PlaceEdits::PlaceEdits(const QString& text) : m_edits(QJsonDocument::fromJson(text.toUtf8()).array()) {}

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

QString PlaceEdits::with(const Site& site, bool isOfTracks, const QString& name, const QString& category) const {
    QJsonArray edits = m_edits;
    edits.removeAt(find(site, isOfTracks));
    QJsonObject edit = isOfTracks ? QJsonObject{{"lat", site.position.lat}, {"lon", site.position.lon}}
                                  : QJsonObject{{"place", site.name}};
    if (!name.isEmpty())
        edit["name"] = name;
    edit["category"] = category;
    return jsonText(edits << edit);
}

} // namespace wayglass
