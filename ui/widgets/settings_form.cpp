#include "ui/widgets/settings_form.h"

#include <QCheckBox>
#include <QGridLayout>

#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/typed_values.h"
#include "ui/widgets/value_slider.h"

namespace plab {

SettingsForm::SettingsForm(Document& document, const Settings<Setup>& settings, const QString& owner,
                           int labelWidth)
    : document_(document), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(6);
    grid_->setVerticalSpacing(4);
    grid_->setColumnMinimumWidth(0, std::max(0, labelWidth));
    grid_->setColumnStretch(1, 1);
    for (int row = 0; const Setting<Setup>& setting : settings) {
        const SettingInfo& info = setting.info;
        const QString name = (owner + " " + toQt(info.label)).trimmed();
        const int firstRow = row;
        if (info.type == SettingType::Switch) {
            addSwitch(setting, name, row);
        } else {
            grid_->addWidget(makeLabel(toQt(info.label)), row, 0, 1, labelWidth == labelsAbove ? 3 : 1);
            row += labelWidth == labelsAbove ? 1 : 0;
            if (info.type == SettingType::Choice) {
                addChoice(setting, name, row);
            } else {
                addNumber(setting, name, row);
            }
        }
        for (int cell = 3 * firstRow; cell < 3 * (row + 1); ++cell) {
            if (const QLayoutItem* item = grid_->itemAtPosition(cell / 3, cell % 3)) {
                item->widget()->setToolTip(asToolTip(toQt(info.help)));
                refreshers_.emplace_back(
                    [widget = item->widget(), applies = setting.applies](const Setup& setup) {
                        widget->setVisible(!applies || applies(setup));
                    });
            }
        }
        ++row;
    }
    refresh();
}

void SettingsForm::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher(document_.contents());
    }
}

void SettingsForm::addChoice(const Setting<Setup>& setting, const QString& name, int row) {
    QComboBox* box = makeChoice(name);
    for (const Choice& choice : setting.info.choices) {
        box->addItem(toQt(choice.label), toQt(choice.key));
    }
    connect(box, &QComboBox::activated, this, [this, setting](int index) {
        propose(setting, [&] { return setting.info.choices.at(index).key; });
        refresh();
    });
    refreshers_.emplace_back([box, get = setting.get](const Setup& setup) {
        box->setCurrentIndex(box->findData(toQt(std::get<std::string>(get(setup)))));
    });
    grid_->addWidget(box, row, 1, 1, 2);
}

void SettingsForm::addSwitch(const Setting<Setup>& setting, const QString& name, int row) {
    auto* box = new QCheckBox(toQt(setting.info.label));
    box->setAccessibleName(name);
    connect(box, &QCheckBox::clicked, this, [this, setting](bool isOn) {
        propose(setting, [isOn] { return isOn; });
        refresh();
    });
    refreshers_.emplace_back(
        [box, get = setting.get](const Setup& setup) { box->setChecked(std::get<bool>(get(setup))); });
    grid_->addWidget(box, row, 0, 1, 3);
}

void SettingsForm::addNumber(const Setting<Setup>& setting, const QString& name, int row) {
    const bool hasSlider = setting.info.slider != Slider::None;
    if (hasSlider) {
        addSlider(setting, name, row);
    }
    auto* field = new TextField(name, [this, setting](const QString& text) {
        propose(setting, [&] { return typedSetting(text, setting.info); });
    });
    field->setAlignment(Qt::AlignRight);
    refreshers_.emplace_back([field, setting](const Setup& setup) {
        field->showText(shownSetting(setting.get(setup), setting.info));
    });
    if (hasSlider) {
        field->setProperty("role", "number");
    }
    grid_->addWidget(field, row, hasSlider ? 2 : 1, 1, hasSlider ? 1 : 2);
}

/// For layers, the slider sets the size of them all.
void SettingsForm::addSlider(const Setting<Setup>& setting, const QString& name, int row) {
    auto* slider = new ValueSlider(setting.info, [this, setting](double number) {
        propose(setting, [&]() -> SettingValue {
            const SettingValue old = setting.get(document_.contents());
            if (const auto* layers = std::get_if<std::vector<int>>(&old)) {
                return std::vector<int>(std::max<std::size_t>(1, layers->size()), static_cast<int>(number));
            }
            return number;
        });
    });
    slider->setAccessibleName(tr("%1 slider").arg(name));
    connect(slider, &QSlider::sliderPressed, &document_, &Document::beginGesture);
    connect(slider, &QSlider::sliderReleased, &document_, &Document::endGesture);
    refreshers_.emplace_back([slider, get = setting.get](const Setup& setup) {
        const SettingValue value = get(setup);
        if (const auto* layers = std::get_if<std::vector<int>>(&value)) {
            slider->showValue(layers->empty() ? 0 : layers->front());
        } else if (const auto* number = std::get_if<double>(&value)) {
            slider->showValue(*number);
        } else {
            slider->showValue(0);
        }
    });
    grid_->addWidget(slider, row, 1);
}

void SettingsForm::propose(const Setting<Setup>& setting, const std::function<SettingValue()>& value) {
    document_.editContents(tr("Change %1").arg(toQt(setting.info.label)),
                           [&](DocumentContents& contents) { setting.set(contents, value()); });
}

Settings<Experiment> withProminence(Settings<Experiment> settings, bool prominent) {
    std::erase_if(settings, [prominent](const Setting<Experiment>& setting) {
        return setting.info.prominent != prominent;
    });
    return settings;
}

}  // namespace plab
