#include "ui/window/stay_awake.h"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <IOKit/pwr_mgt/IOPMLib.h>
#else
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace plab {

#if defined(_WIN32)

StayAwake::StayAwake() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

StayAwake::~StayAwake() {
    SetThreadExecutionState(ES_CONTINUOUS);
}

#elif defined(__APPLE__)

StayAwake::StayAwake() {
    IOPMAssertionCreateWithName(kIOPMAssertionTypePreventUserIdleDisplaySleep, kIOPMAssertionLevelOn,
                                CFSTR("Presenting"), &request_);
}

StayAwake::~StayAwake() {
    IOPMAssertionRelease(request_);
}

#else

namespace {

QString busNameFor(const StayAwake* owner) {
    return "awake-" + QString::number(qHash(owner));
}

}  // namespace

/// The desktop ends the request when the connection that made it closes, so each has one of its own.
StayAwake::StayAwake() {
    QDBusMessage inhibit =
        QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                       "org.freedesktop.ScreenSaver", "Inhibit");
    inhibit << "Posterior Lab"
            << "Presenting";
    if (qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) {  // Or D-Bus would start a bus of its own
        QDBusConnection::connectToBus(qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS"), busNameFor(this))
            .send(inhibit);
    }
}

StayAwake::~StayAwake() {
    QDBusConnection::disconnectFromBus(busNameFor(this));
}

#endif

}  // namespace plab
