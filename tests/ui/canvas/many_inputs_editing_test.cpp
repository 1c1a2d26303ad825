#include <QClipboard>
#include <QTableView>

#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/window/own_model.h"

namespace plab::testing {

class ManyInputsEditingTest : public QObject {
    Q_OBJECT

    static const Shape& firstShape(WindowDriver& user) {
        return likelihoodsOf(user.experiment())[0][0].shape;
    }

private slots:
    void sixInputsAreTypedPastedDraggedAndUndone() {
        WindowDriver user(example("pair", {"training.samples=300", R"(networks=[{"kind": "naive-bayes"}])"}));
        QVERIFY(user.finish());
        user.click("Add an input");
        user.type("Inputs Number", "6");
        QVERIFY(user.settle());
        user.click("Choose class 1");
        QVERIFY(user.settle());
        auto& table = user.named<QTableView>("Class 1 component 1 numbers");
        table.setFocus();
        table.setCurrentIndex(table.model()->index(1, 0));
        QGuiApplication::clipboard()->setText("0,5\t2\r\n1\t3\r\n");
        QTest::keyClick(&table, Qt::Key_V, Qt::ControlModifier);
        QVERIFY(firstShape(user) == Shape(Gaussian({-1, 0.5, 1, 0, 0, 0}, {1, 2, 3, 1, 1, 1}, 0)));
        QVERIFY(user.settle());
        WindowDriver::drag(user.plots(), user.pixelOf("profile", 3, 1), user.pixelOf("profile", 3, -2));
        CHECK_NEAR(levelOf(firstShape(user), 2), -2, 0.1);
        for (int step = 0; step < 4; ++step) {
            user.document().undoStack().undo();
        }
        QCOMPARE(inputCount(user.experiment()), 1);
    }

    void aChanceIsDraggedWithinItsCell() {
        WindowDriver user(example("led", {"networks=[]"}));
        QVERIFY(user.finish());
        const Handle handle = user.panel("profile").handles.at(2);
        WindowDriver::drag(user.plots(), user.pixelOf("profile", handle.x, handle.y),
                           user.pixelOf("profile", handle.x, handle.unit.at(0.3)));
        CHECK_NEAR(levelOf(firstShape(user), 2), 0.3, 0.1);
    }

    void aPathIsDrawnAndItsPointsAreRemovedAndAdded() {
        WindowDriver user(example("two-sensors", {"networks=[]"}));
        QVERIFY(user.finish());
        user.click("Draw class 1");
        QVERIFY(user.settle());
        WindowDriver::drag(user.plots(), user.pixelOf("likelihoods", -3, 3),
                           user.pixelOf("likelihoods", 3, 3));
        QVERIFY(user.settle());
        user.click("Draw class 1");
        QVERIFY(user.settle());
        const auto points = [&user] { return std::get<Path>(firstShape(user)).points(); };
        const Matrix drawn = points();
        CHECK_NEAR(drawn(0, 0), -3, 0.1);
        CHECK_NEAR(drawn.row(1).mean(), 3, 0.1);
        QVERIFY(drawn.cols() > 2);
        for (const Index expected : {drawn.cols() - 1, drawn.cols()}) {
            QTest::mouseDClick(&user.plots(), Qt::LeftButton, {},
                               user.pixelOf("likelihoods", drawn(0, 1), drawn(1, 1)));
            QVERIFY(user.settle());
            QCOMPARE(points().cols(), expected);
        }
    }

    void thePlotsFollowAModelsFile() {
        const Scratch files;
        const auto answer = [&files](const std::string& ofOne) {
            return files.put("mine.csv", "x,Left\n0,0.5\n1," + ofOne + "\n");
        };
        Experiment experiment = experimentOf({{{Bernoulli{0.2}}}, {{Bernoulli{0.8}}}});
        experiment.classes[0].name = "Left";
        experiment.networks.clear();
        WindowDriver user(experiment);
        QVERIFY(holdsOwnModel(user.window, answer("0.1")));
        QVERIFY(!holdsOwnModel(user.window, files.put("train.csv", "x,class\n0,Left\n1,C1\n")));
        addOwnModel(user.window, files.path("mine.csv"));
        QVERIFY(user.finish());
        const auto error = [&user] {
            return user.session().view()->scores.networks.at(0).error.value_or(-1);
        };
        CHECK_NEAR(error(), 0.2, 1e-12);
        answer("0.95");
        QTRY_COMPARE(error(), 0.5);
        QCOMPARE(user.document().undoStack().count(), 1);
    }
};

PLAB_SUITE(ManyInputsEditingTest)

}  // namespace plab::testing

#include "many_inputs_editing_test.moc"
