#include "core/base/tr.h"

#include <QLocale>

namespace wayglass {

QString countText(qint64 count) {
    return QLocale().toString(count);
}

QString percentText(double share) {
    // Nearly all is not all.
    share = share < 1 ? std::min(share, 0.99) : share;
    return QString::number(qRound(share * 100)) + '%';
}

} // namespace wayglass
