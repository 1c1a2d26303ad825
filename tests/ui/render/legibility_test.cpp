#include <QTest>

#include "core/io/documents/assignments.h"
#include "core/live/batches.h"
#include "core/plots/catalogue.h"
#include "core/plots/styling.h"
#include "core/sweeps/sweep_planning.h"
#include "tests/support/experiments.h"
#include "tests/support/suite.h"
#include "ui/render/figure_painter.h"
#include "ui/render/layout/legend.h"

namespace plab::testing {

class LegibilityTest : public QObject {
    Q_OBJECT

private:
    static QString faultsOf(const Figure& figure, QSizeF size, const std::string& what) {
        const FigureLayout layout =
            FigurePainter().layOut(figure, size, {.isGrey = figure.palette == Palette::Grey});
        QStringList faults;
        std::vector<PlacedText> texts;
        for (std::size_t i = 0; i < layout.size(); ++i) {
            std::ranges::copy(layout[i].texts, std::back_inserter(texts));
            const Axis& y = figure.panels[i].y;
            if (!y.title.empty() && !y.isSymbol &&
                std::ranges::none_of(layout[i].texts, &PlacedText::isTurned)) {
                faults.append("no y label");
            }
        }
        for (std::size_t i = 0; i < texts.size(); ++i) {
            const QRectF box = texts[i].box.adjusted(0.1, 0.1, -0.1, -0.1);
            if (!box.isEmpty() && !QRectF(QPointF(), size).contains(box)) {
                faults.append("cut: " + texts[i].text);
            }
            for (std::size_t other = 0; other < i; ++other) {
                if (box.intersects(texts[other].box)) {
                    faults.append(texts[i].text + " on " + texts[other].text);
                }
            }
        }
        return faults.isEmpty() ? QString()
                                : QString("%1 at %2: %3\n")
                                      .arg(what.c_str())
                                      .arg(size.width())
                                      .arg(faults.mid(0, 3).join("; "));
    }

    static DocumentContents withLongNames(DocumentContents contents) {
        Experiment named = contents.experiment;
        for (int i = 0; NetworkSpec & network : named.networks) {
            network.name = "Multilayer perceptron for the screening study, version " + std::to_string(++i);
        }
        for (ClassSpec& owner : named.classes) {
            owner.name = hasTruePosteriors(named) ? "Patients with impaired fasting glucose, " + owner.name
                                                  : owner.name;
        }
        changeExperiment(contents, named);
        contents.inputs = {{"Plasma glucose two hours after a standard load", "mg/dL"},
                           {"Body mass index at the first visit", "kg/m²"}};
        contents.figure.markers = {{0, "Cut-off of the national guideline"}, {0.2, "Ours"}};
        return contents;
    }

    static QString faultsInEveryPlot(FigureSubject subject) {
        QString faults;
        for (const PlotInfo& plot : plotCatalogue()) {
            if (plot.needsSweep != (subject.sweep != nullptr)) {
                continue;
            }
            for (const LegendPlace legend : {LegendPlace::Auto, LegendPlace::Right}) {
                subject.contents.figure.legend = legend;
                subject.contents.figure.palette =
                    legend == LegendPlace::Auto ? Palette::Colour : Palette::Grey;
                Figure figure = styledFigure(plot.id, subject);
                const QSizeF column = QSizeF(85, 60) * pixelsIn(LengthUnit::Millimetre);
                const QSizeF slide(1280, 720);
                const QSizeF presenting(1280, 560);
                for (const auto& [size, points] :
                     {std::pair(column, 8.0), std::pair(slide, 16.0), std::pair(presenting, 13.5)}) {
                    figure.fontSize = points;
                    if (plot.build || size != column) {
                        faults += faultsOf(figure, size / exportScale(figure, size), plot.id);
                    }
                }
            }
        }
        return faults;
    }

private slots:
    void inAGreyColumnANameStandsByItsOwnCurveAndNoNoteIsCut() {
        Experiment experiment = experimentOf({{{Gaussian{16, 2.5}}}, {{Gaussian{9, 2}}, {Gaussian{26, 4}}}});
        experiment.classes[1].name = "Thyroid disease";
        experiment.classes[1].colour = 1;
        FigureSubject subject = finishedSubject({{experiment}});
        subject.contents.figure.palette = Palette::Grey;
        for (const double width : {85, 95, 105, 115}) {
            const PanelFrame frame =
                FigurePainter()
                    .layOut(styledFigure("likelihoods", subject),
                            QSizeF(width, 60) * pixelsIn(LengthUnit::Millimetre), {.isGrey = true})
                    .front();
            const auto name = std::ranges::find(frame.texts, "Thyroid disease", &PlacedText::text);
            QVERIFY(name != frame.texts.end());
            QVERIFY(name->box.right() < frame.x.toPixel(15) || name->box.left() > frame.x.toPixel(17));
            QVERIFY(std::ranges::none_of(frame.texts,
                                         [](const PlacedText& text) { return text.text.contains(u'…'); }));
        }
    }

