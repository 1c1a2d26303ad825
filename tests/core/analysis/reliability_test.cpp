#include <QTest>

#include "tests/support/experiments.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

namespace plab::testing {

class ReliabilityTest : public QObject {
    Q_OBJECT

private slots:
    void reliabilityCountsRowsWhateverTheyWeigh() {
        const Scratch files;
        const auto plotted = [&files](const QString& priors, const QString& series) {
            runProgram({"export", "crabs", "--set", "table.priors=" + priors, "--plot", "reliability", "-o",
                        files.path("r.csv")});
            std::vector<double> values;
            for (const QString& line : QString(contentsOf(files.path("r.csv"))).split('\n').filter(series)) {
                values.push_back(line.section(',', 3, 3).toDouble());
            }
            return values;
        };
        QCOMPARE(plotted("[1,20]", ":count"), plotted("null", ":count"));
        // The first bin holds one class alone, so its rows weigh alike however little they weigh.
        CHECK_NEAR(plotted("[1,20]", "interval").at(1), plotted("null", "interval").at(1), 1e-9);
    }

    void binsOfEqualCountSpreadARareEvent() {
        const Matrix outputs = toPoints({0.01, 0.02, 0.03, 0.03, 0.03, 0.04, 0.05, 0.06});
        const Array weights = Array::Constant(8, 0.125);
        const WeightedPoints points{outputs, weights, toPoints({0, 0, 0, 0, 0, 0, 0, 1}), weights};
        QCOMPARE(reliability(outputs, points, 0).size(), 1U);
        QCOMPARE(reliability(outputs, points, 0, {20}).size(), 2U);
        std::vector<Index> counts;
        std::ranges::transform(reliability(outputs, points, 0, {4, EqualIn::Count}),
                               std::back_inserter(counts), &ReliabilityBin::count);
        QCOMPARE(counts, (std::vector<Index>{2, 3, 1, 2}));
    }
};

PLAB_SUITE(ReliabilityTest)

}  // namespace plab::testing

#include "reliability_test.moc"
