#include "core/kernels/scaling.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/scaling.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

void scaleAll(const Scaling& scaling, const double* points, std::size_t count, double* scaled) {
    const Scaling own = scaling;  // A vector's store might alias the caller's.
    const auto scale = [&](auto tag, std::size_t first, std::size_t d) HWY_ATTR {
        const auto value = (hn::LoadU(tag, points + first + d) - hn::LoadU(tag, own.means + d)) /
                           hn::LoadU(tag, own.deviations + d);
        const auto limit = hn::Set(tag, own.farthest);
        hn::StoreU(hn::IfThenElse(hn::Abs(value) > limit, hn::CopySignToAbs(limit, value), value), tag,
                   scaled + first + d);
    };
    const hn::CappedTag<double, 4> wide;
    for (std::size_t first = 0; first < count * own.inputs; first += own.inputs) {
        std::size_t d = 0;
        for (; d + hn::Lanes(wide) <= own.inputs; d += hn::Lanes(wide)) {
            scale(wide, first, d);
        }
        for (; d < own.inputs; ++d) {
            scale(hn::CappedTag<double, 1>(), first, d);
        }
    }
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(scaleAll);

void scalePoints(const Scaling& scaling, const double* points, std::size_t count, double* scaled) {
    HWY_DYNAMIC_DISPATCH(scaleAll)(scaling, points, count, scaled);
}

}  // namespace plab::kernels
#endif
