#include "core/io/formats/radius_sheet.h"
#include "tests/fuzz/harness.h"

void wayglass::fuzzOne(std::string_view bytes) {
    const InputFile file(writeInput("detail", bytes));
    looksLikeRadiusDetail(QString::fromUtf8(bytes));
    if (!bytes.contains('\0') && !bytes.starts_with('\xEF'))
        checkSameRows(RadiusSheet(file, "UTF-8"), RadiusSheet(file, "UTF-8", 16 + bytes.size() % 50));
    importWhole({{.format = Format::Radius, .name = "detail", .files = {file}}}, {});
}
