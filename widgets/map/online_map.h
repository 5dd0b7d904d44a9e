#pragma once

#include <QString>

namespace wayglass {

/// The servers that the user has turned on, in their own settings, so that no project file can cause a connection.
struct OnlineMap {
    /// With {z}, {x} and {y}; empty for none.
    QString tileAddress;
    QString credit;
    /// A Nominatim server; empty for none.
    QString geocoderAddress;

    static OnlineMap load();
    void save() const;

    bool operator==(const OnlineMap&) const = default;
};

/// Whether text is an HTTP or HTTPS address with a host.
bool isWebAddress(const QString& text);

QString userAgent();

} // namespace wayglass
