#include "ui/main_window.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

#include "ui/menus.h"
#include "ui/panels/side_panel.h"
#include "ui/panels/transport_bar.h"
#include "ui/panels/workspace.h"
#include "ui/plots/plot_area.h"
#include "ui/theme.h"

namespace plab {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

}  // namespace

MainWindow::MainWindow(TrainerFactory factory) : session_(std::move(factory)) {
    Document& document = session_.document();
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TransportBar(session_, actions_));
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->addWidget(new SidePanel(document));
    auto* workspace = new Workspace(session_, actions_);
    row->addWidget(workspace, 1);
    new Menus(*this, session_, actions_, files_, *workspace);

    connect(&document, &Document::changed, this, &MainWindow::showTitle);
    connect(&document, &Document::saved, this, &MainWindow::showTitle);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    setAcceptDrops(true);
    workspace->plots().setFocus();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    }
}

/// The widgets refer to the session, which as a member would otherwise go first.
MainWindow::~MainWindow() {
    session_.document().undoStack().disconnect();
    session_.document().disconnect();
    delete takeCentralWidget();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard());
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, so that a dialog does not hold up the program that the file was dragged from.
    QTimer::singleShot(0, this, [this, path = droppedFile(*event)] { files_.open(path); });
    event->acceptProposedAction();
}

void MainWindow::showTitle() {
    const Document& document = session_.document();
    QString name =
        document.path().isEmpty() ? toQt(document.experiment().title) : QFileInfo(document.path()).fileName();
    setWindowTitle(
        tr("%1[*] – Posterior Lab").arg(name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]")));
    setWindowModified(document.isModified());
}

}  // namespace plab
