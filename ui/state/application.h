#pragma once

#include <QApplication>

namespace plab {

/// Keeps the program running when handling an event throws, and says so.
class Application : public QApplication {
    Q_OBJECT

public:
    /// Loads the fonts that are built in, if any are.
    Application(int& argc, char** argv);

    bool notify(QObject* receiver, QEvent* event) override;

protected:
    bool event(QEvent* event) override;

signals:
    /// macOS hands over a document in this way, and not as an argument.
    void askedToOpen(const QString& path);
    void failed(const QString& reason);
};

}  // namespace plab
