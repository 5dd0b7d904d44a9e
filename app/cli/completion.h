#pragma once

#include <QStringList>

namespace wayglass {

/// What the last of `words` can become, where `words` follow the program's name. If nothing, the shell offers files.
QStringList completions(const QStringList& words);

} // namespace wayglass
