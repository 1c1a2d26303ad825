#include "core/base/text.h"
#include "core/edits/edits.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"

namespace plab::testing {

class NetworkPlotsTest : public QObject {
    Q_OBJECT

    static FigureSubject subjectOf(const std::string& name, const std::string& network) {
        const DocumentContents contents =
            exampleContents(name, {"training.samples=1000", "networks=[" + network + "]"});
        return {contents, finishedScene(contents.experiment), framingFor(contents)};
    }

    static Array valuesOf(const Curve& curve) { return toPoints(curve.ys).transpose(); }

private slots:
    void theTermsAddUpToTheOutput() {
        for (const char* network : {"{}", R"({"cost": "normalized-likelihood", "hidden": [5, 4]})",
                                    R"({"kind": "rbf"})", R"({"kind": "gmdh"})", R"({"kind": "logistic"})"}) {
            const Figure figure = buildFigure("contributions", subjectOf("pair", network));
            Array sum = 0 * valuesOf(figure.panels[0].curves.back());
            for (const Curve& curve : figure.panels[0].curves) {
                sum += curve.series.empty() ? Array(0 * sum) : valuesOf(curve);
            }
            const Array output = valuesOf(figure.panels.back().curves.back());
            const Array reached = figure.panels.size() == 3 ? Array((output / (1 - output)).log()) : output;
            const Array bias = (reached - sum).segment(sum.size() / 3, sum.size() / 3);
            QVERIFY2(bias.maxCoeff() - bias.minCoeff() < 1e-7 && sum.maxCoeff() - sum.minCoeff() > 0.5,
                     network);
        }
    }

    void theSumLiesOverTheTrueLogOdds() {
        const Panel sum = buildFigure("contributions", subjectOf("pair", "{}")).panels[1];
        const Curve& truth = *std::ranges::find(sum.curves, "true log odds", &Curve::series);
        CHECK_BELOW((valuesOf(truth) - 2 * toPoints(truth.xs).transpose().array()).abs().maxCoeff(), 1e-6);
        const Panel ofThree = buildFigure("contributions", subjectOf("paper-three-class",
                                                                     R"({"cost": "normalized-likelihood"})"))
                                  .panels[1];
        const Figure output =
            buildFigure("posteriors", subjectOf("paper-three-class", R"({"cost": "normalized-likelihood"})"));
        const Curve& last = *std::ranges::find(
            output.panels[0].curves, "MLP:" + example("paper-three-class").classes[2].name, &Curve::series);
        CHECK_BELOW((1 / (1 + (-valuesOf(ofThree.curves.back())).exp()) - valuesOf(last)).abs().maxCoeff(),
                    1e-9);
    }

    void theDiagramShowsEachUnitAndWeightOrSaysWhatItLeavesOut() {
        const Panel whole = buildFigure("network", subjectOf("pair", "{}")).panels[0];
        QCOMPARE(whole.insets.size(), 1U + 24 + 2);
        QCOMPARE(whole.notes.size(), 24U * 3);
        FigureSubject large = subjectOf("pair", R"({"hidden": [100]})");
        for (const int node : {1, 50, 100}) {
            large.contents.view.node = node;
            const Panel part = buildFigure("network", large).panels[0];
            QCOMPARE(std::ranges::count(part.legend, "Only 24 of 100 nodes", &LegendEntry::text), 1);
            QCOMPARE(std::ranges::count(part.insets, node, &Inset::node), 1);
        }
    }

    void aLinkHasItsWeightsSignAndSize() {
        const FigureSubject subject = subjectOf("pair", R"({"kind": "logistic"})");
        const Panel panel = buildFigure("network", subject).panels[0];
        const auto toRight = std::ranges::find_if(
            panel.notes, [](const CurveNote& note) { return note.description.starts_with("x → Right"); });
        QCOMPARE(panel.curves[toRight->curve].stroke.ink.index, Ink::ofSign(1).index);
        QCOMPARE(panel.curves[1 - toRight->curve].stroke.ink.index, Ink::ofSign(-1).index);
        const std::vector<Curve> links = buildFigure("network", subjectOf("pair", "{}")).panels[0].curves;
        CHECK_BELOW(3 * links.front().stroke.width, links.back().stroke.width);
    }

    void everyKindHasADiagramWithOneAndWithTwoInputs() {
        for (const char* name : {"paper-three-class", "two-inputs-xor", "crabs", "sets-of-classes"}) {
            for (const Family& family : families()) {
                if (family.group == FamilyGroup::Own) {
                    continue;
                }
                DocumentContents contents = exampleContents(
                    name, {"training.samples=100", R"(networks=[{"kind": "rbf", "inputs": [0]}])"});
                addNetworkOf(contents.experiment, family);
                contents.view.network = contents.experiment.networks.back().name;
                const Figure figure = buildFigure(
                    "inside", {contents, finishedScene(contents.experiment), framingFor(contents)});
                QVERIFY2(
                    figure.panels[0].curves.size() >= 2 && figure.panels.back().curves.back().ys.size() > 100,
                    family.kind.c_str());
            }
        }
    }

    void estimatedLikelihoodsLieOverTheTrueOnes() {
        const Panel panel =
            buildFigure("likelihoods", subjectOf("pair", R"({"kind": "gaussian"})")).panels[0];
        const auto named = [&panel](const char* series) {
            return valuesOf(*std::ranges::find(panel.curves, series, &Curve::series));
        };
        QCOMPARE(panel.legend.size(), 2U);
        CHECK_BELOW((named("Gaussian:Left") - named("Left")).abs().maxCoeff(), 0.06);
        QVERIFY(buildFigure("likelihoods", subjectOf("pair", R"({"kind": "knn"})")).panels[0].legend.empty());
    }

    void theConfusionMatrixIsByRowsOrPerThousand() {
        const DocumentContents contents = exampleContents(
            "pair", {"networks=[]", "decision.reject_below=0", "classes.0.prior=0.9", "classes.1.prior=0.1"});
        FigureSubject subject{contents, finishedScene(contents.experiment), framingFor(contents)};
        const auto cellsAs = [&subject](ConfusionForm form) {
            subject.contents.view.confusion = form;
            const std::vector<Label> labels = buildFigure("confusion", subject).panels[0].labels;
            return joined({labels[2].text, labels[3].text, labels[4].text, labels[5].text});
        };
        QCOMPARE(cellsAs(ConfusionForm::Rows), "98.2%, 1.8%, 53.9%, 46.1%");
        QCOMPARE(cellsAs(ConfusionForm::PerThousand), "884, 16, 54, 46");
    }
};

PLAB_SUITE(NetworkPlotsTest)

}  // namespace plab::testing

#include "network_plots_test.moc"
