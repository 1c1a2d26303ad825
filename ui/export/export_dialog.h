#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

#include "core/live/live_view.h"
#include "ui/export/carry_choice.h"
#include "ui/export/size_editor.h"
#include "ui/export/style_editor.h"
#include "ui/render/figure_export.h"
#include "ui/state/job.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

namespace plab {

class Session;

/// Previews the plots on screen in a style that can be edited, and saves or copies them once nothing is left
/// to compute.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` begins the suggested file name.
    ExportDialog(Session& session, const std::string& plot, QString name, QWidget* parent);

    /// What was done, once the dialog has been accepted.
    const QString& outcome() const { return outcome_; }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeForm(QBoxLayout& details);
    void chooseSize(std::optional<PictureExtent> extent, std::optional<double> fontSize);
    PictureSize picture() const { return {sizeOf(size_->extent()), format() == "gif" ? 96 : dpi_->value()}; }
    /// The results on screen, with the style as it is now.
    FigureSubject subject() const;
    std::string format() const { return format_->currentData().toString().toStdString(); }
    std::string plot() const { return plot_->currentData().toString().toStdString(); }
    /// What is worked out on another thread.
    struct Preview {
        PictureExtent size;
        QImage image;
        QStringList lines;            ///< Of a CSV
        std::optional<Panel> titles;  ///< It holds the titles of a single plot.
        QString warning;
        QSizeF leastSize;  ///< In pixels, at the usual font size
    };
    void startPreview();
    void showPreview(const std::optional<Preview>& preview);
    void writeFileAt(const QString& path);
    void saveFile();
    void copyPicture();

    Session& session_;
    QList<QWidget*> finishers_;  ///< Save and Copy
    QString name_;
    QString outcome_;
    bool knowsSize_ = false;
    QSizeF leastSize_;  ///< As in the last preview
    QComboBox* plot_ = makeChoice(tr("Plot"));
    QComboBox* format_ = makeChoice(tr("Format"));
    QFormLayout* form_ = new QFormLayout;
    SizeEditor* size_ = nullptr;
    StyleEditor* style_ = nullptr;
    QSpinBox* frames_ = new QSpinBox;
    QSpinBox* dpi_ = new QSpinBox;
    CarryChoice* carries_;
    QLabel* summary_;
    QLabel* preview_ = new QLabel;
    FigureExporter previewer_;  ///< Used by the job's thread alone
    Job<Preview> job_{[this](const auto& preview) { showPreview(preview); }};
};

/// Copies a plot as a picture. Without a size or a style, it has those of the view's document.
void copyToClipboard(QWidget* parent, const ViewPtr& view, const std::string& plot,
                     const Continuation& onCopied, std::optional<PictureSize> picture = {},
                     const std::optional<FigureStyle>& style = {});

}  // namespace plab
