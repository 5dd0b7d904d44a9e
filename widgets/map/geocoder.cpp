#include "widgets/map/geocoder.h"

#include "widgets/map/online_map.h"

#include <QGeoAddress>
#include <QGeoCodeReply>
#include <QGeoCodingManager>
#include <QGeoLocation>
#include <QGeoRectangle>
#include <QGeoServiceProvider>

namespace wayglass {

Geocoder::Geocoder(const QString& address, QObject* parent)
    : QObject(parent), m_address(address),
      m_provider(std::make_unique<QGeoServiceProvider>("osm", QVariantMap{{"osm.geocoding.host", address},
                                                                          {"osm.geocoding.include_extended_data", true},
                                                                          {"osm.useragent", userAgent()}})) {
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    connect(&m_pause, &QTimer::timeout, this, &Geocoder::askNext);
}

Geocoder::~Geocoder() = default;

void Geocoder::find(const QString& text, std::function<void(const Answer&)> done) {
    m_waiting.emplace_back(text, LatLon(), std::move(done));
    askNext();
}

void Geocoder::describe(LatLon position, std::function<void(const Answer&)> done) {
    m_waiting.emplace_back(QString::asprintf("@%.6f,%.6f", position.lat, position.lon), position, std::move(done));
    askNext();
}

void Geocoder::askNext() {
    while (!m_isAsking && !m_waiting.empty() && m_answers.contains(m_waiting.front().text)) {
        const auto [text, position, done] = m_waiting.front();
        m_waiting.pop_front();
        done(m_answers[text]);
    }
    if (m_isAsking || m_waiting.empty() || m_pause.isActive())
        return;
    const auto [text, position, done] = m_waiting.front();
    m_waiting.pop_front();
    if (!m_provider->geocodingManager())
        return done({.failure = m_provider->errorString()});
    m_isAsking = true;
    QGeoCodeReply* reply = position.isKnown()
                               ? m_provider->geocodingManager()->reverseGeocode({position.lat, position.lon})
                               : m_provider->geocodingManager()->geocode(text, 1, 0);
    connect(reply, &QGeoCodeReply::finished, this, [this, reply, text, done] {
        const QGeoLocation found = reply->locations().value(0);
        const QGeoRectangle box = found.boundingShape().isValid()
                                      ? found.boundingShape().boundingGeoRectangle()
                                      : QGeoRectangle(found.coordinate(), found.coordinate());
        const Answer answer{{box.bottomRight().latitude(), box.topLeft().longitude()},
                            {box.topLeft().latitude(), box.bottomRight().longitude()},
                            reply->errorString(),
                            found.address().text().section(',', 0, 0),
                            found.extendedAttributes().value("class").toString(),
                            found.extendedAttributes().value("type").toString()};
        if (answer.failure.isEmpty())
            m_answers.insert(text, answer);
        reply->disconnect(this);
        reply->deleteLater();
        m_isAsking = false;
        m_pause.start(1000);
        done(answer);
        askNext();
    });
}

} // namespace wayglass
