#pragma once

#include <QString>

namespace wayglass {

/// wayglass(1) as roff, with every verb, analysis and option that the program declares.
QString manPage();

} // namespace wayglass
