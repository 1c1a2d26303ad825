#pragma once

#include <QDialog>

#include "ui/lessons/thumbnail_list.h"

namespace plab {

/// The user's recent documents, the examples by what they teach, and the paper's figures.
class ExampleGallery : public QDialog {
    Q_OBJECT

public:
    ExampleGallery(const QStringList& recent, QWidget* parent);

    /// One of these two is empty.
    std::string chosenExample() const;
    QString chosenPath() const;

private:
    void addRecent(const QString& path);
    void addExample(const std::string& name, const std::string& line, const std::string& cover);

    ThumbnailList* list_ = new ThumbnailList(tr("Examples"), true);
};

}  // namespace plab
