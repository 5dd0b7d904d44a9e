#pragma once

#include "core/io/sheet/input_file.h"
#include "core/io/sheet/sheet.h"

class QStringDecoder;

namespace wayglass {

/// Small enough that a part and its cells stay in the processor's cache.
inline constexpr std::size_t usualPartBytes = 1 << 18;

/// Where the last whole record in some bytes ends; 0 if none does.
using RecordEnd = std::size_t (*)(std::string_view bytes);

std::size_t lastLineEnd(std::string_view bytes);

/// Cuts a text file into parts of whole records.
class TextStream {
public:
    /// Without an `encoding`, text that is not UTF-8 is read as whatever uchardet names.
    TextStream(const InputFile& file, QString encoding, RecordEnd recordEnd = lastLineEnd,
               std::size_t partBytes = usualPartBytes);

    void next(SheetPart& part);

private:
    bool readMore(std::string& text);

    std::shared_ptr<InputStream> m_stream;
    /// Empty while all so far is ASCII.
    QString m_encoding;
    /// For UTF-16 and the like, whose line ends cannot be found until they are decoded.
    std::shared_ptr<QStringDecoder> m_wideDecoder;
    RecordEnd m_recordEnd;
    std::size_t m_partBytes;
    std::string m_rest;
    bool m_isAtStart = true;
};

/// Turns a part's text into UTF-8.
void decodePart(SheetPart& part);

/// All of a file as UTF-8, for the formats that are parsed whole.
std::string readWholeText(const InputFile& file, const QString& encoding, const Progress& progress);

} // namespace wayglass
