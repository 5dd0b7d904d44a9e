#include "core/learn/paragraph_model.h"

#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/learn/paragraph_model_simd.cpp"
// The loops need a fixed width, which these lack.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | HWY_SSE4)
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();

namespace wayglass::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 8>;
using Floats = hn::Vec<Tag>;

constexpr std::size_t lanes = hn::MaxLanes(Tag());
constexpr std::size_t unrolled = 4;
constexpr std::size_t floatsPerCacheLine = 16;
static_assert(ParagraphModel::block % (unrolled * lanes) == 0);

/// The output vectors of the true word and of the negative samples.
using Targets = std::array<float*, mostNegatives + 1>;

/// A few registers' worth of a vector, so that as many chains of additions run side by side.
struct Slice {
    Floats part[unrolled];

    static HWY_INLINE Slice zero() { return {hn::Zero(Tag()), hn::Zero(Tag()), hn::Zero(Tag()), hn::Zero(Tag())}; }

    static HWY_INLINE Slice at(const float* values) {
        Slice slice;
        for (std::size_t index = 0; index < unrolled; ++index)
            slice.part[index] = hn::Load(Tag(), values + index * lanes);
        return slice;
    }

    HWY_INLINE void store(float* values) const {
        for (std::size_t index = 0; index < unrolled; ++index)
            hn::Store(part[index], Tag(), values + index * lanes);
    }

    HWY_INLINE Slice plus(const Slice& other, Floats factor) const {
        Slice sum;
        for (std::size_t index = 0; index < unrolled; ++index)
            sum.part[index] = hn::MulAdd(other.part[index], factor, part[index]);
        return sum;
    }

    HWY_INLINE Floats dot(const Slice& other, Floats sum) const {
        return hn::Add(hn::MulAdd(part[0], other.part[0], hn::MulAdd(part[1], other.part[1], sum)),
                       hn::MulAdd(part[2], other.part[2], hn::Mul(part[3], other.part[3])));
    }
};

HWY_INLINE void drawTargets(ParagraphModel& model, std::uint32_t word, Targets& targets) {
    for (std::size_t index = 0; index <= model.negatives; ++index) {
        targets[index] = model.outputs.data() + (index == 0 ? word : model.drawNegative()) * model.stride;
        for (std::size_t first = 0; first < model.stride; first += floatsPerCacheLine)
            hwy::Prefetch(targets[index] + first);
    }
}

void learn(ParagraphModel& model, std::uint32_t document, std::span<const std::uint32_t> words, float rate) {
    const std::size_t stride = model.stride;
    const std::size_t count = model.negatives + 1;
    float* const own = model.documents.data() + document * stride;
    float* const inputs = model.inputs.data();
    const Floats one = hn::Set(Tag(), 1);
    std::array<Targets, 2> drawn;
    HWY_ALIGN float steps[mostNegatives + 1]{};
    Floats dots[mostNegatives + 1];
    drawTargets(model, words[0], drawn[0]);
    for (std::size_t position = 0; position < words.size(); ++position) {
        const Targets& targets = drawn[position % 2];
        // Drawn a word ahead, so that their vectors are on the way from memory.
        if (position + 1 < words.size())
            drawTargets(model, words[position + 1], drawn[(position + 1) % 2]);
        const auto context = words.first(position).last(std::min(position, model.window - 1));
        const auto hiddenAt = [&](std::size_t first) HWY_ATTR {
            Slice hidden = Slice::at(own + first);
            for (const std::uint32_t word : context)
                hidden = hidden.plus(Slice::at(inputs + word * stride + first), one);
            return hidden;
        };
        for (std::size_t first = 0; first < stride; first += unrolled * lanes) {
            const Slice hidden = hiddenAt(first);
            for (std::size_t index = 0; index < count; ++index)
                dots[index] = hidden.dot(Slice::at(targets[index] + first), first ? dots[index] : hn::Zero(Tag()));
        }
        for (std::size_t first = 0; first < count; first += lanes) {
            Floats logits = hn::Zero(Tag());
            const Floats numbers = hn::Iota(Tag(), first);
            for (std::size_t index = first; index < std::min(count, first + lanes); ++index)
                logits = hn::IfThenElse(hn::Eq(numbers, hn::Set(Tag(), float(index))),
                                        hn::SumOfLanes(Tag(), dots[index]), logits);
            const Floats bounded = hn::Clamp(logits, hn::Set(Tag(), -12), hn::Set(Tag(), 12));
            const Floats predicted = hn::Div(one, hn::Add(one, hn::Exp(Tag(), hn::Neg(bounded))));
            const Floats wanted = hn::IfThenElseZero(hn::Eq(numbers, hn::Zero(Tag())), one);
            hn::Store(hn::Mul(hn::Sub(wanted, predicted), hn::Set(Tag(), rate)), Tag(), steps + first);
        }
        for (std::size_t first = 0; first < stride; first += unrolled * lanes) {
            const Slice hidden = hiddenAt(first);
            Slice change = Slice::zero();
            for (std::size_t index = 0; index < count; ++index) {
                if (index > 0 && targets[index] == targets[0])
                    continue;
                const Floats step = hn::Set(Tag(), steps[index]);
                const Slice output = Slice::at(targets[index] + first);
                change = change.plus(output, step);
                output.plus(hidden, step).store(targets[index] + first);
            }
            Slice::at(own + first).plus(change, one).store(own + first);
            for (const std::uint32_t word : context)
                Slice::at(inputs + word * stride + first).plus(change, one).store(inputs + word * stride + first);
        }
    }
}

} // namespace wayglass::HWY_NAMESPACE

HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayglass {

HWY_EXPORT(learn);

void learnSequence(ParagraphModel& model, std::uint32_t document, std::span<const std::uint32_t> words, float rate) {
    if (!words.empty())
        HWY_DYNAMIC_DISPATCH(learn)(model, document, words, rate);
}

} // namespace wayglass
#endif
