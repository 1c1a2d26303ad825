#include "ui/lessons/example_gallery.h"

#include <QDateTime>
#include <QFileInfo>
#include <QVBoxLayout>

#include "core/base/machine.h"
#include "core/io/documents/curriculum.h"
#include "core/io/documents/documents.h"
#include "core/io/documents/pictures.h"
#include "core/paper/paper_figures.h"
#include "ui/style/theme.h"
#include "ui/widgets/file_dialogs.h"

namespace plab {
namespace {

constexpr int exampleRole = Qt::UserRole;
constexpr int pathRole = Qt::UserRole + 1;

}  // namespace

ExampleGallery::ExampleGallery(const QStringList& recent, QWidget* parent) : QDialog(parent) {
    constexpr int mostRecent = 5;
    setWindowTitle(tr("Examples"));
    QStringList present = recent;
    present.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!present.isEmpty()) {
        list_->addHeading(tr("Your recent documents"));
    }
    for (const QString& path : present.mid(0, mostRecent)) {
        addRecent(path);
    }
    for (const ExampleGroup& group : exampleGroups()) {
        list_->addHeading(toQt(group.title));
        for (const ExampleEntry& entry : group.entries) {
            addExample(entry.name, entry.line, entry.cover);
        }
    }
    list_->addHeading(tr("The paper's figures"));
    for (const std::string& name : exampleNames()) {
        if (name.starts_with(paperFigurePrefix)) {
            addExample(name, {}, {});
        }
    }
    connect(list_, &ThumbnailList::chosen, this, &QDialog::accept);
    (new QVBoxLayout(this))->addWidget(list_);
    resize(sizeHint());
    list_->setCurrentRow(1);
    list_->drawNext();
}

/// Its picture is of its classes alone, so that no slow network holds the gallery up.
void ExampleGallery::addRecent(const QString& path) {
    constexpr qint64 largest = 1 << 20;
    const QFileInfo file(path);
    const auto cover = [path = path.toStdString(),
                        isSmall = file.size() < largest](const ProgressCallback& onProgress) {
        if (!isSmall || involvesTable(path)) {
            return Figure();
        }
        DocumentContents contents{{loadDocument(path).experiment}};
        contents.experiment.networks.clear();
        contents.experiment.draws.count = 1;
        return coverOf(contents, inputCount(contents.experiment) > 2 ? "profile" : "likelihoods", onProgress);
    };
    const QString caption = surroundings().hasFolders
                                ? shownPath(file.path())
                                : locale().toString(file.lastModified(), QLocale::ShortFormat);
    list_->addEntry(file.fileName(), caption, cover)->setData(pathRole, path);
}

void ExampleGallery::addExample(const std::string& name, const std::string& line, const std::string& cover) {
    const auto draw = [name, cover](const ProgressCallback& onProgress) {
        DocumentContents contents = loadExample(name);
        if (cover == "likelihoods" || cover == "true-map" || cover == "profile") {
            contents.experiment.networks = {{"", LinearOptions()}};  // Only its samples show
        }
        return coverOf(contents, cover.empty() ? contents.view.plot : cover, onProgress);
    };
    list_->addEntry(toQt(exampleTitle(name)), toQt(line), draw)->setData(exampleRole, toQt(name));
}

std::string ExampleGallery::chosenExample() const {
    return list_->currentItem()->data(exampleRole).toString().toStdString();
}

QString ExampleGallery::chosenPath() const {
    return list_->currentItem()->data(pathRole).toString();
}

}  // namespace plab
