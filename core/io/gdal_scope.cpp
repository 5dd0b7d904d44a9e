#include "core/io/gdal_scope.h"

#include "core/base/error.h"

#include <cpl_conv.h>
#include <cpl_http.h>
#include <ogr_srs_api.h>
#include <ogrsf_frmts.h>

#include <mutex>

namespace wayglass {

GdalScope::GdalScope() {
    static std::once_flag once;
    std::call_once(once, [] {
        OSRSetPROJEnableNetwork(0);
        // A GeoJSON file can give its coordinate system as an address, which GDAL would fetch.
        CPLHTTPSetFetchCallback(
            [](const char*, CSLConstList, GDALProgressFunc, void*, CPLHTTPFetchWriteFunc, void*, void*) {
                auto* refusal = static_cast<CPLHTTPResult*>(CPLCalloc(1, sizeof(CPLHTTPResult)));
                refusal->nStatus = 1;
                return refusal;
            },
            nullptr);
        // Extracts saved by editors have nodes out of order, which the custom index cannot take.
        CPLSetConfigOption("OSM_USE_CUSTOM_INDEXING", "NO");
        // GDAL would leave a file of notes beside each gzip file that it reads.
        CPLSetConfigOption("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
        CPLSetConfigOption("CPL_VSIL_GZIP_SAVE_INFO", "NO");
    });
    CPLPushErrorHandler(CPLQuietErrorHandler);
    CPLErrorReset();
}

GdalScope::~GdalScope() {
    CPLPopErrorHandler();
}

void GdalScope::registerDrivers() {
    static std::once_flag once;
    std::call_once(once, [] {
        RegisterOGROSM();
        RegisterOGRGeoJSON();
        RegisterOGRGeoPackage();
        RegisterOGRShape();
        RegisterOGRGPX();
        RegisterOGRKML();
        RegisterOGRMVT();
    });
}

bool GdalScope::hasFailed() {
    return CPLGetLastErrorType() >= CE_Failure;
}

void GdalScope::require(bool succeeded, const QString& context) {
    if (!succeeded || hasFailed())
        throw Error((context + ' ' + QString::fromUtf8(CPLGetLastErrorMsg())).trimmed());
}

} // namespace wayglass
