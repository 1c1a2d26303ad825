#pragma once

#include <QProgressBar>
#include <QPushButton>

#include "ui/widgets/settings_form.h"
#include "ui/workspace/sweep_axis_row.h"

namespace plab {

class Session;

/// Above the sweep's plot: ready-made sweeps, the definition, and Run with its progress.
class SweepBar : public QWidget {
    Q_OBJECT

public:
    explicit SweepBar(Session& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeReadyRow();
    QLayout* makeRunRow();
    QLayout* makeStatusRow();
    QLayout* makeSettingsRow();
    SettingsForm* makeForm(const Setting<Experiment>& setting);
    QWidget* makeAdviceRow();
    void trainLonger();
    void refresh();
    bool offersCancel() const;
    void showProgress();

    Session& session_;
    std::vector<SweepAxisRow*> axes_;
    std::vector<SettingsForm*> forms_;
    QPushButton* run_ = new QPushButton;
    QProgressBar* progress_ = new QProgressBar;
    QLabel* status_ = makeLabel({}, "muted");
    QLabel* advice_ = makeLabel({});
};

}  // namespace plab
