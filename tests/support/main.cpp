#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

#include "tests/support/suite.h"
#include "tests/support/window_driver.h"
#include "ui/state/application.h"
#include "ui/style/theme.h"

namespace plab::testing {

std::map<QString, SuiteFactory>& suites() {
    static std::map<QString, SuiteFactory> all;
    return all;
}

bool addSuite(const char* file, SuiteFactory factory) noexcept {
    return suites().emplace(QFileInfo(file).baseName(), std::move(factory)).second;
}

}  // namespace plab::testing

/// Usage: plab_tests SUITE [Qt Test arguments]
int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qunsetenv("DBUS_SESSION_BUS_ADDRESS");
    // Debian's packages are for its own Python, which need not be the first on the path.
    if (qEnvironmentVariableIsEmpty("POSTERIORLAB_PYTHON") && QFileInfo::exists("/usr/bin/python3")) {
        qputenv("POSTERIORLAB_PYTHON", "/usr/bin/python3");
    }
    plab::Application application(argc, argv);
    QApplication::setOrganizationName("posteriorlab-tests");
#ifdef Q_OS_WIN
    // Windows has no variables for these places. Suites share the recovery folder there, and run one at a
    // time.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QStandardPaths::setTestModeEnabled(true);
    plab::testing::forgetRecoveryCopies();
#endif
    plab::applyTheme(application);

    const QStringList arguments = QApplication::arguments().mid(1);
    const auto suite = plab::testing::suites().find(arguments.value(0));
    if (suite == plab::testing::suites().end()) {
        qCritical("Name a suite, such as scores_test");
        return 2;
    }
    // In the program an exception becomes a message. No test may pass over one that it did not ask for.
    QObject::connect(&application, &plab::Application::failed, [](const QString& reason) {
        if (!reason.contains("on purpose")) {
            QTest::qFail(qPrintable(reason), __FILE__, __LINE__);
        }
    });
    return QTest::qExec(suite->second().get(), arguments);
}
