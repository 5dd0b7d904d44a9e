#include "widgets/map/online_map.h"

#include <QCoreApplication>
#include <QSettings>
#include <QUrl>

namespace wayglass {

OnlineMap OnlineMap::load() {
    const QSettings settings;
    // Given a bad address, Qt Location would fall back on its own servers.
    const auto address = [&](const char* key) {
        const QString text = settings.value(key).toString();
        return isWebAddress(text) ? text : QString();
    };
    return {address("online/tiles"), settings.value("online/credit").toString(), address("online/geocoder")};
}

void OnlineMap::save() const {
    QSettings settings;
    settings.setValue("online/tiles", tileAddress);
    settings.setValue("online/credit", credit);
    settings.setValue("online/geocoder", geocoderAddress);
}

bool isWebAddress(const QString& text) {
    const QUrl url(text);
    return (url.scheme() == "http" || url.scheme() == "https") && !url.host().isEmpty();
}

QString userAgent() {
    return "Wayglass/" + QCoreApplication::applicationVersion();
}

} // namespace wayglass
