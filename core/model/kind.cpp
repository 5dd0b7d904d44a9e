#include "core/model/kind.h"

#include "core/base/error.h"
#include "core/base/tr.h"

namespace wayglass {

namespace {

const QStringList& kindIds() {
    static const QStringList ids{"sessions", "checkins", "tracks", "motion", "interactions",
                                 "places",   "roster",   "pairs",  "map"};
    return ids;
}

} // namespace

QString kindId(Kind kind) {
    return kindIds()[int(kind)];
}

QString kindTitle(Kind kind) {
    return QStringList{Tr::tr("WiFi log"),
                       Tr::tr("Check-ins"),
                       Tr::tr("GPS tracks"),
                       Tr::tr("Phone sensors"),
                       Tr::tr("Messages or contacts"),
                       Tr::tr("Access points or places"),
                       Tr::tr("Roster"),
                       Tr::tr("Known pairs"),
                       Tr::tr("Base map")}
        .at(int(kind));
}

Kind kindFromId(const QString& id) {
    if (!kindIds().contains(id))
        throw UsageError(
            Tr::tr("There is no kind of data called \"%1\". Choose from: %2.").arg(id, kindIds().join(", ")));
    return Kind(kindIds().indexOf(id));
}

const QStringList& mapClassIds() {
    static const QStringList ids{"grounds", "green",  "water", "pitch",    "stream", "rail",
                                 "path",    "street", "road",  "building", "spot"};
    return ids;
}

} // namespace wayglass
