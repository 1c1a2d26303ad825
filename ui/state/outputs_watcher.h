#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

#include "core/experiment/experiment.h"

namespace plab {

/// Tells when a file of given outputs has changed, once its writer has paused.
class OutputsWatcher : public QObject {
    Q_OBJECT

public:
    OutputsWatcher();
    void follow(const Experiment& experiment);

signals:
    void changed();

private:
    void watch();

    QStringList files_;
    QFileSystemWatcher watcher_;
    QTimer pause_;
};

}  // namespace plab
