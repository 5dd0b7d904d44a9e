#pragma once

#include <QString>

class QWidget;

namespace wayglass {

/// Shows a page of the manual, such as "methods.md#routes", in a window that `parent` owns and reuses.
void showManual(QWidget* parent, const QString& page);

} // namespace wayglass
