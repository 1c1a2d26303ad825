#include "core/kernels/strokes.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/strokes.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Reals = hn::CappedTag<float, 8>;
using Words = hn::RebindToSigned<Reals>;
constexpr int pixelsAtOnce = hn::MaxLanes(Reals());

// A vector of pixels that would pass the right edge moves to the left.

HWY_INLINE void cover(const Canvas canvas, const Dash dash, float reach) {
    const Reals tag;
    const float dx = dash.toX - dash.fromX;
    const float dy = dash.toY - dash.fromY;
    const auto perSquare = hn::Set(tag, 1 / std::max(dx * dx + dy * dy, 1e-9F));
    const auto one = hn::Set(tag, 1);
    for (int wanted = dash.left; wanted <= dash.right; wanted += pixelsAtOnce) {
        const int x = std::min(wanted, canvas.width - pixelsAtOnce);
        const auto isInside = hn::AndNot(hn::FirstN(tag, wanted - x),
                                         hn::FirstN(tag, std::min(dash.right + 1 - x, pixelsAtOnce)));
        const auto across = hn::Iota(tag, 0) + hn::Set(tag, static_cast<float>(x) + 0.5F - dash.fromX);
        for (int y = dash.top; y <= dash.bottom; ++y) {
            const auto down = hn::Set(tag, static_cast<float>(y) + 0.5F - dash.fromY);
            const auto along =
                hn::Clamp(hn::MulAdd(across, hn::Set(tag, dx), down * hn::Set(tag, dy)) * perSquare,
                          hn::Zero(tag), one);
            const auto offX = hn::NegMulAdd(along, hn::Set(tag, dx), across);
            const auto offY = hn::NegMulAdd(along, hn::Set(tag, dy), down);
            const auto amount =
                hn::Min(hn::Set(tag, reach) - hn::Sqrt(hn::MulAdd(offX, offX, offY * offY)), one);
            float* const kept = canvas.coverage + static_cast<std::ptrdiff_t>(y) * canvas.width + x;
            hn::StoreU(hn::Max(hn::LoadU(tag, kept), hn::IfThenElseZero(isInside, amount)), tag, kept);
        }
    }
}

template <int Shift>
HWY_INLINE hn::Vec<Words> mixedChannel(hn::Vec<Words> old, std::uint32_t argb, hn::Vec<Reals> fraction) {
    const auto under = hn::ConvertTo(Reals(), hn::ShiftRight<Shift>(old) & hn::Set(Words(), 255));
    const auto over = hn::Set(Reals(), static_cast<float>(argb >> Shift & 255U));
    return hn::ShiftLeft<Shift>(hn::NearestInt(hn::MulAdd(over - under, fraction, under)));
}

HWY_INLINE void blend(const Canvas canvas, const Dash dash, std::uint32_t argb) {
    const Reals tag;
    const auto opacity = hn::Set(tag, static_cast<float>(argb >> 24) / 255);
    for (int wanted = dash.left; wanted <= dash.right; wanted += pixelsAtOnce) {
        const int x = std::min(wanted, canvas.width - pixelsAtOnce);
        for (int y = dash.top; y <= dash.bottom; ++y) {
            const std::ptrdiff_t at = static_cast<std::ptrdiff_t>(y) * canvas.width + x;
            const auto fraction = hn::LoadU(tag, canvas.coverage + at) * opacity;
            hn::StoreU(hn::Zero(tag), tag, canvas.coverage + at);
            if (hn::AllFalse(tag, fraction > hn::Zero(tag))) {
                continue;
            }
            auto* const pixels = reinterpret_cast<std::int32_t*>(canvas.pixels + at);
            const auto old = hn::LoadU(Words(), pixels);
            hn::StoreU(hn::Set(Words(), ~0xFFFFFF) | mixedChannel<16>(old, argb, fraction) |
                           mixedChannel<8>(old, argb, fraction) | mixedChannel<0>(old, argb, fraction),
                       Words(), pixels);
        }
    }
}

void paintAll(const Canvas& canvas, std::span<const Dash> dashes, float radius, std::uint32_t argb) {
    for (const Dash& dash : dashes) {
        cover(canvas, dash, radius + 0.5F);
    }
    for (const Dash& dash : dashes) {
        blend(canvas, dash, argb);
    }
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(paintAll);

void paintDashes(const Canvas& canvas, std::span<const Dash> dashes, float radius, std::uint32_t argb) {
    HWY_DYNAMIC_DISPATCH(paintAll)(canvas, dashes, radius, argb);
}

}  // namespace plab::kernels
#endif
