#pragma once

#include <QString>

namespace wayglass {

/// Readies GDAL for the calls within a scope: no network, no files of its own, and no messages of its own.
class GdalScope {
public:
    GdalScope();
    ~GdalScope();
    Q_DISABLE_COPY_MOVE(GdalScope)

    /// Makes the drivers that Wayglass names available, and no others.
    static void registerDrivers();
    static bool hasFailed();
    /// Throws Error with GDAL's reason if `succeeded` is false or a call has failed.
    static void require(bool succeeded, const QString& context);
};

} // namespace wayglass
