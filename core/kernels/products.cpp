#include "core/kernels/products.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/kernels/products.cpp"
#include <hwy/foreach_target.h>  // Must come before any other header of Highway's
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace plab::kernels::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// A tile of the result stays in twelve registers while a strip of the left matrix goes by, as Goto and van de
// Geijn (2008) describe.
constexpr std::size_t tileVectors = 3;
constexpr std::size_t tileColumns = 4;
constexpr std::size_t stripDepth = 256;

template <class Number>
struct Tiling {
    using Tag = hn::CappedTag<Number, 64 / sizeof(Number)>;
    static constexpr std::size_t lanes = hn::MaxLanes(Tag());
    static constexpr std::size_t rows = tileVectors * lanes;

    /// The part of the product that the strip is for.
    struct Part {
        std::size_t firstRow;
        std::size_t rowCount;
        std::size_t firstDepth;
        std::size_t depth;
    };
};

/// Copies part of the left matrix, so that a tile reads it in order. Missing rows become 0.
template <class Number>
void packStrip(const Strided<Number>& left, const typename Tiling<Number>::Part& part, Number* strip) {
    constexpr std::size_t rows = Tiling<Number>::rows;
    for (std::size_t k = 0; k < part.depth; ++k) {
        const Number* column =
            left.data + part.firstRow * left.rowStep + (part.firstDepth + k) * left.columnStep;
        if (left.rowStep == 1 && part.rowCount == rows) {
            std::copy_n(column, rows, strip + k * rows);
            continue;
        }
        for (std::size_t i = 0; i < rows; ++i) {
            strip[k * rows + i] = i < part.rowCount ? column[i * left.rowStep] : 0;
        }
    }
}

template <class Number>
HWY_INLINE void multiplyTile(const Product<Number>& product, const typename Tiling<Number>::Part& part,
                             const Number* strip, std::size_t firstColumn) {
    using Tag = typename Tiling<Number>::Tag;
    constexpr std::size_t lanes = Tiling<Number>::lanes;
    constexpr std::size_t rows = Tiling<Number>::rows;
    const Strided<Number>& right = product.right;
    const std::size_t columns = std::min(tileColumns, product.columns - firstColumn);
    std::array<const Number*, tileColumns> factors{};
    // NOLINTNEXTLINE(*-avoid-c-arrays): on Arm, std::array cannot construct vectors.
    hn::Vec<Tag> sums[tileVectors * tileColumns];
#pragma GCC unroll 4
    for (std::size_t j = 0; j < tileColumns; ++j) {
        // A tile at the edge repeats its last column.
        factors[j] = right.data + part.firstDepth * right.rowStep +
                     (firstColumn + std::min(j, columns - 1)) * right.columnStep;
        sums[3 * j] = sums[3 * j + 1] = sums[3 * j + 2] = hn::Zero(Tag());
    }
    for (std::size_t k = 0; k < part.depth; ++k) {
        const auto top = hn::Load(Tag(), strip + k * rows);
        const auto middle = hn::Load(Tag(), strip + k * rows + lanes);
        const auto bottom = hn::Load(Tag(), strip + k * rows + 2 * lanes);
#pragma GCC unroll 4
        for (std::size_t j = 0; j < tileColumns; ++j) {
            const auto factor = hn::Set(Tag(), factors[j][k * right.rowStep]);
            sums[3 * j] = hn::MulAdd(top, factor, sums[3 * j]);
            sums[3 * j + 1] = hn::MulAdd(middle, factor, sums[3 * j + 1]);
            sums[3 * j + 2] = hn::MulAdd(bottom, factor, sums[3 * j + 2]);
        }
    }
    const bool adds = product.adds || part.firstDepth > 0;
    Number* const corner = product.result + part.firstRow + firstColumn * product.resultStep;
    if (part.rowCount == rows && columns == tileColumns) {
#pragma GCC unroll 12
        for (std::size_t i = 0; i < tileVectors * tileColumns; ++i) {
            Number* const place = corner + i / tileVectors * product.resultStep + i % tileVectors * lanes;
            hn::StoreU(adds ? sums[i] + hn::LoadU(Tag(), place) : sums[i], Tag(), place);
        }
        return;
    }
    std::array<Number, rows * tileColumns> whole{};
#pragma GCC unroll 12
    for (std::size_t i = 0; i < tileVectors * tileColumns; ++i) {
        hn::StoreU(sums[i], Tag(), whole.data() + i * lanes);
    }
    for (std::size_t j = 0; j < columns; ++j) {
        for (std::size_t i = 0; i < part.rowCount; ++i) {
            Number& place = corner[i + j * product.resultStep];
            place = adds ? place + whole[i + j * rows] : whole[i + j * rows];
        }
    }
}

template <class Number>
void multiplyInTiles(const Product<Number>& product) {
    constexpr std::size_t rows = Tiling<Number>::rows;
    alignas(64) std::array<Number, rows * stripDepth>
        strip;  // NOLINT(*-member-init): it is packed before use.
    // A product of no depth takes one turn too, which writes its zeros.
    for (std::size_t depth = 0; depth == 0 || depth < product.depth; depth += stripDepth) {
        for (std::size_t row = 0; row < product.rows; row += rows) {
            const typename Tiling<Number>::Part part{row, std::min(rows, product.rows - row), depth,
                                                     std::min(stripDepth, product.depth - depth)};
            packStrip(product.left, part, strip.data());
            for (std::size_t column = 0; column < product.columns; column += tileColumns) {
                multiplyTile(product, part, strip.data(), column);
            }
        }
    }
}

void multiplyDoubles(const Product<double>& product) {
    multiplyInTiles(product);
}

void multiplyFloats(const Product<float>& product) {
    multiplyInTiles(product);
}

}  // namespace plab::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace plab::kernels {

HWY_EXPORT(multiplyDoubles);
HWY_EXPORT(multiplyFloats);

void multiply(const Product<double>& product) {
    HWY_DYNAMIC_DISPATCH(multiplyDoubles)(product);
}

void multiply(const Product<float>& product) {
    HWY_DYNAMIC_DISPATCH(multiplyFloats)(product);
}

}  // namespace plab::kernels
#endif
