#include "core/io/sheet/delimited_sheet.h"
#include "tests/fuzz/harness.h"

void wayglass::fuzzOne(std::string_view bytes) {
    const InputFile file(writeInput("input.csv", bytes));
    // Small parts would show less of the text to the guess at its encoding.
    if (!bytes.contains('\0') && !bytes.starts_with('\xEF'))
        checkSameRows(DelimitedSheet(file, "UTF-8"), DelimitedSheet(file, "UTF-8", 16 + bytes.size() % 50));
    importWhole({{.name = "input", .person = "input", .files = {file}}}, {});
}
