#include "ui/export/style_editor.h"

#include <QRegularExpression>

#include "core/base/text.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/typed_values.h"

namespace plab {
namespace {

std::optional<std::string> typedWords(const QString& text) {
    return text.trimmed().toStdString();
}

std::optional<Interval> typedRange(const QString& text) {
    static const QRegularExpression between(R"(\s*(to|…|;)\s*|,?\s+)");
    const QStringList ends = text.trimmed().split(between, Qt::SkipEmptyParts);
    if (ends.isEmpty()) {
        return std::nullopt;
    }
    if (ends.size() != 2) {
        throw InputError("The range", inQuotes(text.toStdString()), "two numbers, as in 0 to 1");
    }
    return Interval{typedNumber(ends[0], "The start of the range"),
                    typedNumber(ends[1], "The end of the range")};
}

QString rangeText(const std::optional<Interval>& range) {
    return range ? shownNumber(range->low) + " to " + shownNumber(range->high) : QString();
}

}  // namespace

template <class Value, class Read>
TextField* StyleEditor::addPanelField(QFormLayout& form, const QString& label,
                                      std::optional<Value> PanelStyle::*member, Read read) {
    auto* field = new TextField(label, [this, member, read](const QString& text) {
        edit([&](FigureStyle& style) {
            if (panel_) {
                style.panels[panel_->id].*member = read(text);
                std::erase_if(style.panels, [](const auto& entry) { return entry.second == PanelStyle{}; });
            }
        });
    });
    form.addRow(label, field);
    return field;
}

StyleEditor::StyleEditor(Document& document, QFormLayout& form, QBoxLayout& details, QObject* parent)
    : QObject(parent), document_(document) {
    fontSize_ = new TextField(tr("Font size"), [this](const QString& text) {
        edit([&text](FigureStyle& style) { style.fontSize = typedNumber(text, "The font size"); });
    });
    palette_->addItems({tr("Colour"), tr("Grey")});
    legend_->addItems({tr("Where it fits"), tr("Top"), tr("Right"), tr("Inside"), tr("None")});
    connect(palette_, &QComboBox::activated, this, [this](int index) {
        edit([index](FigureStyle& style) { style.palette = static_cast<Palette>(index); });
    });
    connect(legend_, &QComboBox::activated, this, [this](int index) {
        edit([index](FigureStyle& style) { style.legend = static_cast<LegendPlace>(index); });
    });
    form.addRow(tr("Font, in points"), fontSize_);
    form.addRow(tr("P&alette"), palette_);
    form.addRow(tr("&Legend"), legend_);
    words_ = {addPanelField(form, tr("Title"), &PanelStyle::title, typedWords),
              addPanelField(form, tr("x label"), &PanelStyle::xLabel, typedWords),
              addPanelField(form, tr("y label"), &PanelStyle::yLabel, typedWords)};
    ranges_ = {addPanelField(form, tr("x range"), &PanelStyle::xRange, typedRange),
               addPanelField(form, tr("y range"), &PanelStyle::yRange, typedRange)};

    details.addWidget(makeLabel(tr("Show"), "muted"));
    for (const std::string& key : detailKeys) {
        const auto detail = static_cast<Detail>(details_.size());
        QCheckBox* box = details_.emplace_back(new QCheckBox(toQt(key)));
        box->setAccessibleName(tr("Show %1").arg(box->text()));
        connect(box, &QCheckBox::clicked, this, [this, detail](bool isShown) {
            edit([&](FigureStyle& style) {
                style.hidden.erase(detail);
                if (!isShown) {
                    style.hidden.insert(detail);
                }
            });
        });
        details.addWidget(box);
    }
    details.addStretch();
    QToolButton* reset = makeLink(tr("Reset the style"), tr("Reset the style"));
    connect(reset, &QToolButton::clicked, this,
            [this] { edit([](FigureStyle& style) { style = {.markers = style.markers}; }); });
    form.addRow(QString(), reset);
    connect(&document, &Document::changed, this, &StyleEditor::refresh);
    refresh();
}

void StyleEditor::showPlot(std::optional<Panel> panel) {
    panel_ = std::move(panel);
    refresh();
}

void StyleEditor::edit(const std::function<void(FigureStyle&)>& change) {
    document_.editContents(tr("Change Figure Style"),
                           [&change](DocumentContents& contents) { change(contents.figure); });
}

void StyleEditor::refresh() {
    const FigureStyle& style = document_.contents().figure;
    fontSize_->showText(shownNumber(style.fontSize));
    palette_->setCurrentIndex(static_cast<int>(style.palette));
    legend_->setCurrentIndex(static_cast<int>(style.legend));
    for (std::size_t i = 0; i < details_.size(); ++i) {
        details_[i]->setChecked(!style.hidden.contains(static_cast<Detail>(i)));
    }
    const Panel panel = panel_.value_or(Panel{});
    const PanelStyle own = style.panels.contains(panel.id) ? style.panels.at(panel.id) : PanelStyle{};
    words_[0]->showText(toQt(own.title.value_or(panel.title)));
    words_[1]->showText(toQt(own.xLabel.value_or(panel.x.title)));
    words_[2]->showText(toQt(own.yLabel.value_or(panel.y.title)));
    ranges_[0]->showText(rangeText(own.xRange));
    ranges_[1]->showText(rangeText(own.yRange));
    for (TextField* field : {words_[0], words_[1], words_[2], ranges_[0], ranges_[1]}) {
        const QString ifEmpty =
            std::ranges::count(ranges_, field) > 0 ? tr("automatic, or as in 0 to 1") : tr("none");
        field->setEnabled(panel_.has_value());
        field->setPlaceholderText(panel_ ? ifEmpty : tr("choose a single plot"));
    }
}

}  // namespace plab
