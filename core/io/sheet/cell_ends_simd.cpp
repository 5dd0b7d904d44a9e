#include "core/io/sheet/cell_ends.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/io/sheet/cell_ends_simd.cpp"
// Wider instruction sets would gain nothing here and slow the build.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4 | HWY_AVX3 | HWY_AVX3_DL | HWY_AVX3_ZEN4 | HWY_AVX3_SPR)
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace wayglass::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void markWholeWords(const std::uint8_t* bytes, std::size_t words, std::uint8_t separator, std::uint64_t* marks) {
    const hn::CappedTag<std::uint8_t, 64> tag;
    const auto first = hn::Set(tag, separator);
    const auto second = hn::Set(tag, separator == ' ' ? '\t' : separator);
    const auto lineFeed = hn::Set(tag, '\n');
    const auto carriageReturn = hn::Set(tag, '\r');
    for (std::size_t word = 0; word < words; ++word) {
        std::uint64_t found = 0;
        for (std::size_t lane = 0; lane < 64; lane += hn::Lanes(tag)) {
            const auto text = hn::LoadU(tag, bytes + word * 64 + lane);
            std::uint64_t bits = 0;
            hn::StoreMaskBits(tag,
                              hn::Or(hn::Or(hn::Eq(text, first), hn::Eq(text, second)),
                                     hn::Or(hn::Eq(text, lineFeed), hn::Eq(text, carriageReturn))),
                              reinterpret_cast<std::uint8_t*>(&bits));
            found |= bits << lane;
        }
        marks[word] = found;
    }
}

} // namespace wayglass::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayglass {

HWY_EXPORT(markWholeWords);

void markCellEnds(std::string_view text, char separator, std::vector<std::uint64_t>& marks) {
    const std::size_t words = text.size() / 64;
    marks.resize(words + 1);
    HWY_DYNAMIC_DISPATCH(markWholeWords)
    (reinterpret_cast<const std::uint8_t*>(text.data()), words, std::uint8_t(separator), marks.data());
    marks.back() = std::uint64_t{1} << (text.size() % 64);
    for (std::size_t position = words * 64; position < text.size(); ++position)
        marks.back() |= std::uint64_t(endsCell(text[position], separator)) << (position % 64);
}

} // namespace wayglass
#endif
