#include "core/base/ensure.h"

#include "core/base/tr.h"

#include <QFileInfo>

#include <stdexcept>

namespace wayglass {

void failToEnsure(const char* claim, const std::source_location& where) {
    const QString place = QString("%1:%2").arg(QFileInfo(where.file_name()).fileName()).arg(where.line());
    const QString message = Tr::tr("Wayglass has a fault, and stopped this step. At %1, this does not hold: %2.")
                                .arg(place, QString::fromUtf8(claim));
#ifndef NDEBUG
    qFatal() << message;
#endif
    throw std::logic_error(message.toStdString());
}

} // namespace wayglass
