#include "core/edits/sketches.h"
#include "core/io/reports/figure_csv.h"
#include "core/plots/assembly.h"
#include "core/plots/catalogue.h"
#include "core/problem/component.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class SketchesTest : public QObject {
    Q_OBJECT

private slots:
    void aDrawnTriangleHasItsClosedForms() {
        const Shape triangle = Drawn({0, 4}, {0, 7, 0});
        CHECK_NEAR(std::exp(logDensity(triangle, 1)), 0.25, 1e-15);
        CHECK_NEAR(cumulative(triangle, 1), 0.125, 1e-15);
        CHECK_NEAR(quantile(triangle, 0.875), 3, 1e-14);
        // Two triangles that overlap by half: each loses the tip beyond their crossing.
        CHECK_NEAR(valueOf(bayesScores(experimentOf({{{triangle}}, {{Drawn({2, 6}, {0, 1, 0})}}})).error),
                   0.125, 1e-6);
    }

    void quantilesInvertTheDistributionAcrossGapsAndPlateaus() {
        const Shape shape = Drawn({-3, 9}, {0, 0, 2, 2, 0, 0, 5, 1e-9, 1, 0, 0});
        for (int i = 1; i < 1000; ++i) {
            CHECK_NEAR(cumulative(shape, quantile(shape, i / 1000.0)), i / 1000.0, 1e-13);
        }
    }

    void aStrokeReplacesOnlyWhatItPassesOver() {
        DocumentContents contents{
            {experimentOf({{{Drawn({0, 4}, {1, 1})}}, {{Gaussian{}}}}), {.drawing = "C0"}}};
        drawLikelihood(contents, {{1, 0.75}, {2, 0.75}});
        const Shape& shape = ownProblem(contents.experiment).likelihoods[0][0].shape;
        CHECK_NEAR(std::exp(logDensity(shape, 1.5) - logDensity(shape, 3)), 3, 1e-9);
        CHECK_NEAR(cumulative(shape, 4), 1, 1e-15);
        QVERIFY(parseDocument(documentText(contents)) == contents);
    }

    void aGuessIsScoredOnWhatWasSketched() {
        DocumentContents contents = exampleContents("pair");
        const TruthPtr truth = truthOf(contents.experiment);
        drawGuess(contents, {{-1, 0.5}, {1, 0.5}});
        CHECK_NEAR(valueOf(guessScores(contents, *truth)->squaredError), 0.5, 1e-9);
        PenStroke exact;
        for (int i = -60; i <= 60; ++i) {
            exact.push_back({i / 10.0, 1 / (1 + std::exp(-i / 5.0))});
        }
        drawGuess(contents, exact);
        CHECK_BELOW(valueOf(guessScores(contents, *truth)->posteriorRms), 1e-3);
        QVERIFY(parseDocument(documentText(contents)) == contents);
    }

    void noPlotGivesAHiddenTruthAway() {
        for (const char* name : {"noisy-labels", "two-sensors"}) {
            const FigureSubject subject =
                finishedSubject(exampleContents(name, {"view.truth=false", "training.samples=300"}), true);
            for (const PlotInfo& info : plotCatalogue()) {
                const QString csv = QString::fromStdString(figureCsv(buildFigure(info.id, subject)));
                for (const char* series :
                     {",true:", ",true given", ",Bayes", ",taught", ",floor", ",True posteriors"}) {
                    QVERIFY2(!csv.contains(series), (info.id + series).c_str());
                }
            }
        }
    }
};

PLAB_SUITE(SketchesTest)

}  // namespace plab::testing

#include "sketches_test.moc"
