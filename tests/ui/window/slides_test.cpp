#include "core/lessons/steps.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/render/figure_painter.h"
#include "ui/window/stage.h"
#include "ui/workspace/score_table.h"

namespace plab::testing {

/// What a class sees from the back, and a reader in a column of 85 mm.
class SlidesTest : public QObject {
    Q_OBJECT

    static constexpr QSizeF column{321, 246};

    static DocumentContents lessonOf(const std::string& name, const std::string& steps) {
        return atStep(exampleContents(name, {"training.samples=300", "lesson={\"steps\": " + steps + "}"}),
                      1);
    }

    static Figure printed(const std::string& name, const std::string& plot) {
        FigureSubject subject = finishedSubject(
            exampleContents(name, {"training.samples=300", "view.plot=" + plot}), false, neverCancel);
        subject.isExported = true;
        return buildFigure(plot, subject);
    }

    static FigureLayout inColumn(const Figure& figure) {
        return FigurePainter().layOut(figure, column / exportScale(figure, column), {});
    }

private slots:
    void theScoresGoUnderShortWordsAndLeaveThemWhenTheyAreLong() {
        std::string words;
        while (words.size() < 2000) {
            words += "A long text. ";
        }
        const QString steps = R"([{"title": "A", "text": "Short.", "scores": ["error"]}, )"
                              R"({"title": "B", "text": "%1", "scores": ["error"]}])";
        WindowDriver user(lessonOf("two-inputs-three-class", steps.arg(words.c_str()).toStdString()));
        user.press(Qt::Key_F5);
        QVERIFY(user.settle());
        const auto isUnderWords = [&] {
            return user.window.findChild<Stage*>()->findChild<LessonPanel*>()->findChild<ScoreTable*>() !=
                   nullptr;
        };
        QTRY_VERIFY(isUnderWords());
        user.press(Qt::Key_Right);
        QVERIFY(user.settle());
        QVERIFY(!isUnderWords());
    }

    void aComingSweepIsReadyWhenItsStepIsReached() {
        WindowDriver user(
            lessonOf("healthy-or-sick",
                     "[{\"title\": \"A\"}, {\"title\": \"B\", \"plots\": [\"sweep\"], \"set\": "
                     "{\"sweep.vary\": [{\"path\": \"training.samples\", \"values\": [30, 60]}]}}]"));
        QVERIFY(user.settle());
        QTRY_VERIFY_WITH_TIMEOUT(!user.session().sweep().isPreparing(), 30'000);
        user.session().goToStep(2);
        QVERIFY(!user.session().sweep().isRunning() && user.session().sweep().results());
        QCOMPARE(user.session().sweep().results()->runs.size(), 20U);
    }

    void aCapturedStepKeepsItsZoomThroughASave() {
        DocumentContents contents = exampleContents("moons", {"view.range=[-0.5, 0.75]"});
        contents.view.secondRange = Interval{0, 0.5};
        captureStep(contents, {.title = "Close"});
        contents.view = {};
        const ViewSettings reached = atStep(withAssignments(contents, {{"seed", "1"}}), 1).view;
        QVERIFY(reached.range == Interval(-0.5, 0.75) && reached.secondRange == Interval(0, 0.5));
    }

    void severalMapsShareOneLegendAndOneColourBarInTheClassesColours() {
        const Figure figure = printed("two-inputs-three-class", "posteriors");
        const auto showsBar = [](const Panel& panel) {
            return !panel.bar.strips.empty() && !panel.bar.onlyTakesRoom;
        };
        QCOMPARE(std::ranges::count_if(figure.panels, showsBar), 1);
        QCOMPARE(
            std::ranges::count_if(figure.panels, [](const Panel& panel) { return !panel.legend.empty(); }),
            1);
        const ColourBar& bar = std::ranges::find_if(figure.panels, showsBar)->bar;
        QCOMPARE(bar.strips.size(), 3U);
        QVERIFY(bar.strips[2].back().role == Ink::Role::Class);
        const FigureLayout frames = inColumn(figure);
        QVERIFY(std::ranges::all_of(frames, [&](const PanelFrame& frame) {
            return std::abs(frame.area.width() - frames[0].area.width()) <= 1;
        }));
    }

    void noEntryOrHeadingOfATableIsCut() {
        for (const auto& [name, plot] :
             {std::pair("led", "confusion"), {"waveform", "confusion"}, {"pair", "score-table"}}) {
            const Figure figure = printed(name, plot);
            const FigureLayout frames = inColumn(figure);
            for (const Label& label : figure.panels[0].labels) {
                QVERIFY2(std::ranges::count(frames[0].texts, QString::fromStdString(label.text),
                                            &PlacedText::text) > 0,
                         label.text.c_str());
            }
        }
    }

    void aPrintNamesItsThresholdInTheLegend() {
        const Panel panel = printed("healthy-or-sick", "posteriors").panels.at(0);
        QVERIFY(panel.labels.empty());
        QCOMPARE(std::ranges::count(panel.legend, "reject below 0.7", &LegendEntry::text), 1);
    }

    void aHiddenLayerStandsInOneLine() {
        const Panel panel = printed("healthy-or-sick", "network").panels.at(0);
        std::set<double> lines;
        for (const Inset& inset : panel.insets) {
            lines.insert(inset.x.low);
        }
        QCOMPARE(panel.insets.size(), 27U);
        QCOMPARE(lines.size(), 3U);
    }

    void aCoverageIsDraggedOnTheRejectionTabAndUndoneInOneStep() {
        WindowDriver user;
        user.session().setPlot("prediction-sets");
        QVERIFY(user.finish());
        const QRectF area = user.plots().frames().back().area;
        const auto at = [&](double coverage) {
            return QPointF(area.center().x(), user.plots().frames().back().y.toPixel(coverage)).toPoint();
        };
        WindowDriver::drag(user.plots(), at(1), at(0.8));
        QVERIFY(user.settle());
        CHECK_NEAR(valueOf(user.experiment().decision.coverage), 0.8, 0.011);
        CHECK_NEAR(valueOf(user.session().view()->scores.networks[0].coverage), 0.8, 0.03);
        user.document().undoStack().undo();
        QVERIFY(!user.experiment().decision.coverage);
    }
};

PLAB_SUITE(SlidesTest)

}  // namespace plab::testing

#include "slides_test.moc"
