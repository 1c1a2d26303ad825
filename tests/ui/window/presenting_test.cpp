#include <QLabel>
#include <QProcess>
#include <QScrollArea>
#include <QScrollBar>

#include "core/io/documents/curriculum.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/lessons/gallery.h"
#include "ui/window/stage.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusVirtualObject>
#endif

namespace plab::testing {

#ifdef QT_DBUS_LIB
/// Stands in for a desktop's screen saver, and remembers who has asked it to hold off.
class ScreenSaver : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& connection) override {
        const std::scoped_lock lock(mutex_);
        if (message.interface() == "org.freedesktop.ScreenSaver" && message.member() == "Inhibit" &&
            message.signature() == "ss") {
            asker_ = message.service();
        }
        return connection.send(message.createReply(1U));
    }
    QString asker() const {
        const std::scoped_lock lock(mutex_);
        return asker_;
    }

private:
    mutable std::mutex mutex_;
    QString asker_;
};
#endif

class PresentingTest : public QObject {
    Q_OBJECT

private slots:
    void theArrowsWalkEvenAfterASliderWasUsed() {
        WindowDriver user(loadExample(lessonNames()[0]));
        user.press(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(user.window.isFullScreen());
        user.named("Timeline").setFocus();
        for (const auto& [key, step] :
             {std::pair(Qt::Key_Right, 2), {Qt::Key_Down, 3}, {Qt::Key_Left, 2}, {Qt::Key_Up, 1}}) {
            user.press(key);
            QCOMPARE(user.contents().place.step, step);
        }
    }

    void aClickersKeyBlanksTheScreenAndLeavesTheTrainingAlone() {
        WindowDriver user(loadExample(lessonNames()[1]));
        user.press(Qt::Key_F5);
        for (const int key : {Qt::Key_Period, Qt::Key_B}) {
            user.session().playback().restart();
            user.press(key);
            QVERIFY(user.session().playback().isPlaying());
            QImage black = user.window.grab().toImage();
            black.fill(Qt::black);
            QCOMPARE(user.window.grab().toImage(), black);
            user.press(Qt::Key_PageDown);
            QVERIFY(user.window.grab().toImage() != black);
            QCOMPARE(user.contents().place.step, 1);
        }
        user.press(Qt::Key_Escape);
        user.session().playback().seek(0);
        user.press(Qt::Key_Period);
        QVERIFY(user.session().playback().tick() > 0);
    }

    void theScreenSaverIsHeldOffWhilePresenting() {
#ifdef QT_DBUS_LIB
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address"});
        QVERIFY2(daemon.waitForReadyRead(), "dbus-daemon did not start");
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        const auto cleanUp = qScopeGuard([&daemon] {
            qunsetenv("DBUS_SESSION_BUS_ADDRESS");
            QDBusConnection::disconnectFromBus("desktop");
            daemon.terminate();
            daemon.waitForFinished();
        });
        QDBusConnection bus = QDBusConnection::connectToBus(QString(address), "desktop");
        ScreenSaver saver;
        QVERIFY(bus.registerService("org.freedesktop.ScreenSaver") &&
                bus.registerVirtualObject("/org/freedesktop/ScreenSaver", &saver));
        WindowDriver user;
        user.press(Qt::Key_F5);
        QTRY_VERIFY(!saver.asker().isEmpty());
        QVERIFY(bus.interface()->isServiceRegistered(saver.asker()));
        user.press(Qt::Key_Escape);
        QTRY_VERIFY(!bus.interface()->isServiceRegistered(saver.asker()));
#else
        QSKIP("This system's call cannot be watched");
#endif
    }

    void theShortPathPassesOverTheOtherLessons() {
        WindowDriver user;
        onNextDialog([](QWidget& dialog) {
            dialog.findChild<QTabBar*>()->setCurrentIndex(1);
            QTest::keyClick(dialog.findChild<QListWidget*>(), Qt::Key_Right);
            QTest::keyClick(dialog.findChild<QListWidget*>(), Qt::Key_Return);
        });
        user.choose("Lessons…");
        QCOMPARE(user.contents().title, lecture()[1].title);
        for (auto steps = user.contents().lesson.steps.size(); steps > 0; --steps) {
            user.choose("Next Step");
        }
        QCOMPARE(user.contents().title, lecture()[3].title);
    }

    void noStepOfTheLectureNeedsScrollingOnASmallProjector() {
        WindowDriver user;
        const Actions actions(user.session(), &user.window);
        Stage stage(user.session(), actions, {1280, 720});
        stage.setFixedSize(1280, 720);
        stage.show();
        QStringList tooLong;
        for (const LessonEntry& lesson : lecture()) {
            user.document().reset(loadExample(lesson.name));
            for (int step = 1; step <= std::ssize(user.contents().lesson.steps); ++step) {
                user.session().goToStep(step);
                QVERIFY(user.finish());
                QTest::qWait(1);
                if (stage.findChild<QScrollArea*>()->verticalScrollBar()->maximum() > 0) {
                    tooLong.append(QString("%1 %2").arg(lesson.name.c_str()).arg(step));
                }
            }
        }
        QCOMPARE(tooLong.join(", "), "");
    }
};

PLAB_SUITE(PresentingTest)

}  // namespace plab::testing

#include "presenting_test.moc"
