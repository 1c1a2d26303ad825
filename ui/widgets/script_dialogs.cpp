#include "ui/widgets/script_dialogs.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDir>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QProcess>
#include <QUrl>
#include <QVBoxLayout>

#include "ui/widgets/dialogs.h"

namespace plab {

void showPlainText(QWidget* parent, const QString& title, const QString& text, bool showsEnd) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    auto* view = new QPlainTextEdit(text);
    view->setAccessibleName(title);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(view);
    column->addWidget(buttons);
    dialog->resize(820, 480);
    openDialog(dialog);
    view->moveCursor(showsEnd ? QTextCursor::End : QTextCursor::Start);
}

bool openInEditor(const QString& path) {
// On these two systems, opening a script may mean running it.
#if defined(Q_OS_WIN)
    return QProcess::startDetached("notepad.exe", {QDir::toNativeSeparators(path)});
#elif defined(Q_OS_MACOS)
    return QProcess::startDetached("/usr/bin/open", {"-t", path});
#else
    return QDesktopServices::openUrl(QUrl::fromLocalFile(path));
#endif
}

}  // namespace plab
