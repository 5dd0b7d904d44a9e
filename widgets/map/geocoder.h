#pragma once

#include "core/base/geo.h"

#include <QHash>
#include <QTimer>

#include <deque>
#include <functional>

class QGeoServiceProvider;

namespace wayglass {

/// Asks a Nominatim server through Qt Location, at most once a second, and remembers the answers. For the window's
/// thread.
class Geocoder : public QObject {
public:
    struct Answer {
        /// Unknown if nothing was found.
        LatLon southWest;
        LatLon northEast;
        QString failure;
    };

    Geocoder(const QString& address, QObject* parent);
    ~Geocoder() override;
    Q_DISABLE_COPY_MOVE(Geocoder)

    void find(const QString& text, std::function<void(const Answer&)> done);

private:
    void askNext();

    std::unique_ptr<QGeoServiceProvider> m_provider;
    std::deque<std::pair<QString, std::function<void(const Answer&)>>> m_waiting;
    QHash<QString, Answer> m_answers;
    QTimer m_pause;
    bool m_isAsking = false;
};

} // namespace wayglass
