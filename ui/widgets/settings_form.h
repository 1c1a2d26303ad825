#pragma once

#include <QWidget>

#include "core/base/setting.h"
#include "core/document/setup.h"

class QGridLayout;

namespace plab {

class Document;

/// A row of controls for each setting, built from its description.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    /// A label width that puts each label on a line of its own.
    static constexpr int labelsAbove = -1;

    /// `owner` begins each accessible name, as in "MLP Step size".
    SettingsForm(Document& document, const Settings<Setup>& settings, const QString& owner = {},
                 int labelWidth = 92);
    SettingsForm(Document& document, const Settings<Experiment>& settings, const QString& owner = {},
                 int labelWidth = 92)
        : SettingsForm(document, withinSetup(settings), owner, labelWidth) {}

    void refresh();

private:
    void addChoice(const Setting<Setup>& setting, const QString& name, int row);
    void addSwitch(const Setting<Setup>& setting, const QString& name, int row);
    void addNumber(const Setting<Setup>& setting, const QString& name, int row);
    void addSlider(const Setting<Setup>& setting, const QString& name, int row);
    void propose(const Setting<Setup>& setting, const std::function<SettingValue()>& value);

    Document& document_;
    QGridLayout* grid_;
    std::vector<std::function<void(const Setup&)>> refreshers_;
};

/// The prominent settings, or the others.
Settings<Experiment> withProminence(Settings<Experiment> settings, bool prominent);

}  // namespace plab
