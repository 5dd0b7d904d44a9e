#include "core/tasks/place_editing.h"

#include "core/tasks/annotating.h"

namespace wayglass {

PlaceEdits loadPlaceEdits(const Project& project) {
    QJsonArray edits;
    for (const Annotation& edit : project.annotations(annotations::place))
        edits.append(edit.value);
    return PlaceEdits(edits);
}

Annotation annotationOfPlaceEdit(const QJsonObject& edit) {
    const QString spot = QString::asprintf("%.6f, %.6f", edit["lat"].toDouble(), edit["lon"].toDouble());
    return {annotations::place, edit["place"].toString(spot), {}, edit};
}

void editPlace(Project& project, const Site& site, bool isOfTracks, const std::optional<QString>& name,
               const std::optional<QString>& category) {
    project.atomically([&] {
        const PlaceEdits edits = loadPlaceEdits(project);
        QJsonObject edit = edits.all().at(edits.find(site, isOfTracks)).toObject();
        if (edit.isEmpty())
            edit = isOfTracks ? QJsonObject{{"lat", site.position.lat}, {"lon", site.position.lon}}
                              : QJsonObject{{"place", site.name}};
        if (name)
            edit["name"] = name->isEmpty() ? QJsonValue::Undefined : QJsonValue(*name);
        if (category)
            edit["category"] = *category;
        annotate(project, annotationOfPlaceEdit(edit));
    });
}

} // namespace wayglass
