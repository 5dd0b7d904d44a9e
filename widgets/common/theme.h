#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

#include <algorithm>

namespace wayglass {

/// A colour by its meaning, so that a view can be painted in any theme. Values from 0 are the series palette.
enum class Ink : int { Accent = -1, Alert = -2, Caution = -3, Muted = -4, Faint = -5, Text = -6 };

constexpr Ink seriesInk(std::size_t index) {
    return Ink(index % 10);
}

/// From little at 0 to much at 1.
constexpr Ink rampInk(double level) {
    return Ink(0x100 + int(std::clamp(level, 0.0, 1.0) * 255));
}

/// The same in warm hues, which also tell ordered classes apart.
constexpr Ink heatInk(double level) {
    return Ink(int(rampInk(level)) + 0x100);
}

/// The spacing scale, in pixels.
inline constexpr int smallGap = 4;
inline constexpr int gap = 8;
inline constexpr int wideGap = 12;
/// The panel at the side of a page.
inline constexpr int sideWidth = 288;

struct Theme {
    bool isDark = false;
    QColor window;
    QColor panel;
    QColor border;
    QColor text;
    QColor muted;
    QColor faint;
    QColor accent;
    QColor tint;
    QColor alert;

    QColor color(Ink ink, double opacity = 1) const;

    static const Theme& light();
    static const Theme& dark();
};

/// The window's theme. Figures always take the light one.
const Theme& currentTheme();
void applyTheme(const Theme& theme);
/// For the main window. On the application, it would restyle a page anew each time a part of it is put into a layout.
QString styleSheetOf(const Theme& theme);

/// Sized in pixels and unhinted, so that text is laid out alike on the screen and on paper. 10 px is 7.5 pt.
QFont viewFont(int pixels = 11, bool isBold = false);

/// From resources/icons, in a grey that suits both themes.
QIcon iconCalled(const QString& name);

} // namespace wayglass
