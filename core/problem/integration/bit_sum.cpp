#include "core/problem/integration/integration.h"

namespace plab {
namespace {

/// Every pattern of bits that can occur, with its probability.
class BitSum final : public Integration {
public:
    BitSum(const Problem& problem, const ProgressCallback& onProgress) {
        const Index bits = problem.inputCount();
        const Matrix patterns = Matrix::NullaryExpr(bits, Index{1} << bits, [bits](Index bit, Index pattern) {
            return static_cast<double>((pattern >> (bits - 1 - bit)) & 1);
        });
        const BayesRule rule = problem.at(patterns, onProgress);
        coverPossible(patterns, rule, rule.density());
        bulkDensity = 0;  // No plot has a stretch to shade
    }
};

}  // namespace

std::unique_ptr<Integration> sumOverBits(const Problem& problem, const ProgressCallback& onProgress) {
    return std::ssize(problem.bits()) == problem.inputCount() && problem.inputCount() <= mostSummedBits
               ? std::make_unique<BitSum>(problem, onProgress)
               : nullptr;
}

}  // namespace plab
