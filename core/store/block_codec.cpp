#include "core/store/block_codec.h"

#include "core/base/error.h"
#include "core/base/tr.h"

#include <zstd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <memory>
#include <vector>

namespace wayglass {

namespace {

using Word = std::uint64_t;

constexpr int rawBits = 255;
constexpr int mostDecimals = 9;
/// The header is the power of ten that values were scaled by, and the bytes kept of each difference.
constexpr int headerBytes = 2;

constexpr std::int64_t powerOfTen(int exponent) {
    return exponent == 0 ? 1 : 10 * powerOfTen(exponent - 1);
}

/// Turns values into integers with as few digits as lose nothing, and returns the power of ten that took.
template <class T>
int toWords(std::span<const T> values, std::vector<Word>& words) {
    if constexpr (std::is_same_v<T, double>) {
        for (int decimals = 0; decimals <= mostDecimals; ++decimals) {
            const auto scale = double(powerOfTen(decimals));
            Word* word = words.data();
            if (std::ranges::all_of(values, [&](double value) {
                    if (!(std::abs(value) < 1e9))
                        return false;
                    const auto scaled = std::int64_t(value * scale + std::copysign(0.5, value));
                    *word++ = Word(scaled);
                    return double(scaled) / scale == value;
                }))
                return decimals;
        }
        std::ranges::transform(values, words.begin(), [](double value) { return std::bit_cast<Word>(value); });
        return rawBits;
    } else {
        constexpr std::int64_t million = powerOfTen(6);
        const bool wholeSeconds =
            std::ranges::all_of(values, [](T value) { return std::int64_t(value) % million == 0; });
        std::ranges::transform(values, words.begin(),
                               [=](T value) { return Word(wholeSeconds ? std::int64_t(value) / million : value); });
        return wholeSeconds ? 6 : 0;
    }
}

/// With the width known, the loop over planes unrolls.
template <class T, std::size_t width>
void fromPlanes(const std::uint8_t* planes, int exponent, std::span<T> values) {
    const std::int64_t scale = exponent == rawBits ? 1 : powerOfTen(exponent);
    Word word = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        Word zigzag = 0;
        for (std::size_t plane = 0; plane < width; ++plane)
            zigzag |= Word(planes[plane * values.size() + index]) << (8 * plane);
        word += (zigzag >> 1) ^ (0 - (zigzag & 1));
        if constexpr (std::is_same_v<T, double>)
            values[index] =
                exponent == rawBits ? std::bit_cast<double>(word) : double(std::int64_t(word)) / double(scale);
        else
            values[index] = T(word * Word(scale));
    }
}

} // namespace

void failAsDamaged() {
    throw Error(Tr::tr("The project file is damaged."));
}

template <class T>
QByteArray encodeBlock(std::span<const T> values) {
    const std::size_t count = values.size();
    std::vector<Word> words(count);
    const int exponent = toWords(values, words);
    Word previous = 0;
    Word usedBits = 1;
    for (Word& word : words) {
        const Word difference = word - std::exchange(previous, word);
        word = (difference << 1) ^ Word(std::int64_t(difference) >> 63);
        usedBits |= word;
    }
    const std::size_t width = (std::bit_width(usedBits) + 7) / 8;
    std::vector<std::uint8_t> planes(count * width);
    for (std::size_t plane = 0; plane < width; ++plane)
        std::ranges::transform(words, planes.data() + plane * count,
                               [=](Word word) { return std::uint8_t(word >> (8 * plane)); });

    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    QByteArray block(qsizetype(headerBytes + ZSTD_compressBound(planes.size())), Qt::Uninitialized);
    block[0] = char(exponent);
    block[1] = char(width);
    const std::size_t size = ZSTD_compress2(context.get(), block.data() + headerBytes, block.size() - headerBytes,
                                            planes.data(), planes.size());
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    return block.first(qsizetype(headerBytes + size));
}

template <class T>
void decodeBlock(QByteArrayView block, std::span<T> values) {
    if (block.size() < headerBytes)
        failAsDamaged();
    const int exponent = std::uint8_t(block[0]);
    const std::size_t width = std::uint8_t(block[1]);
    const std::size_t count = values.size();
    if (width < 1 || width > sizeof(Word) || (exponent > mostDecimals && exponent != rawBits))
        failAsDamaged();
    thread_local std::vector<std::uint8_t> planes;
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    planes.resize(std::max(planes.size(), count * width));
    if (ZSTD_decompressDCtx(context.get(), planes.data(), count * width, block.data() + headerBytes,
                            block.size() - headerBytes) != count * width)
        failAsDamaged();
    static constexpr std::array byWidth{fromPlanes<T, 1>, fromPlanes<T, 2>, fromPlanes<T, 3>, fromPlanes<T, 4>,
                                        fromPlanes<T, 5>, fromPlanes<T, 6>, fromPlanes<T, 7>, fromPlanes<T, 8>};
    byWidth[width - 1](planes.data(), exponent, values);
}

template QByteArray encodeBlock(std::span<const std::int64_t>);
template QByteArray encodeBlock(std::span<const std::uint32_t>);
template QByteArray encodeBlock(std::span<const double>);
template void decodeBlock(QByteArrayView, std::span<std::int64_t>);
template void decodeBlock(QByteArrayView, std::span<std::uint32_t>);
template void decodeBlock(QByteArrayView, std::span<double>);

} // namespace wayglass
