#pragma once

#include <QMenu>

namespace plab {

class Document;

/// Opening and saving, with the dialogs that go with them. A failure leaves the open experiment as it is.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget* window);

    void startNew(int inputs);
    bool openExample(const std::string& name);
    void chooseAndOpen();
    void open(const QString& path);
    bool save();
    bool saveAs();

    /// Asks about unsaved changes. False if the user wants to keep the experiment open.
    bool mayDiscard();

    void fillRecentMenu(QMenu& menu);

private:
    bool saveTo(const QString& path);
    void remember();

    Document& document_;
    QWidget* window_;
};

/// Where a file was last opened or saved.
QString lastFolder();

/// A dialog with a message that is never read as markup.
void reportFailure(QWidget* parent, const QString& what, const std::exception& error);

/// Asks for a file to write, and adds `extension` if none is typed. Empty if the user cancels.
QString askSavePath(QWidget* parent, const QString& title, const QString& name, const QString& extension,
                    const QString& kind);

/// A file name without extension, made from a document's path or else its title.
QString suggestedName(const Document& document);

}  // namespace plab
