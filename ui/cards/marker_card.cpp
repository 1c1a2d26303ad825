#include "ui/cards/marker_card.h"

#include "core/base/text.h"
#include "core/experiment/source/source.h"
#include "ui/state/document.h"
#include "ui/style/theme.h"
#include "ui/widgets/typed_values.h"

namespace plab {

MarkerCard::MarkerCard(Document& document, int index) : Card(document), index_(index) {
    label_ = new TextField(tr("Marker %1 label").arg(index + 1), [this](const QString& text) {
        this->document().editContents(tr("Label Marker"), [&](DocumentContents& contents) {
            contents.figure.markers.at(index_).label = text.trimmed().toStdString();
        });
    });
    place_ = new TextField(tr("Marker %1 place").arg(index + 1), [this](const QString& text) {
        this->document().editContents(tr("Move Marker"), [&](DocumentContents& contents) {
            contents.figure.markers.at(index_).x = typedNumber(text, "The marker's place");
        });
    });
    label_->setPlaceholderText(tr("label"));
    place_->setFixedWidth(72);
    QToolButton* remove = makeLink("✕", tr("Remove marker %1").arg(index + 1));
    remove->setToolTip(tr("Remove this marker"));
    connect(remove, &QToolButton::clicked, this, [this] {
        this->document().editContents(tr("Remove Marker"), [this](DocumentContents& contents) {
            contents.figure.markers.erase(contents.figure.markers.begin() + index_);
        });
    });
    QHBoxLayout& row = addRow();
    row.addWidget(label_, 1);
    row.addWidget(makeLabel(tr("at"), "muted"));
    row.addWidget(place_);
    row.addWidget(remove);
}

void MarkerCard::refresh() {
    const Marker& marker = document().contents().figure.markers.at(index_);
    label_->showText(toQt(marker.label));
    place_->showText(shownNumber(marker.x));
}

}  // namespace plab
