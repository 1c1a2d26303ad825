#pragma once

#include <QMenu>

namespace plab {

class Document;
struct TableFile;
struct DocumentContents;

/// Opening and saving, with the dialogs that go with them. A failure leaves the open experiment as it is.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, QWidget* window);

    void startNew(int inputs);
    bool openExample(const std::string& name);
    void chooseAndOpen();
    void chooseFromGallery();

    /// For the next start. A document that is opened or saved is remembered without this.
    static void rememberAsLast(const std::string& example);
    /// Of that document or example; empty if there is none.
    static QString lastOpen();
    /// While it is set there is no `lastOpen`, so that a document which brings the program down is not opened
    /// at every start.
    static void setReturning(bool isReturning);
    /// A document, a picture that carries one, or a table.
    void open(const QString& path);
    /// Through its preview.
    void openTable(const TableFile& file);
    bool save();
    bool saveAs();

    /// Asks about unsaved changes. False if the user wants to keep the experiment open.
    bool mayDiscard();

    void fillRecentMenu(QMenu& menu);

private:
    /// As `mayDiscard`, and a save in answer may not write over a table of the document that is about to
    /// open.
    bool mayDiscardFor(const DocumentContents& next);
    bool load(const QString& path, bool asks);
    bool saveUnder(const QString& suggestion);
    bool saveTo(const QString& path);
    void remember();

    Document& document_;
    QWidget* window_;
    const DocumentContents* next_ = nullptr;
};

/// A file name without extension, made from a document's path or else its title.
QString suggestedName(const Document& document);

}  // namespace plab
