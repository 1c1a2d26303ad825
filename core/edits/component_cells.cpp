#include "core/edits/component_cells.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/text.h"

namespace plab {
namespace {

std::vector<std::string> numbered(const std::string& stem, Index count) {
    std::vector<std::string> names;
    for (Index i = 1; i <= count; ++i) {
        names.push_back(stem + std::to_string(i));
    }
    return names;
}

bool isOneNumber(const ShapeField& field) {
    return field.values.size() == 1;
}

ComponentCells cellsOfProduct(const Independent& product) {
    ComponentCells cells;
    for (const Component& factor : product.factors()) {
        const std::vector<std::string> names = numberNamesOf(factor.shape);
        cells.headings.resize(std::max(cells.headings.size(), names.size()));
        for (std::size_t i = 0; i < names.size(); ++i) {
            std::string& heading = cells.headings[i];
            heading = heading.empty() || heading == names[i] ? names[i] : "…";
        }
    }
    cells.values = Matrix::Constant(product.inputCount(), std::ssize(cells.headings), std::nan(""));
    for (Index row = 0; row < cells.values.rows(); ++row) {
        for (Index column = 0; const ShapeField& field : fieldsOf(product.factors()[row].shape)) {
            if (isOneNumber(field)) {
                cells.values(row, column++) = field.values[0];
            }
        }
    }
    return cells;
}

Independent productFrom(const Independent& old, const Matrix& values) {
    std::vector<Component> factors = old.factors();
    for (Index row = 0; row < values.rows(); ++row) {
        ShapeFields fields = fieldsOf(factors[row].shape);
        for (Index column = 0; ShapeField & field : fields) {
            if (isOneNumber(field)) {
                field.values[0] = values(row, column++);
            }
        }
        factors[row].shape = withFields(factors[row].shape, fields);
    }
    return Independent(std::move(factors));
}

Gaussian gaussianFrom(const Gaussian& old, const Matrix& values) {
    if (!old.full) {
        return {toList(values.col(0)), toList(values.col(1)), old.correlation};
    }
    const Matrix typed = values.rightCols(old.inputCount());
    return Gaussian::withCovariance(
        toList(values.col(0)), (typed.array() == old.full->matrix.array()).select(typed.transpose(), typed));
}

}  // namespace

std::vector<std::string> numberNamesOf(const Shape& factor) {
    std::vector<std::string> names;
    for (const ShapeField& field : fieldsOf(factor)) {
        if (isOneNumber(field)) {
            names.push_back(field.key);
        }
    }
    return names;
}

ComponentCells cellsOf(const Shape& shape) {
    if (const auto* product = std::get_if<Independent>(&shape)) {
        return cellsOfProduct(*product);
    }
    if (const auto* path = std::get_if<Path>(&shape)) {
        return {numbered("x", path->inputCount()), false, path->points().transpose()};
    }
    const auto& gaussian = std::get<Gaussian>(shape);
    ComponentCells cells{gaussian.full ? numbered("cov x", gaussian.inputCount())
                                       : std::vector<std::string>{"sd"}};
    cells.headings.insert(cells.headings.begin(), "mean");
    cells.values.resize(gaussian.inputCount(), std::ssize(cells.headings));
    cells.values << toPoints(gaussian.mean).transpose(),
        gaussian.full ? gaussian.full->matrix : Matrix(toPoints(gaussian.sd).transpose());
    return cells;
}

Shape withCells(const Shape& shape, Index row, Index column, const Matrix& block) {
    ComponentCells cells = cellsOf(shape);
    Matrix& values = cells.values;
    if (!cells.hasRowForEachInput && row + block.rows() > values.rows()) {
        values.conservativeResizeLike(Matrix::Zero(row + block.rows(), values.cols()));
    }
    if (row + block.rows() > values.rows() || column + block.cols() > values.cols()) {
        throw InputError(fmt::format("{} and {} do not fit. From that cell on, there is room for {} and {}",
                                     countText(block.rows(), "row"), countText(block.cols(), "column"),
                                     countText(values.rows() - row, "row"),
                                     countText(values.cols() - column, "column")));
    }
    auto replaced = values.block(row, column, block.rows(), block.cols());
    replaced = block.array().isNaN().select(replaced, block);
    if (const auto* product = std::get_if<Independent>(&shape)) {
        return productFrom(*product, values);
    }
    if (const auto* path = std::get_if<Path>(&shape)) {
        return Path(values.transpose(), path->sd());
    }
    return gaussianFrom(std::get<Gaussian>(shape), values);
}

}  // namespace plab
