#include "core/base/error.h"

#include "core/base/tr.h"

namespace wayglass {

QString messageOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error))
        return Tr::tr("There is not enough memory for this.");
    return QString::fromUtf8(error.what());
}

} // namespace wayglass
