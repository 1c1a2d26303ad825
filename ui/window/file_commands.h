#pragma once

#include <QMenu>

#include "core/document/document_contents.h"
#include "ui/widgets/dialogs.h"

namespace plab {

class Document;
struct TableFile;

/// Opening and saving, with the dialogs that go with them. A failure leaves the open experiment as it is.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget* window);

    void startNew(int inputs);
    void openExample(const std::string& name, const Continuation& onOpened = {});
    void chooseAndOpen();
    void chooseFromGallery();

    /// Remembers an example for the next start. A document that is opened or saved is remembered without
    /// this.
    static void rememberAsLast(const std::string& example);
    /// Returns the path or the name of that document or example, or nothing if there is none.
    static QString lastOpen();
    /// While it is set there is no `lastOpen`, so that a document which brings the program down is not opened
    /// at every start.
    static void setReturning(bool isReturning);
    /// Opens a document, a picture that carries one, or a table.
    void open(const QString& path);
    /// Opens a table through its preview.
    void openTable(const TableFile& file);
    void save() { saveAndThen({}); }
    void saveAs();

    /// Asks about any unsaved changes, and goes on unless the user wants to keep the experiment open.
    void afterDiscarding(const Continuation& then) { askToSave({then}); }

    void fillRecentMenu(QMenu& menu);

signals:
    void exampleOpened(const std::string& name);

private:
    /// What follows a save.
    struct Sequel {
        Continuation then;
        /// This document is about to open, so the save may not write over a table of its.
        std::optional<DocumentContents> next;
    };

    void askToSave(const Sequel& sequel);
    void load(const QString& path, bool asks, const Continuation& onOpened = {});
    void saveAndThen(const Sequel& sequel);
    void saveUnder(const QString& suggestion, const Sequel& sequel);
    void saveTo(const QString& path, const Sequel& sequel);
    void remember();

    Document& document_;
    QWidget* window_;
};

/// A file name without extension, made from a document's path or else its title.
QString suggestedName(const Document& document);

}  // namespace plab
