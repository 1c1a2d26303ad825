#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

namespace plab::testing {

class OwnWordsTest : public QObject {
    Q_OBJECT

private slots:
    void anInputsNameAndUnitReachItsAxisAndUndoTakesThemBack() {
        WindowDriver user;
        user.type("Input 1 name", "Glucose");
        user.type("Input 1 unit", "mg/dL");
        QVERIFY(user.finish());
        QCOMPARE(user.panel("decisions").x.title, "Glucose (mg/dL)");
        user.document().undoStack().undo();
        QVERIFY(user.settle());
        QCOMPARE(user.panel("decisions").x.title, "Glucose");
    }

    void aMarkerIsTypedDraggedAndRemoved() {
        DocumentContents contents = exampleContents("pair", {"training.samples=100"});
        contents.figure.markers = {{0, "Old"}};
        WindowDriver user(contents);
        user.type("Marker 1 label", "Cut-off");
        user.type("Marker 1 place", "2,5");
        QVERIFY(user.finish());
        QCOMPARE(user.panel("likelihoods").labels.back().text, "Cut-off");
        const Handle handle = user.panel("likelihoods").handles.back();
        QCOMPARE(handle.x, 2.5);
        WindowDriver::drag(user.plots(), user.pixelOf("likelihoods", handle.x, handle.y),
                           user.pixelOf("likelihoods", -3, handle.y));
        CHECK_NEAR(user.contents().figure.markers[0].x, -3, 0.05);
        user.click("Remove marker 1");
        QVERIFY(user.contents().figure.markers.empty());
    }
};

PLAB_SUITE(OwnWordsTest)

}  // namespace plab::testing

#include "own_words_test.moc"
