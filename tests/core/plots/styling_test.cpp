#include <QTest>

#include "core/edits/table_edits.h"
#include "core/experiment/source/source.h"
#include "core/io/documents/documents.h"
#include "core/lessons/own_work.h"
#include "core/live/batches.h"
#include "core/plots/assembly.h"
#include "core/plots/probe.h"
#include "core/plots/styling.h"
#include "tests/support/experiments.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "ui/state/unsaved.h"

namespace plab::testing {

class StylingTest : public QObject {
    Q_OBJECT

private:
    static DocumentContents styledContents() {
        return exampleContents(
            "pair",
            {"training.samples=100", "inputs.0.name=Glucose", "inputs.0.unit=mg/dL", "figure.palette=grey",
             "figure.font_size=8", "figure.hide=shading, samples,grid", "figure.size=85 x 60 mm",
             R"(figure.markers=[{"x": 1.5, "label": "Cut-off"}])", "figure.panels.posteriors.title=Screening",
             "figure.panels.posteriors.x_range=[-9,9]", "figure.panels.posteriors.y_range=[0,2]"});
    }

private slots:
    void namesReachAxesAndTheProbe() {
        const FigureSubject subject = finishedSubject(styledContents());
        QCOMPARE(buildFigure("likelihoods", subject).panels[0].x.title, "Glucose (mg/dL)");
        QCOMPARE(probeAt(subject, Vector::Ones(1)).rows[0].cells[0], "Glucose = 1 mg/dL");
    }

    void theStyleShapesExportsAndLeavesTheScreenAlone() {
        const FigureSubject subject = finishedSubject(styledContents());
        const Panel exported = styledFigure("posteriors", subject).panels[0];
        QCOMPARE(exported.title, "Screening");
        QVERIFY(exported.shades.empty() && !exported.y.grid && exported.y.range == (Interval{0, 2}));
        QCOMPARE(exported.curves[0].xs.front(), -9.0);
        for (const std::string& name :
             {std::string("Cut-off"), subject.contents.experiment.classes[1].name}) {
            QCOMPARE(std::ranges::count(exported.labels, name, &Label::text), 1);
        }
        const Panel shown = buildFigure("posteriors", subject).panels[0];
        QVERIFY(!shown.shades.empty() && shown.y.grid && shown.title != "Screening");
        QCOMPARE(std::ranges::count(shown.labels, "Cut-off", &Label::text), 1);
    }

    void theStyleIsWorkAndIsSaved() {
        const Scratch files;
        const DocumentContents contents = styledContents();
        saveDocument(contents, files.at("styled.plab"));
        QVERIFY(loadDocument(files.at("styled.plab")) == contents);
        DocumentContents plain = contents;
        plain.figure = {};
        QVERIFY(!holdsSameWork(contents, plain, OfferedControls::AreWork));
    }

    void fittedLikelihoodsKeepTheColumnsNames() {
        DocumentContents contents = exampleContents("crabs");
        const std::vector<std::string> columns = columnNames(contents.experiment);
        setName(contents.inputs, 1, {"", "mm"});
        Experiment fitted = contents.experiment;
        fitLikelihoods(fitted);
        changeExperiment(contents, fitted);
        QVERIFY(contents.inputs == (InputNames{{columns[0], ""}, {columns[1], "mm"}}));
    }

    void aBadStyleNamesItsCause() {
        const auto error = [](const std::string& assignment) {
            return errorFrom([&] { exampleContents("pair", {assignment}); });
        };
        CHECK_CONTAINS(error("figure.hide=ticks"), "titles, notes");
        CHECK_CONTAINS(error("figure.panels.posterior.title=A"), "posteriors");
        CHECK_CONTAINS(error("figure.size=8x6mm"), "The width of figure.size");
        CHECK_CONTAINS(error("figure.panels.sum.y_range=[1,0]"), "figure.panels.sum.y_range");
        CHECK_CONTAINS(error(R"(figure.markers=[{"label": "A"}])"), "figure.markers.0.x");
    }
};

PLAB_SUITE(StylingTest)

}  // namespace plab::testing

#include "styling_test.moc"
