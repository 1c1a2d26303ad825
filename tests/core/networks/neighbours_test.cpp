#include "core/base/spare_threads.h"
#include "core/networks/knn/neighbour_search.h"
#include "tests/reference/neighbour_votes.h"
#include "tests/support/dice.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class NeighboursTest : public QObject {
    Q_OBJECT

private slots:
    /// Whole numbers give many ties, and the far points are beyond single precision.
    void bothSearchesGiveTheVotesOfTheDefinition() {
        Dice dice(3);
        for (const auto& [inputs, isWhole] :
             {std::pair<Index, bool>{2, false}, {3, true}, {9, true}, {40, false}}) {
            const auto number = [&dice, whole = isWhole] {
                return whole ? std::round(dice.real(-2, 2)) : dice.real(-2, 2);
            };
            std::vector<std::uint8_t> labels(1003);
            std::fill(labels.begin() + 400, labels.end(), 1);
            const auto data = std::make_shared<const TrainingSet>(Matrix::NullaryExpr(inputs, 1003, number),
                                                                  labels, Matrix::Identity(2, 2));
            Matrix points = data->standardiser.apply(Matrix::NullaryExpr(inputs, 300, number));
            points.rightCols(20) *= 5000;
            for (const Index k : {1, 7, 260, 1003}) {
                for (const auto makeSearch : {searchInTree, searchByScanning}) {
                    const Matrix outputs = makeSearch(data, k, neverCancel)->meanTargets(points);
                    for (Index n = 0; n < points.cols(); ++n) {
                        CHECK_NEAR(outputs(1, n), voteByDefinition(*data, points.col(n), k), 1e-12);
                    }
                }
            }
        }
    }

    void aPredictionIsTheSameWithOtherCoresAsWithout() {
        const Scene scene = finishedScene(
            example("twonorm", {"training.samples=300",
                                "networks=[{'kind': 'knn'}, {'kind': 'parzen'}, {'kind': 'mlp'}, {'kind': "
                                "'ensemble', 'of': 'Parzen', 'members': 2}]"}));
        for (const NetworkState& network : scene.networks) {
            Matrix alone;
            runOnSpareThread([&] { alone = network.predictor()(scene.truth->points().inputs); }).wait();
            QVERIFY(network.predictor()(scene.truth->points().inputs) == alone);
        }
    }

    void whatABlockThrowsReachesTheThreadThatSharedIt() {
        for (const Index failing : {0, 1, 499}) {
            const auto visit = [failing](Index first, Index /*count*/) {
                if (first == 2 * failing) {
                    throw InputError("This block fails");
                }
            };
            QCOMPARE(errorFrom([&] { forEachBlockOnAllCores(1000, 2, visit); }), "This block fails");
        }
    }
};

PLAB_SUITE(NeighboursTest)

}  // namespace plab::testing

#include "neighbours_test.moc"
