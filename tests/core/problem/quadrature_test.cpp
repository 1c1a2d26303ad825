#include <QTest>

#include <numbers>

#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class QuadratureTest : public QObject {
    Q_OBJECT

private slots:
    /// The posterior runs evenly over 0 … 1, so the squared error is ∫ 2p(1 − p) and the log loss ∫ −2p log
    /// p.
    void interlockingCombsAreIntegratedToothByTooth() {
        std::vector<double> even(limits::drawnHeights);
        std::vector<double> odd(limits::drawnHeights);
        for (std::size_t i = 0; i < even.size(); ++i) {
            (i % 2 == 0 ? even : odd)[i] = 1;
        }
        const Scores bayes = bayesScores(experimentOf({{{Drawn({0, 4}, even)}}, {{Drawn({0, 4}, odd)}}}));
        CHECK_NEAR(valueOf(bayes.squaredError), 1.0 / 3, 1e-4);
        CHECK_NEAR(valueOf(bayes.logLoss), 0.5, 2e-4);
    }

    /// An output that is wrong by 1 within `reach` of a spike, where the wide class has the mass.
    void theGroundBesideANarrowClassIsIntegratedAtEveryScale() {
        const TruthPtr truth = truthOf(experimentOf({{{Gaussian{0, 1}}}, {{Gaussian{0.3, 1e-6}}}}));
        const WeightedPoints& points = truth->points();
        for (const double reach : {1e-4, 1e-3, 1e-2}) {
            const Array bump = (-((points.inputs.row(0).array() - 0.3) / reach).square()).exp();
            const double wide = (points.weights * bump * points.targets.row(0).transpose().array()).sum();
            CHECK_NEAR(wide / (0.5 * reach * std::exp(-0.045) / std::numbers::sqrt2), 1, 0.002);
        }
    }
};

PLAB_SUITE(QuadratureTest)

}  // namespace plab::testing

#include "quadrature_test.moc"
