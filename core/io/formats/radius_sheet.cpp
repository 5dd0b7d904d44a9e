#include "core/io/formats/radius_sheet.h"

#include "core/io/values/values.h"

#include <QRegularExpression>

namespace wayglass {

namespace {

bool startsPacket(char firstOfLine) {
    return std::uint8_t(firstOfLine) > ' ';
}

std::size_t lastPacketStart(std::string_view bytes) {
    for (std::size_t position = bytes.size(); position-- > 1;)
        if (bytes[position - 1] == '\n' && startsPacket(bytes[position]))
            return position;
    return 0;
}

struct Packet {
    std::int64_t line = 0;
    std::string_view logged;
    std::string_view user;
    std::string_view device;
    std::string_view calledStation;
    std::string_view nasName;
    std::string_view nasAddress;
    std::string_view status;
    std::string_view eventTime;
    std::string_view timestamp;
    std::string_view delay;
};

/// Undoes the server's \" and \\, and the octal codes that older servers write for other alphabets.
std::string_view unquoted(std::string_view value, SheetRows& rows) {
    if (value.size() < 2 || !value.starts_with('"') || !value.ends_with('"'))
        return value;
    value = value.substr(1, value.size() - 2);
    if (!value.contains('\\'))
        return trimmed(value);
    std::string plain;
    for (std::size_t index = 0; index < value.size(); ++index) {
        const bool isEscaped = value[index] == '\\' && index + 1 < value.size();
        const std::string_view code = value.substr(index + 1, 3);
        if (isEscaped && code.size() == 3 && code.find_first_not_of("01234567") == std::string_view::npos) {
            plain += char((code[0] - '0') * 64 + (code[1] - '0') * 8 + code[2] - '0');
            index += 3;
        } else {
            plain += value[isEscaped ? ++index : index];
        }
    }
    return rows.keep(trimmed(plain));
}

void addAttribute(Packet& packet, std::string_view line, SheetRows& rows) {
    static constexpr auto attributes = std::to_array<std::pair<std::string_view, std::string_view Packet::*>>(
        {{"User-Name", &Packet::user},
         {"Calling-Station-Id", &Packet::device},
         {"Called-Station-Id", &Packet::calledStation},
         {"NAS-Identifier", &Packet::nasName},
         {"NAS-IP-Address", &Packet::nasAddress},
         {"Acct-Status-Type", &Packet::status},
         {"Event-Timestamp", &Packet::eventTime},
         {"Timestamp", &Packet::timestamp},
         {"Acct-Delay-Time", &Packet::delay}});
    const std::size_t equals = line.find('=');
    const std::string_view name = trimmed(line.substr(0, equals));
    for (const auto& [known, member] : attributes)
        if (name == known && equals != std::string_view::npos)
            packet.*member = unquoted(trimmed(line.substr(equals + 1)), rows);
}

void addPacket(const Packet& packet, Flaw flaw, SheetRows& rows) {
    // Accounting-On and -Off are about the controller, not about a client.
    if (packet.line == 0 || packet.status.starts_with("Accounting-"))
        return;
    const auto firstOf = [](std::string_view a, std::string_view b) { return a.empty() ? b : a; };
    // The server's own clock is preferred: it names no zone, and is one clock for all access points.
    std::string_view time = firstOf(packet.timestamp, firstOf(packet.eventTime, packet.logged));
    if (const double sent = numberOrNan(packet.timestamp) - numberOrNan(packet.delay); std::abs(sent) < 1e11)
        time = rows.keep(std::to_string(std::int64_t(sent)));
    rows.addRow(packet.line,
                {packet.user, packet.device, firstOf(packet.calledStation, firstOf(packet.nasName, packet.nasAddress)),
                 time, packet.status},
                flaw);
}

} // namespace

bool looksLikeRadiusDetail(const QString& start) {
    static const QRegularExpression packet(R"(^\s*\S[^\n]*\n([ \t]+[\w-]+ = [^\n]*\n){2})");
    return packet.match(start).hasMatch();
}

Sheet::PartSource RadiusSheet::open() const {
    return std::bind_front(&TextStream::next, TextStream(m_file, m_encoding, lastPacketStart, m_partBytes));
}

void RadiusSheet::split(SheetPart& part, SheetRows& rows) const {
    if (part.index == 0)
        rows.addRow(0, {"User-Name", "Calling-Station-Id", "Called-Station-Id", "Timestamp", "Acct-Status-Type"});
    Packet packet;
    for (std::string_view rest = part.text; !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        ++rows.lineCount;
        if (!line.empty() && startsPacket(line.front()))
            addPacket(std::exchange(packet, {rows.lineCount, trimmed(line)}), Flaw::None, rows);
        else
            addAttribute(packet, line, rows);
    }
    // The server writes the timestamp last, so half of one is what a cut leaves.
    const bool isCutOff = !part.text.ends_with('\n') && packet.timestamp.size() < 10;
    addPacket(packet, isCutOff ? Flaw::CutOff : Flaw::None, rows);
}

} // namespace wayglass
