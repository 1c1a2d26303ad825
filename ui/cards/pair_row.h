#pragma once

#include <array>

#include "ui/cards/card.h"

class QComboBox;

namespace plab {

/// Chooses the two inputs that maps and samples are shown on.
class PairRow : public Card {
    Q_OBJECT

public:
    /// With `offersBest`, the first choice leaves it to the program.
    PairRow(Document& document, bool offersBest);
    void refresh() override;

private:
    void choose(std::size_t axis, int input);

    int firstInput_;  ///< Its place among the choices
    std::array<QComboBox*, 2> boxes_{};
};

}  // namespace plab
