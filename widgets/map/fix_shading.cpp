#include "widgets/map/fix_shading.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace wayglass {

namespace {

/// A high value of those above zero. The very highest, such as a phone left on a desk, would flatten all the rest.
template <class T>
double usualPeak(const std::vector<T>& values, double share) {
    std::vector<T> sample;
    for (std::size_t index = 0; index < values.size(); index += 7)
        if (values[index] > 0)
            sample.push_back(values[index]);
    if (sample.size() < 200)
        return double(std::ranges::max(values));
    const auto peak = sample.begin() + std::ptrdiff_t(share * double(sample.size() - 1));
    std::ranges::nth_element(sample, peak);
    return double(*peak);
}

struct Dab {
    int x;
    int y;
    /// Out of 256.
    std::uint32_t cover;
};

std::vector<Dab> discOf(double radius) {
    std::vector<Dab> dabs;
    const int reach = int(std::lround(radius));
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            if (const double cover = std::min(radius + 0.5 - std::hypot(x, y), 1.0); cover > 0.05)
                dabs.emplace_back(x, y, std::uint32_t(256 * cover));
    return dabs;
}

void blur(std::vector<float>& values, std::ptrdiff_t step) {
    constexpr int reach = 8;
    constexpr double deviation = 2.6;
    const std::vector<float> source = std::exchange(values, std::vector<float>(values.size()));
    for (int offset = -reach; offset <= reach; ++offset) {
        const auto weight = float(std::exp(-offset * offset / (2 * deviation * deviation)));
        const std::ptrdiff_t shift = offset * step;
        for (std::ptrdiff_t index = std::max<std::ptrdiff_t>(0, -shift);
             index < std::ssize(values) - std::max<std::ptrdiff_t>(0, shift); ++index)
            values[index] += weight * source[index + shift];
    }
}

} // namespace

QImage shadeFixes(const FixRaster& raster, std::span<const Ink> inks, double radius, const Theme& theme,
                  const Progress& progress) {
    QImage image(raster.width, raster.height, QImage::Format_ARGB32_Premultiplied);
    const double peak = std::max(usualPeak(raster.counts, 0.995), 8.0);
    const auto levelOf = [&](double count) {
        return std::uint32_t(255 * std::min(std::log(count) / std::log(peak), 1.0));
    };
    std::array<std::uint32_t, 1024> levels{};
    for (std::size_t count = 1; count < levels.size(); ++count)
        levels[count] = levelOf(double(count));
    std::array<QRgb, 256> colors{};
    for (std::size_t index = 0; index < (raster.votes.empty() ? colors.size() : inks.size()); ++index)
        colors[index] = theme.color(raster.votes.empty() ? rampInk(double(index) / 255) : inks[index]).rgb();
    const std::vector<Dab> disc = discOf(radius);
    const int reach = -disc.front().y;
    auto* const pixels = reinterpret_cast<std::uint32_t*>(image.bits());
    const std::ptrdiff_t width = raster.width;
    forEachBatch(raster.height, 64, progress, [&](std::size_t top, std::size_t bottom) {
        // Each pixel first keeps the strongest dab that reaches it, as opacity, level and colour number.
        std::fill(pixels + top * width, pixels + bottom * width, 0);
        for (int y = std::max(int(top) - reach, 0); y < std::min(int(bottom) + reach, raster.height); ++y) {
            for (int x = 0; x < width; ++x) {
                const std::uint32_t count = raster.counts[y * width + x];
                if (count == 0)
                    continue;
                const std::uint32_t level = count < levels.size() ? levels[count] : levelOf(count);
                const std::uint32_t opacity = raster.votes.empty() ? 200 + level * 55 / 255 : 130 + level * 125 / 255;
                const std::uint32_t color = raster.votes.empty() ? level : raster.votes[y * width + x] & 0xFF;
                for (const Dab& dab : disc)
                    if (std::size_t(y + dab.y) - top < bottom - top && unsigned(x + dab.x) < unsigned(width)) {
                        std::uint32_t& pixel = pixels[(y + dab.y) * width + x + dab.x];
                        pixel = std::max(pixel, (opacity * dab.cover >> 8) << 16 | level << 8 | color);
                    }
            }
        }
        for (std::uint32_t& pixel : std::span(pixels + top * width, pixels + bottom * width))
            if (pixel != 0)
                pixel = qPremultiply((colors[pixel & 0xFF] & RGB_MASK) | (pixel >> 16) << 24);
    });
    return image;
}

QImage shadeDensity(const FixRaster& raster, const Theme& theme) {
    std::vector<float> heat(raster.counts.begin(), raster.counts.end());
    blur(heat, 1);
    blur(heat, raster.width);
    // Three powers of ten below the peak are shown.
    const double floor = std::max(usualPeak(heat, 0.999) / 1000, 0.3);
    const double range = std::log1p(std::max(usualPeak(heat, 0.999), 3.0) / floor);
    std::array<QRgb, 256> colors{};
    for (int level = 0; level < 256; ++level)
        colors[level] = qPremultiply(theme.color(heatInk(level / 255.0), std::min(level / 90.0, 0.85)).rgba());
    QImage image(raster.width, raster.height, QImage::Format_ARGB32_Premultiplied);
    std::ranges::transform(heat, reinterpret_cast<QRgb*>(image.bits()), [&](float value) {
        return value > 0 ? colors[std::size_t(255 * std::min(std::log1p(value / floor) / range, 1.0))] : 0;
    });
    return image;
}

} // namespace wayglass
