#include <QThread>

#include <future>

#include "tests/support/suite.h"
#include "ui/render/line_raster.h"
#include "ui/render/window_thread.h"

namespace plab::testing {

class PaintingPartsTest : public QObject {
    Q_OBJECT

    static QImage rastered(const QList<QPointF>& line, const Stroke& stroke, const QRectF& clip) {
        QImage image(100, 40, QImage::Format_RGB32);
        image.fill(Qt::white);
        LineRaster().draw(image, line, stroke, clip, Colours());
        return image;
    }

private slots:
    void aLineHasItsWidthAndStaysInsideItsClip() {
        const QImage image = rastered({{0, 20}, {100, 20}}, {{}, 6}, {10, 0, 60, 40});
        const QRgb white = qRgb(255, 255, 255);
        QCOMPARE(image.pixel(40, 20), Colours().of({}).rgb());
        int covered = 0;
        for (int y = 0; y < image.height(); ++y) {
            covered += static_cast<int>(qGray(image.pixel(40, y)) < 128);
        }
        QCOMPARE(covered, 6);
        QVERIFY(image.pixel(5, 20) == white && image.pixel(75, 20) == white);
    }

    void aPaleLineShowsNoJoint() {
        const QImage image = rastered({{0, 20}, {50, 20}, {100, 20}}, {Ink{}.faded(0.4), 6}, {0, 0, 100, 40});
        QCOMPARE(image.pixel(50, 20), image.pixel(25, 20));
        QVERIFY(qGray(image.pixel(50, 20)) < 230);
    }

    void aCallIsMadeOnTheWindowsThreadAndItsErrorComesBack() {
        const QThread* caller = nullptr;
        auto outcome = std::async(std::launch::async, [&caller] {
            return errorFrom([&caller] {
                callOnWindowThread(
                    [&caller] {
                        caller = QThread::currentThread();
                        throw InputError("on purpose");
                    },
                    neverCancel);
            });
        });
        QTRY_VERIFY(outcome.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
        CHECK_CONTAINS(outcome.get(), "on purpose");
        QCOMPARE(caller, QThread::currentThread());
    }

    void aCancelledCallIsNeverMade() {
        bool isMade = false;
        auto outcome = std::async(std::launch::async, [&isMade] {
            callOnWindowThread([&isMade] { isMade = true; }, [](double) { throw Cancelled{}; });
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, outcome.get());
        answerOtherThreads();
        QVERIFY(!isMade);
    }
};

PLAB_SUITE(PaintingPartsTest)

}  // namespace plab::testing

#include "painting_parts_test.moc"
