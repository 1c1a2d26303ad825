#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QSpinBox>

#include "core/io/reports/figure_sets.h"
#include "ui/export/carry_choice.h"

namespace plab {

class Session;

/// Writes every plot and the scores, or the timeline as numbered frames, to a folder.
class FolderExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { EveryPlot, Frames };

    FolderExportDialog(Session& session, Kind kind, const QString& name, QWidget* parent);

    const QString& outcome() const { return outcome_; }

private:
    void computeFiles();
    void writeFiles(const std::vector<PendingFile>& files);

    Session& session_;
    Kind kind_;
    QString outcome_;
    QLineEdit* folder_ = new QLineEdit;
    QComboBox* format_ = new QComboBox;
    QSpinBox* frames_ = new QSpinBox;
    CarryChoice* carries_;
};

}  // namespace plab
