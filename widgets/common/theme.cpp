#include "widgets/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyle>

#include <array>

namespace wayglass {

namespace {

const Theme* activeTheme = nullptr;

QStringList fontFamilies() {
    return {"Open Sans", "WenQuanYi Micro Hei"};
}

QPalette paletteOf(const Theme& theme) {
    QPalette palette(theme.panel, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.muted);
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.muted);
    palette.setColor(QPalette::Highlight, theme.tint);
    palette.setColor(QPalette::Accent, theme.accent);
    palette.setColor(QPalette::Link, theme.accent);
    return palette;
}

/// Each ramp changes steadily in lightness, away from the theme's ground.
QColor rampColor(int ramp, int level, bool isDark) {
    static constexpr std::array<std::array<QRgb, 5>, 4> stops{{{0x9CC8E4, 0x4A9BCB, 0x2166AC, 0x33308A, 0x2A0A45},
                                                               {0x28557F, 0x2C8BC0, 0x4CC9CF, 0xC8EE9B, 0xFFFDE0},
                                                               {0xF5BE2E, 0xEE7B36, 0xCC3A66, 0x85188F, 0x1F0F7A},
                                                               {0x5B4BC4, 0xB23FB0, 0xEE5F6C, 0xFCA33C, 0xF6F06B}}};
    const int stop = std::min(level * 4 / 255, 3);
    const double along = level * 4 / 255.0 - stop;
    const auto& colors = stops.at(2 * ramp + (isDark ? 1 : 0));
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(colors[stop]), channel(colors[stop + 1]), along));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

} // namespace

QColor Theme::color(Ink ink, double opacity) const {
    // Hues from Okabe and Ito's and from Tol's palettes for colour-blind readers.
    static constexpr std::array<QRgb, 10> onLight{0x0072B2, 0xD55E00, 0x009E73, 0xE69F00, 0xAA4499,
                                                  0x56B4E9, 0x882255, 0x999933, 0x332288, 0xCC79A7};
    static constexpr std::array<QRgb, 10> onDark{0x3D9BD9, 0xEE7733, 0x2BBF94, 0xF0B429, 0xC86BB8,
                                                 0x88CCEE, 0xE0607E, 0xBBBB44, 0x9A8CF0, 0xE8A8CB};
    const auto& series = isDark ? onDark : onLight;
    QColor found = int(ink) >= 0x100 ? rampColor(int(ink) / 0x100 - 1, int(ink) % 0x100, isDark)
                   : int(ink) >= 0   ? QColor(series.at(int(ink)))
                                   : std::array{accent, alert, QColor(series[3]), muted, faint, text}.at(-1 - int(ink));
    found.setAlphaF(float(opacity));
    return found;
}

const Theme& Theme::light() {
    static const Theme theme{false,    0xF3F5F7, 0xFFFFFF, 0xDCE1E6, 0x1D2630,
                             0x5E6B78, 0xC2CAD2, 0x0B6BA8, 0xDFEDF7, 0xC24A00};
    return theme;
}

const Theme& Theme::dark() {
    static const Theme theme{true,     0x151A20, 0x1E252D, 0x323C47, 0xE4E9EE,
                             0x9AA7B4, 0x4A5663, 0x58ADE6, 0x24405A, 0xF58A4B};
    return theme;
}

const Theme& currentTheme() {
    return activeTheme ? *activeTheme : Theme::light();
}

void applyTheme(const Theme& theme) {
    if (!std::exchange(activeTheme, &theme)) {
        QApplication::setStyle("Fusion");
        QFont font(fontFamilies());
        font.setPixelSize(13);
        QApplication::setFont(font);
    }
    QApplication::setPalette(paletteOf(theme));
}

QString styleSheetOf(const Theme& theme) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, color] : {std::pair{"@window", theme.window},
                                      {"@panel", theme.panel},
                                      {"@border", theme.border},
                                      {"@text", theme.text},
                                      {"@muted", theme.muted},
                                      {"@faint", theme.faint},
                                      {"@accent", theme.accent},
                                      {"@tint", theme.tint},
                                      {"@alert", theme.alert}})
        sheet.replace(name, color.name());
    return sheet;
}

QFont viewFont(int pixels, bool isBold) {
    QFont font(fontFamilies());
    font.setPixelSize(pixels);
    font.setWeight(isBold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    // A ligature would copy out of a PDF as one odd character.
    font.setFeature("liga", 0);
    return font;
}

QIcon iconCalled(const QString& name) {
    return QIcon(":/icons/" + name + ".svg");
}

} // namespace wayglass
