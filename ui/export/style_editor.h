#pragma once

#include <QCheckBox>
#include <QFormLayout>

#include "core/figure/figure.h"
#include "ui/widgets/widgets.h"

namespace plab {

class Document;

/// The controls of a document's figure style. Each change is an undo step.
class StyleEditor : public QObject {
    Q_OBJECT

public:
    /// Adds rows to `form`, and a box to `details` for each thing that can be left out.
    StyleEditor(Document& document, QFormLayout& form, QBoxLayout& details, QObject* parent);

    /// Offers the words and ranges of a plot, as it is now drawn. A stack of plots has none of its own.
    void showPlot(std::optional<Panel> panel);

private:
    void edit(const std::function<void(FigureStyle&)>& change);
    template <class Value, class Read>
    TextField* addPanelField(QFormLayout& form, const QString& label,
                             std::optional<Value> PanelStyle::*member, Read read);
    void refresh();

    Document& document_;
    std::optional<Panel> panel_;
    TextField* fontSize_ = nullptr;
    QComboBox* palette_ = makeChoice(tr("Palette"));
    QComboBox* legend_ = makeChoice(tr("Legend"));
    std::vector<TextField*> words_;
    std::vector<TextField*> ranges_;
    std::vector<QCheckBox*> details_;
};

}  // namespace plab
