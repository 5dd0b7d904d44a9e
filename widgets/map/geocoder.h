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
        QString name;
        /// Its main OpenStreetMap tag.
        QString key;
        QString value;
    };

    Geocoder(const QString& address, QObject* parent);
    ~Geocoder() override;
    Q_DISABLE_COPY_MOVE(Geocoder)

    const QString& address() const { return m_address; }

    void find(const QString& text, std::function<void(const Answer&)> done);
    /// What lies at a position.
    void describe(LatLon position, std::function<void(const Answer&)> done);

private:
    void askNext();

    struct Question {
        QString text;
        LatLon position;
        std::function<void(const Answer&)> done;
    };

    QString m_address;
    std::unique_ptr<QGeoServiceProvider> m_provider;
    std::deque<Question> m_waiting;
    QHash<QString, Answer> m_answers;
    QTimer m_pause;
    bool m_isAsking = false;
};

} // namespace wayglass
