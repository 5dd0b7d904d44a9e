#include "core/base/handover.h"

#include <QThreadPool>

namespace wayglass {

namespace {

/// Owns the work, so that all that it has captured is destroyed on the side that has taken it over.
auto handedOver(std::function<void()> work) {
    auto parcel = std::make_shared<std::function<void()>>(std::move(work));
    handOver(parcel.get());
    return [parcel = std::move(parcel)] {
        takeOver(parcel.get());
        std::exchange(*parcel, {})();
    };
}

} // namespace

void startIn(QThreadPool& pool, std::function<void()> work) {
    pool.start(handedOver(std::move(work)));
}

void postTo(QObject& receiver, std::function<void()> work) {
    QMetaObject::invokeMethod(&receiver, handedOver(std::move(work)), Qt::QueuedConnection);
}

} // namespace wayglass
