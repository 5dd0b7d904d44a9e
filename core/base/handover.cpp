#include "core/base/handover.h"

#include <QThreadPool>
#include <utility>

namespace wayglass {

namespace {

/// Owns the work, so that all that it has captured is destroyed on the side that has taken it over.
HandedOver<void> handedOver(std::function<void()> work) {
    return HandedOver<void>([work = std::move(work)]() mutable { std::exchange(work, {})(); });
}

} // namespace

void startIn(QThreadPool& pool, std::function<void()> work) {
    pool.start(handedOver(std::move(work)));
}

void postTo(QObject& receiver, std::function<void()> work) {
    QMetaObject::invokeMethod(&receiver, handedOver(std::move(work)), Qt::QueuedConnection);
}

} // namespace wayglass
