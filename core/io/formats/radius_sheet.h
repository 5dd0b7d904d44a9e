#pragma once

#include "core/io/sheet/text_stream.h"

namespace wayglass {

bool looksLikeRadiusDetail(const QString& start);

/// A RADIUS accounting detail file: a line with the time, an indented line for each attribute, then a blank line.
/// Each Start, Interim-Update and Stop becomes a join or leave event.
class RadiusSheet : public Sheet {
public:
    RadiusSheet(InputFile file, QString encoding, std::size_t partBytes = usualPartBytes)
        : m_file(std::move(file)), m_encoding(std::move(encoding)), m_partBytes(partBytes) {}

protected:
    PartSource open() const override;
    void split(SheetPart& part, SheetRows& rows) const override;

private:
    InputFile m_file;
    QString m_encoding;
    std::size_t m_partBytes;
};

} // namespace wayglass