    void noTextOverlapsOrIsCut_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("sweep");
        QTest::newRow("one input") << "three-overlapping"
                                   << "[]";
        QTest::newRow("two inputs") << "two-inputs-xor"
                                    << "[]";
        QTest::newRow("table") << "crabs"
                               << "[]";
        QTest::newRow("sweep") << "pair"
                               << R"([{"path": "training.samples", "values": [30, 100, 300, 1000]}])";
        QTest::newRow("sweep map")
            << "pair"
            << R"([{"path": "training.samples", "values": [30, 100, 300]}, {"path": "training.label_noise", "values": [0, 0.1]}])";
    }

    void noTextOverlapsOrIsCut() {
        QFETCH(QString, name);
        QFETCH(QString, sweep);
        DocumentContents plain = exampleContents(
            name.toStdString(),
            {"sweep.vary=" + sweep.toStdString(), "sweep.repeats=2", "decision.reject_below=0.7"});
        plain.experiment.training.samples = std::min(plain.experiment.training.samples, 300);
        QString faults;
        for (const DocumentContents& contents : {plain, withLongNames(plain)}) {
            FigureSubject subject = finishedSubject(contents, true);
            if (!contents.experiment.sweep.vary.empty()) {
                subject.contents.swept = {contents.experiment};
                subject.sweep =
                    computeSweep(planSweep(*subject.contents.swept, experimentWith), 1, neverCancel);
            }
            faults += faultsInEveryPlot(subject);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void shortenedNamesStillDiffer() {
        for (const QStringList& names :
             {QStringList{"Perceptron with 8 nodes, trained long", "Perceptron with 24 nodes, trained long"},
              QStringList{"Multilayer perceptron, small", "Multilayer perceptron, large"}}) {
            const QString first = shortened(names[0], 80, {}, names);
            QVERIFY(first != shortened(names[1], 80, {}, names));
            CHECK_BELOW(TextLook().widthOf(first), 80.5);
        }
    }

    void aLegendCountsTheEntriesThatItHasNoRoomFor() {
        Panel panel;
        for (int i = 0; i < 30; ++i) {
            panel.legend.push_back({"Class " + std::to_string(i), {Ink::ofClass(i)}});
        }
        const PanelFrame frame =
            FigurePainter().layOut({.panels = {panel}, .legend = LegendPlace::Top}, {400, 300}).front();
        const auto shown = std::ranges::count_if(
            frame.texts, [](const PlacedText& placed) { return placed.text.startsWith("Class"); });
        QVERIFY(shown > 4);
        QCOMPARE(frame.texts.back().text, QString("+%1 more").arg(30 - shown));
    }

    void aLongEntryOfALegendHasTheRoomThatShortOnesLeave() {
        Panel panel;
        for (const char* text : {"Only 24 of 120 nodes, the strongest", "A", "B", "C", "D", "E"}) {
            panel.legend.push_back({text, {}});
        }
        panel.legend[1].text = "A name that is much too long for any share of the legend's room";
        const LegendPlan plan = LegendPlan::inLines(panel, 600);
        QCOMPARE(plan.entries[0], "Only 24 of 120 nodes, the strongest");
        CHECK_NEAR(plan.size.width(), 590, 10);
    }

    void aLongTitleTakesTwoLines() {
        const QString title = "Probability of diabetes from fasting plasma glucose in adults";
        const Panel panel{.title = title.toStdString(), .legend = {{"Truth", {}}}};
        const Figure figure{.panels = {panel}, .legend = LegendPlace::Top};
        const PanelFrame frame = FigurePainter().layOut(figure, {320, 230}).front();
        QCOMPARE(frame.texts.at(0).text + " " + frame.texts.at(1).text, title);
        CHECK_BELOW(frame.texts.back().box.bottom(), frame.area.top());
        QCOMPARE(faultsOf(figure, {320, 230}, "title"), "");
    }

    void aLayoutOwesNothingToTheOneBefore() {
        const FigureSubject subject = finishedSubject(exampleContents("three-overlapping"));
        const Figure figure = styledFigure("overview", subject);
        FigurePainter painter;
        painter.layOut(figure, {300, 900});
        QVERIFY(std::ranges::equal(painter.layOut(figure, {900, 600}),
                                   FigurePainter().layOut(figure, {900, 600}), {}, &PanelFrame::area,
                                   &PanelFrame::area));
    }

    void aLabelKeepsOffACurve() {
        const Panel panel{.curves = {{"", {0, 1}, {0.5, 0.5}, {}}}, .labels = {{"Name", 0.5, 0.5, {}}}};
        const PanelFrame frame = FigurePainter().layOut({.panels = {panel}}, {400, 300}).front();
        const QRectF box = frame.texts.back().box;
        QCOMPARE(frame.texts.back().text, "Name");
        QVERIFY(box.bottom() < frame.y.toPixel(0.5) || box.top() > frame.y.toPixel(0.5));
    }
};

PLAB_SUITE(LegibilityTest)

}  // namespace plab::testing

#include "legibility_test.moc"
