#include "ui/cards/pair_row.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/widgets.h"

namespace plab {

PairRow::PairRow(Document& document, bool offersBest) : Card(document), firstInput_(offersBest ? 1 : 0) {
    setProperty("role", "");
    column().setContentsMargins({});
    QHBoxLayout& row = addRow();
    for (const std::size_t axis : {0, 1}) {
        QComboBox* box = boxes_.at(axis) = makeChoice(axis == 0 ? tr("Input across") : tr("Input up"));
        box->setToolTip(
            asToolTip(tr("The maps show these two inputs, with the others held at their medians.")));
        if (offersBest) {
            box->addItem(tr("best"));
        }
        for (const InputColumn& input : inputColumns(experiment())) {
            box->addItem(toQt(input.name));
        }
        box->view()->setMinimumWidth(220);
        connect(box, &QComboBox::activated, this,
                [this, axis](int chosen) { choose(axis, chosen - firstInput_); });
        row.addWidget(makeLabel(axis == 0 ? tr("Plot") : tr("×")));
        row.addWidget(box, 1);
    }
}

void PairRow::choose(std::size_t axis, int input) {
    ViewSettings view = document().view();
    std::array<int, 2> pair = inputSpace(experiment(), view.plane).pair;
    if (pair.at(1 - axis) == input) {
        pair.at(1 - axis) = pair.at(axis);
    }
    pair.at(axis) = input;
    view.plane = {.pair = input < 0 ? std::nullopt : std::optional(pair)};
    view.probe.clear();
    view.range = view.secondRange = std::nullopt;
    document().setView(view);
}

void PairRow::refresh() {
    const PlaneChoice& plane = document().view().plane;
    for (const std::size_t axis : {0, 1}) {
        boxes_.at(axis)->setCurrentIndex(
            firstInput_ > 0 && !plane.pair ? 0 : firstInput_ + inputSpace(experiment(), plane).pair.at(axis));
    }
}

}  // namespace plab
