#include <QTest>

#include "core/paper/verdicts.h"
#include "tests/support/suite.h"

namespace plab::testing {

class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsFollowFromTheMeasures() {
        const auto verdictWith = [](int wins) {
            Measures larger(21, 0);
            std::fill_n(larger.begin(), wins, 2);
            return findLarger(larger, Measures(21, 1)).verdict;
        };
        CHECK_NEAR(signTest(15, 21), 0.039177, 1e-6);
        QCOMPARE(verdictWith(15), "reproduced");
        QCOMPARE(verdictWith(14), "**not reproduced**: no significant difference");
        QCOMPARE(verdictWith(6), "**not reproduced**: reversed");
    }
};

PLAB_SUITE(VerdictsTest)

}  // namespace plab::testing

#include "verdicts_test.moc"
