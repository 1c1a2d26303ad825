#include <QImageReader>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include "core/plots/assembly.h"
#include "core/plots/probe.h"
#include "tests/support/experiments.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "ui/render/figure_export.h"
#include "ui/render/figure_painter.h"
#include "ui/render/layout/ticks.h"

namespace plab::testing {

class ExportTest : public QObject {
    Q_OBJECT

private:
    static Figure figureFor(const Experiment& experiment, const std::string& plot) {
        const Scene scene = finishedScene(experiment);
        return figureOf(plot, scene);
    }

    static QByteArray renderFigure(const Figure& figure, const std::string& format,
                                   const PictureSize& picture) {
        return FigureExporter().bytes({.figure = figure}, format, picture);
    }

private slots:
    void svgKeepsAwkwardTextAsText() {
        const QString awkward = "a<b & \"c\"";
        Experiment experiment = example("pair");

        experiment.classes[0].name = awkward.toStdString();
        Figure figure = figureFor(experiment, "overview");
        figure.title = "</title><script>";
        QXmlStreamReader xml(renderFigure(figure, "svg", {}));
        QStringList texts;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement) {
                QVERIFY(xml.name() != u"image" && xml.name() != u"script");
                if (xml.name() == u"text" || xml.name() == u"title") {
                    texts.append(xml.readElementText());
                }
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        for (const QString& text :
             {awkward, QString("</title><script>"), QString("Summed outputs"), QString("0.5")}) {
            QVERIFY2(texts.contains(text), qPrintable(text));
        }
    }

    void svgCurvesStayInsideTheAxes() {
        const Figure figure = buildFigure(
            "posteriors", finishedSubject(exampleContents("paper-two-class", {"view.range=[-30,30]"})));
        const PictureSize picture;
        const QRectF area =
            FigurePainter().layOut(figure, picture.size)[0].area.adjusted(-0.01, -0.01, 0.01, 0.01);
        int checked = 0;
        const QString svg = renderFigure(figure, "svg", picture);
        for (const QRegularExpressionMatch& match :
             QRegularExpression("points=\"([^\"]*)\"").globalMatch(svg)) {
            const QStringList points = match.captured(1).split(' ', Qt::SkipEmptyParts);
            for (qsizetype i = 0; points.size() > 2 && i < points.size();
                 ++i) {  // Ticks and legend samples have two
                QVERIFY2(area.contains(points[i].section(',', 0, 0).toDouble(),
                                       points[i].section(',', 1).toDouble()),
                         qPrintable(points[i]));
                ++checked;
            }
        }
        QVERIFY(checked > 300);
    }

    void pngHasItsSizeAndDpiAndPdfItsPage() {
        const Figure figure = figureFor(example("pair"), "sum");
        const QImage image = QImage::fromData(renderFigure(figure, "png", {{400, 200}, 300}));
        QCOMPARE(image.size(), QSize(1250, 625));
        QCOMPARE(qRound(image.dotsPerMeterX() * 0.0254), 300);
        QCOMPARE(image.pixelColor(1249, 0), QColor(Qt::white));
        const QByteArray pdf = renderFigure(figure, "pdf", {{400, 200}});
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/FontFile2") && !pdf.contains("/Subtype /Image"));
        QVERIFY(pdf.contains("/MediaBox [0 0 300"));
    }

