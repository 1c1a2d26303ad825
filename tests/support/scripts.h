#pragma once

#include <QSettings>

#include "core/scripts/script_host.h"
#include "tests/support/scratch.h"

namespace plab::testing {

inline constexpr const char* logisticScript = R"(from sklearn.linear_model import LogisticRegression

def model(seed, strength=1000.0, intercept=True, solver="lbfgs", rounds=200, other=None):
    return LogisticRegression(C=strength, fit_intercept=intercept, solver=solver, max_iter=rounds)
)";

inline constexpr const char* logisticScriptInR =
    R"(model <- function(x, y, seed, strength = 1000, other = NULL) {
  fit <- glm.fit(cbind(1, x), y == levels(y)[2], family = binomial())
  function(x) { p <- plogis(cbind(1, x) %*% fit$coefficients); cbind(1 - p, p) }
})";

/// Returns a script that needs only NumPy, and whose `fit` and `predict_proba` begin with these statements,
/// on lines 4 and 7.
inline std::string scriptWith(const std::string& inFit, const std::string& inPredict = "pass") {
    return "import os, sys, numpy as np\nclass Model:\n    def fit(self, X, y):\n        " + inFit +
           "\n        self.count = y.max() + 1\n"
           "    def predict_proba(self, X):\n        " +
           inPredict +
           "\n        return np.full((len(X), self.count), 1 / self.count)\ndef model(seed): return "
           "Model()\n";
}

/// Returns a script that leaves a file named ran beside itself as soon as it is loaded.
inline std::string telltaleScript() {
    return "open('ran', 'w').close()\n" + scriptWith("pass");
}

/// Returns a script that writes its process's number to the file pid, and then never ends.
inline std::string endlessScript() {
    return scriptWith("open('new', 'w').write(str(os.getpid())); os.rename('new', 'pid'); sum(iter(int, 1))");
}

/// Whether a process of this number is running, and is no zombie.
inline bool isAlive(const QByteArray& pid) {
    QFile status("/proc/" + pid + "/stat");
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z");
}

inline void forgetScripts() {
    ScriptHost::ofProgram().reset();
    QSettings().remove("trustedScripts");
}

}  // namespace plab::testing

#ifdef Q_OS_WIN
#define NEEDS_INTERPRETERS() QSKIP("It needs Python and R")
#else
#define NEEDS_INTERPRETERS() static_cast<void>(0)
#endif
