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
        const auto numbers = [&files](const QString& priors, const QString& series) {
            runProgram({"export", "crabs", "--set", "table.priors=" + priors, "--plot", "reliability", "-o",
                        files.path("r.csv")});
            std::vector<double> values;
            for (const QString& line : QString(contentsOf(files.path("r.csv"))).split('\n').filter(series)) {
                values.push_back(line.section(',', 3, 3).toDouble());
            }
            return values;
        };
        QCOMPARE(numbers("[1,20]", ":count"), numbers("null", ":count"));
        // The first bin holds one class alone, so its rows weigh alike however little they weigh.
        CHECK_NEAR(numbers("[1,20]", "interval").at(1), numbers("null", "interval").at(1), 1e-9);
    }
};

PLAB_SUITE(ReliabilityTest)

}  // namespace plab::testing

#include "reliability_test.moc"
