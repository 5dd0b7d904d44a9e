#include "core/io/sheet/text_stream.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <QStringDecoder>

#include <uchardet.h>

#include <algorithm>

namespace wayglass {

namespace {

constexpr std::size_t sampledBytes = 1 << 14;
constexpr std::size_t mostWholeBytes = std::size_t{2} << 30;

[[noreturn]] void refuseEncoding() {
    throw Error(
        Tr::tr("This is not text in a known encoding. Save it as CSV in UTF-8, or name its encoding (--encoding)."));
}

bool isAscii(std::string_view bytes) {
    unsigned char bits = 0;
    for (const char byte : bytes)
        bits |= byte;
    return bits < 0x80;
}

bool holdsNul(std::string_view bytes) {
    return bytes.substr(0, 4096).contains('\0');
}

QString encodingOf(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(), uchardet_delete);
    bytes = bytes.substr(0, sampledBytes);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    return QString::fromLatin1(uchardet_get_charset(detector.get()));
}

QStringDecoder decoderFor(const QString& encoding) {
    QStringDecoder decoder(encoding);
    if (!decoder.isValid())
        refuseEncoding();
    return decoder;
}

void decodeFrom(std::size_t position, std::string& text, QStringDecoder& decoder) {
    const QByteArray utf8 = QString(decoder(std::string_view(text).substr(position))).toUtf8();
    text.replace(position, std::string::npos, utf8.constData(), utf8.size());
}

} // namespace

std::size_t lastLineEnd(std::string_view bytes) {
    // A carriage return at the very end may be half of a line end.
    return bytes.substr(0, bytes.size() - (bytes.ends_with('\r') ? 1 : 0)).find_last_of("\r\n") + 1;
}

TextStream::TextStream(const InputFile& file, QString encoding, RecordEnd recordEnd, std::size_t partBytes)
    : m_stream(std::make_shared<InputStream>(file)), m_encoding(std::move(encoding)), m_recordEnd(recordEnd),
      m_partBytes(partBytes) {}

bool TextStream::readMore(std::string& text) {
    const std::size_t before = text.size();
    const bool hasMore = m_stream->readInto(text, m_partBytes);
    const bool isAtStart = std::exchange(m_isAtStart, false);
    if (isAtStart && holdsNul(text)) {
        m_wideDecoder =
            std::make_shared<QStringDecoder>(decoderFor(m_encoding.isEmpty() ? encodingOf(text) : m_encoding));
        m_encoding = "UTF-8";
    }
    if (m_wideDecoder)
        decodeFrom(before, text, *m_wideDecoder);
    if (isAtStart && holdsNul(text))
        refuseEncoding();
    if (isAtStart && text.starts_with("\xEF\xBB\xBF")) {
        text.erase(0, 3);
        m_encoding = "UTF-8";
    }
    return hasMore;
}

void TextStream::next(SheetPart& part) {
    std::string& text = part.text.assign(m_rest);
    std::size_t end = 0;
    do {
        // Formats with tags take several times the bytes of their cells.
        if (text.size() > 4 * longestRowBytes)
            refuseOversizedRow();
        part.isLast = !readMore(text);
        end = part.isLast ? text.size() : m_recordEnd(text);
    } while (end == 0 && !part.isLast);
    m_rest.assign(text, end);
    text.resize(end);
    if (m_encoding.isEmpty() && !isAscii(text)) {
        const auto foreign = std::ranges::find_if(text, [](char byte) { return (byte & 0x80) != 0; });
        const std::size_t lineStart = lastLineEnd({text.begin(), foreign});
        m_encoding =
            QByteArrayView(text).isValidUtf8() ? "UTF-8" : encodingOf(std::string_view(text).substr(lineStart));
        decoderFor(m_encoding);
    }
    part.encoding = m_encoding == "UTF-8" ? QString() : m_encoding;
    part.fraction = part.isLast ? 1 : m_stream->fractionRead();
}

void decodePart(SheetPart& part) {
    if (part.encoding.isEmpty())
        return;
    QStringDecoder decoder = decoderFor(std::exchange(part.encoding, {}));
    decodeFrom(0, part.text, decoder);
}

std::string readWholeText(const InputFile& file, const QString& encoding, const Progress& progress) {
    TextStream stream(file, encoding, [](std::string_view bytes) { return bytes.find_last_of("\n\"/,") + 1; });
    std::string text;
    text.reserve(std::min<std::size_t>(file.size(), mostWholeBytes) + 4096);
    for (SheetPart part; !part.isLast; progress.advance(part.fraction)) {
        if (std::max<std::size_t>(text.size(), file.size()) > mostWholeBytes)
            throw Error(Tr::tr("A file of this format can be 2 GB at most. Split it, or convert it to CSV."));
        stream.next(part);
        decodePart(part);
        text += part.text;
    }
    return text;
}

} // namespace wayglass
