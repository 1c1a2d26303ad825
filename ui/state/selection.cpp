#include "ui/state/selection.h"

#include "ui/state/document.h"

namespace plab {

Selection::Selection(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, [this] { classes_ = networks_ = -2; });
    connect(&document, &Document::changed, this, &Selection::followCounts);
}

void Selection::choose(const Entry& entry) {
    if (std::exchange(entry_, entry) != entry) {
        emit changed();
    }
    if (entry.kind == Kind::Network) {
        ViewSettings view = document_.view();
        view.network = document_.experiment().networks.at(entry.index).name;
        document_.setView(view);
    }
}

void Selection::followCounts() {
    const auto classes = static_cast<int>(document_.experiment().classes.size());
    const auto networks = static_cast<int>(document_.experiment().networks.size());
    const int moreClasses = classes - std::exchange(classes_, classes);
    const int moreNetworks = networks - std::exchange(networks_, networks);
    if (moreClasses != 0 || moreNetworks != 0) {
        entry_ = {};
        if (moreClasses + moreNetworks == 1 && moreClasses * moreNetworks == 0) {
            entry_ = moreClasses == 1 ? Entry{Kind::Class, classes - 1} : Entry{Kind::Network, networks - 1};
        }
        emit changed();
    }
}

}  // namespace plab
