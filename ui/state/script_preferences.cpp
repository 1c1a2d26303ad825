#include "ui/state/script_preferences.h"

#include <QSettings>

namespace plab {
namespace {

constexpr const char* trustedScriptsKey = "trustedScripts";

const char* interpreterKey(Language language) {
    return language == Language::Python ? "python" : "rscript";
}

}  // namespace

void loadInterpreterPreferences() {
    for (const Language language : {Language::Python, Language::R}) {
        ScriptHost::ofProgram().preferInterpreter({language, preferredInterpreter(language)});
    }
}

std::string preferredInterpreter(Language language) {
    return QSettings().value(interpreterKey(language)).toString().toStdString();
}

void rememberInterpreter(const Interpreter& interpreter) {
    QSettings().setValue(interpreterKey(interpreter.language), QString::fromStdString(interpreter.program));
    ScriptHost::ofProgram().preferInterpreter(interpreter);
}

void loadTrustedScripts() {
    for (const QString& fingerprint : QSettings().value(trustedScriptsKey).toStringList()) {
        ScriptHost::ofProgram().trust(fingerprint.toStdString());
    }
}

void rememberAsTrusted(const ScriptFile& script) {
    constexpr qsizetype mostRemembered = 500;
    if (!script.problem.empty()) {
        return;
    }
    ScriptHost::ofProgram().trust(script.fingerprint());
    const QString fingerprint = QString::fromStdString(script.fingerprint());
    QSettings settings;
    QStringList trusted = settings.value(trustedScriptsKey).toStringList();
    trusted.removeAll(fingerprint);
    trusted.prepend(fingerprint);
    settings.setValue(trustedScriptsKey, trusted.mid(0, mostRemembered));
}

}  // namespace plab