    void theScreenShowsWhatAnExportDoes() {
        const Figure figure = figureFor(example("three-overlapping"), "posteriors");
        const QImage exported = FigureExporter().image(figure, {});
        QImage live(exported.size(), QImage::Format_RGB32);
        FigurePainter painter;
        painter.layOut(figure, live.size());
        painter.paintLive(live);
        double difference = 0;
        double ink = 0;
        const QImage a = exported.scaled(120, 75, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        const QImage b = live.scaled(120, 75, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        for (int i = 0; i < a.width() * a.height(); ++i) {
            const QPoint at(i % a.width(), i / a.width());
            difference += std::abs(qGray(a.pixel(at)) - qGray(b.pixel(at)));
            ink += 255 - qGray(a.pixel(at));
        }
        CHECK_BELOW(difference / ink, 0.1);
    }

    void csvHoldsThePlottedNumbers() {
        const QString csv =
            renderFigure(figureFor(example("pair", {"classes.1.name=B"}), "overview"), "csv", {});
        const QStringList rows = csv.split('\n').filter("posteriors,true:B,");
        QVERIFY(rows.size() >= 600);
        for (const QString& row : rows) {
            CHECK_NEAR(row.section(',', 3, 3).toDouble(),
                       1 / (1 + std::exp(-2 * row.section(',', 2, 2).toDouble())), 1e-12);
        }
        CHECK_CONTAINS(csv, "decisions,Bayes:B,");
    }

    void anSvgLabelIsOneAnchoredTextAtItsExactSize() {
        Figure figure = figureFor(example("pair"), "sum");
        figure.panels[0].x = {.title = "x<y β"};
        const QString svg = renderFigure(figure, "svg", {sizeOf({85, 60, LengthUnit::Millimetre})});
        CHECK_CONTAINS(svg, R"(<svg width="85mm" height="60mm")");
        QVERIFY(svg.contains(QRegularExpression(R"(<text [^>]*text-anchor="middle"[^>]*>x&lt;y β</text>)")));
    }

    void aMapInAPdfIsLossless() {
        const QByteArray pdf =
            renderFigure(figureFor(example("two-inputs-xor", {"networks=[]"}), "map"), "pdf", {});
        QVERIFY(pdf.contains("/Subtype /Image") && !pdf.contains("DCTDecode"));
    }

    void aGifLoopsThroughTheTimeline() {
        const Scratch files;
        const std::vector<PendingFile> frames = timelineFrames(
            finishedSubject(exampleContents("pair", {"view.plot=posteriors", "training.samples=200"})), 3,
            {"gif", Carried::Nothing}, neverCancel);
        QVERIFY(frames.front().figure.caption != frames.back().figure.caption);
        FigureExporter().writeAnimation(frames, files.at("a.gif"), {{320, 200}});
        QImageReader reader(files.path("a.gif"));
        QCOMPARE(reader.imageCount(), 3);
        QCOMPARE(reader.loopCount(), -1);
        const QImage first = reader.read();
        QCOMPARE(first.size(), QSize(320, 200));
        QCOMPARE(first.pixelColor(0, 0), QColor(Qt::white));
        QVERIFY(first != reader.read());
    }

    void onlyACsvForSpreadsheetsHasAByteOrderMark() {
        const Figure figure = figureFor(example("pair"), "sum");
        QCOMPARE(FigureExporter(CsvFor::Spreadsheets).bytes({.figure = figure}, "csv", {}),
                 "\xEF\xBB\xBF" + renderFigure(figure, "csv", {}));
    }

    void sizesPastTheLimitAreRefused() {
        CHECK_CONTAINS(errorFrom([] { checkExport("png", {{8000, 500}, 300}); }), "16,000");
        CHECK_CONTAINS(errorFrom([] { checkExport("bmp", {}); }), "png, svg, pdf, csv");
    }

    void tickLabelsDifferInAnyUnits() {
        for (const Interval range : {Interval{-5e-6, 5e-6}, Interval{-5e6, 5e6}, Interval{1e6, 1e6 + 0.01}}) {
            const std::vector<Tick> ticks = ticksFor({.range = range}, 800, 80);
            QVERIFY(ticks.size() >= 4);
            QVERIFY(std::ranges::adjacent_find(ticks, {}, &Tick::label) == ticks.end());
        }
    }

    void aShortAxisStillHasAScale() {
        for (int eighths = 8; eighths < 80; ++eighths) {
            const double reach = eighths / 8.0;
            QVERIFY2(ticksFor({.range = {-reach, reach}}, 80, 40).size() >= 2, QByteArray::number(reach));
        }
    }

    void aNarrowLogarithmicAxisStillHasAScale() {
        for (const Interval range : {Interval{0.028, 0.032}, Interval{0.011, 0.045}, Interval{0.15, 0.6}}) {
            for (const double pixels : {80, 600}) {
                CHECK_BELOW(1, ticksFor({.range = range, .logarithmic = true}, pixels, 40).size());
            }
        }
    }

    void theProbeShowsBayesRule() {
        const Probe probe = probeAt(
            finishedSubject(exampleContents("pair", {"classes.1.name=B", "networks=[]"})), Vector::Ones(1));
        QCOMPARE(probe.rows[0].cells[0], "x = 1");
        QCOMPARE(probe.rows[2].cells,
                 (std::vector<std::string>{"B", "0.399", "× 0.5", "÷ 0.226", "= 0.881"}));
    }
};

PLAB_SUITE(ExportTest)

}  // namespace plab::testing

#include "export_test.moc"
