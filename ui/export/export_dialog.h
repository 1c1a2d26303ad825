#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QSpinBox>

#include "core/live/live_view.h"
#include "ui/export/carry_choice.h"
#include "ui/render/figure_export.h"
#include "ui/state/job.h"

namespace plab {

class Session;

/// Previews the plots on screen, and saves or copies them once nothing is left to compute.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` begins the suggested file name.
    ExportDialog(Session& session, const std::string& plot, QString name, QWidget* parent);

    /// What was done, once the dialog has been accepted.
    const QString& outcome() const { return outcome_; }

private:
    QLayout* makeForm();
    PictureSize picture() const { return {{width_->value(), height_->value()}, dpi_->value()}; }
    std::string format() const { return format_->currentData().toString().toStdString(); }
    std::string plot() const { return plot_->currentData().toString().toStdString(); }
    /// What is worked out on another thread. The picture is of the size in the fields, or the plot's usual
    /// one.
    struct Preview {
        QSize size;
        QImage image;
        QStringList lines;  ///< Of a CSV
    };
    void startPreview();
    void showPreview(const std::optional<Preview>& preview);
    void saveFile();
    void copyPicture();

    Session& session_;
    QList<QWidget*> finishers_;  ///< Save and Copy
    QString name_;
    QString outcome_;
    bool wantsUsualSize_ = true;
    QComboBox* plot_ = new QComboBox;
    QComboBox* format_ = new QComboBox;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QSpinBox* dpi_ = new QSpinBox;
    CarryChoice* carries_;
    QLabel* summary_;
    QLabel* preview_ = new QLabel;
    FigureExporter previewer_;  ///< Used by the job's thread alone
    Job<Preview> job_{[this](const auto& preview) { showPreview(preview); }};
};

/// Enough for any one plot, and for the view's own stack.
inline std::size_t mostPanelsOf(const View& view) {
    return view.figure.panels.size() + 2 * limits::networks;
}

/// As a picture; without a size, one that is sharp enough for a slide. False if the user cancels.
bool copyToClipboard(QWidget* parent, const ViewPtr& view, const std::string& plot,
                     std::optional<PictureSize> picture = {});

}  // namespace plab
