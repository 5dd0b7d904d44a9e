#include "tests/fuzz/harness.h"

/// Whatever the content looks like: JSON, GPX, KML or an archive.
void wayglass::fuzzOne(std::string_view bytes) {
    importWhole(findSources({writeInput("input.txt", bytes)}, Kind::Tracks), {.kind = Kind::Tracks});
}
