#include "ui/render/polylines.h"

#include <QTest>

#include "tests/support/dice.h"
#include "tests/support/suite.h"

namespace plab::testing {

class PolylinesTest : public QObject {
    Q_OBJECT

private:
    /// Its values are its pixels.
    static PanelFrame square() {
        const Scale same{.range = {0, 100}, .pixels = {0, 100}};
        return {.area = {0, 0, 100, 100}, .x = same, .y = same};
    }

    static double distanceTo(const QPolygonF& line, QPointF point) {
        double least = std::numeric_limits<double>::infinity();
        for (qsizetype i = 1; i < line.size(); ++i) {
            const QPointF along = line[i] - line[i - 1];
            const double share =
                QPointF::dotProduct(point - line[i - 1], along) / QPointF::dotProduct(along, along);
            least =
                std::min(least, QLineF(line[i - 1] + along * std::clamp(share, 0.0, 1.0), point).length());
        }
        return least;
    }

private slots:
    void aSimplifiedLineStaysWithinATwentiethOfAPixel() {
        Dice dice(1);
        for (const double noise : {0.0, 0.03, 0.3}) {
            Curve spiral;
            for (int i = 0; i < 4000; ++i) {
                spiral.xs.push_back(50 + i / 100.0 * std::cos(i / 300.0) + noise * dice.real(-1, 1));
                spiral.ys.push_back(50 + i / 100.0 * std::sin(i / 300.0) + noise * dice.real(-1, 1));
            }
            const std::vector<QPolygonF> stretches = visibleStretches(spiral, square());
            QCOMPARE(stretches.size(), 1U);
            QVERIFY(noise > 0 || stretches[0].size() < 200);
            for (std::size_t i = 0; i < spiral.xs.size(); ++i) {
                QVERIFY(distanceTo(stretches[0], {spiral.xs[i], spiral.ys[i]}) <= 0.05);
            }
        }
    }

    void aLineKeepsItsTurnsAndBreaksAtGapsAndEdges() {
        const Curve curve{.xs = {10, 20, 30, 20, gap, 50, 50, 60, 60},
                          .ys = {10, 10, 10, 10, gap, 50, 150, 150, 50}};
        const std::vector<QPolygonF> expected{QPolygonF({{10, 10}, {30, 10}, {20, 10}}),
                                              QPolygonF({QPointF(50, 50), QPointF(50, 100)}),
                                              QPolygonF({QPointF(60, 100), QPointF(60, 50)})};
        QCOMPARE(visibleStretches(curve, square()), expected);
    }
};

PLAB_SUITE(PolylinesTest)

}  // namespace plab::testing

#include "polylines_test.moc"
