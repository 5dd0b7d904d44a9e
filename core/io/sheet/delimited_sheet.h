#pragma once

#include "core/io/sheet/text_stream.h"

namespace wayglass {

/// Text separated by commas, semicolons, tabs, bars or spaces.
class DelimitedSheet : public Sheet {
public:
    DelimitedSheet(InputFile file, QString encoding, std::size_t partBytes = usualPartBytes);

    bool mayGroupByPoint(const QString& /*number*/) const override { return m_separator == ';'; }

protected:
    PartSource open() const override;
    void split(SheetPart& part, SheetRows& rows) const override;

private:
    InputFile m_file;
    QString m_encoding;
    std::size_t m_partBytes;
    char m_separator = ',';
};

} // namespace wayglass
