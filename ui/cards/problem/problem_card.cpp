#include "ui/cards/problem/problem_card.h"

#include <QBoxLayout>

#include "core/base/limits.h"
#include "core/edits/component_edits.h"
#include "ui/cards/pair_row.h"
#include "ui/state/document.h"
#include "ui/widgets/widgets.h"

namespace plab {

ProblemCard::ProblemCard(Document& document) : Card(document) {
    addForm({{{.label = tr("Number").toStdString(),
               .help = tr("How many numbers each sample has. A new input starts the same in every class.")
                           .toStdString(),
               .allowed = {1, limits::knownInputs},
               .type = SettingType::Integer},
              [](const Experiment& whole) { return static_cast<double>(inputCount(whole)); },
              [](Experiment& whole, const SettingValue& value) {
                  setInputCount(whole, static_cast<int>(std::get<double>(value)));
              }}},
            tr("Inputs"), 56);
}

void ProblemCard::refresh() {
    Card::refresh();
    const int inputs = inputCount(experiment());
    if (std::exchange(listedInputs_, inputs) != inputs) {
        retire(std::exchange(pair_, inputs > 2 ? new PairRow(document(), true) : nullptr));
        if (pair_ != nullptr) {
            column().addWidget(pair_);
            emit grew();
        }
    }
    if (pair_ != nullptr) {
        pair_->refresh();
    }
}

}  // namespace plab
