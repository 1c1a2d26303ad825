#include "ui/side_panel/side_panel.h"

#include <QMenu>
#include <QScrollBar>
#include <QTimer>

#include "core/base/text.h"
#include "core/plots/tabs.h"
#include "ui/cards/decision_card.h"
#include "ui/cards/input_card.h"
#include "ui/cards/marker_card.h"
#include "ui/cards/output_card.h"
#include "ui/cards/problem/problem_card.h"
#include "ui/cards/table_card.h"
#include "ui/cards/training_card.h"
#include "ui/cards/word_card.h"
#include "ui/side_panel/card_group.h"
#include "ui/side_panel/outline_entry.h"
#include "ui/state/document.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

CardGroup* withAddLink(CardGroup* group, QAction* action) {
    QToolButton* add =
        action->menu() != nullptr ? makeMenuLink({}, action->iconText()) : makeLink({}, action->iconText());
    add->setText(SidePanel::tr("+ Add"));
    add->setToolTip(action->toolTip());
    if (action->menu() != nullptr) {
        add->setMenu(action->menu());
    }
    QObject::connect(add, &QToolButton::pressed, add, [add] { finishTyping(*add->window()); });
    QObject::connect(add, &QToolButton::clicked, action, &QAction::trigger);
    group->addToHeading(add);
    return group;
}

std::vector<std::string> classKeys(const Experiment& experiment) {
    std::vector<std::string> keys;
    for (const ClassSpec& owner : experiment.classes) {
        keys.push_back(std::to_string(owner.colour));
    }
    return keys;
}

std::vector<std::string> networkKeys(const Experiment& experiment) {
    std::vector<std::string> keys;
    for (const NetworkSpec& network : experiment.networks) {
        keys.push_back(familyOf(network.options).kind + std::to_string(network.line) +
                       (inputCount(experiment) > 1 ? "several" : "one") +
                       (linkedFileOf(network) != nullptr ? *linkedFileOf(network) : ""));
    }
    return keys;
}

/// One input needs no card.
CardGroup* makeInputCountGroup(Document& document) {
    const auto several = [](const Experiment& experiment) {
        return std::vector<std::string>(inputCount(experiment) > 1 ? 1 : 0);
    };
    return new CardGroup(document, SidePanel::tr("Inputs"), several,
                         [&document](int) { return new ProblemCard(document); });
}

CardGroup* makeTableGroup(Document& document, const Actions& actions) {
    const auto columns = [](const Experiment& experiment) {
        return tableOf(experiment) ? std::vector{joined(ownTable(experiment).data->inputNames) + "\n" +
                                                 std::to_string(experiment.classes.size())}
                                   : std::vector<std::string>();
    };
    return new CardGroup(document, SidePanel::tr("Table"), columns,
                         [&](int) { return new TableCard(document, actions); });
}

CardGroup* makeOutputGroup(Document& document) {
    const auto colours = [](const Experiment& experiment) {
        std::vector<std::string> keys;
        for (int k = 0; k < std::ssize(experiment.outputs); ++k) {
            keys.push_back(std::to_string(outputColour(experiment, k)));
        }
        return keys;
    };
    return new CardGroup(document, SidePanel::tr("Outputs for sets of classes"), colours,
                         [&document](int index) { return new OutputCard(document, index); });
}

CardGroup* makeWordGroup(Document& document) {
    const auto words = [](const Experiment& experiment) {
        return std::vector<std::string>(experiment.words.size(), "word");
    };
    return new CardGroup(document, SidePanel::tr("Words"), words,
                         [&document](int index) { return new WordCard(document, index); });
}

CardGroup* makeInputGroup(Document& document) {
    const auto inputs = [](const Experiment& experiment) {
        return std::vector<std::string>(inputCount(experiment), "input");
    };
    return new CardGroup(document, SidePanel::tr("Names and units of the inputs"), inputs,
                         [&document](int index) { return new InputCard(document, index); });
}

CardGroup* makeMarkerGroup(Document& document) {
    const auto markers = [&document](const Experiment&) {
        return std::vector<std::string>(document.contents().figure.markers.size(), "marker");
    };
    return new CardGroup(document, SidePanel::tr("Markers"), markers,
                         [&document](int index) { return new MarkerCard(document, index); });
}

CardGroup* makeSingleGroup(Document& document, const QString& title, const CardGroup::MakeCard& makeCard) {
    const auto classCount = [](const Experiment& experiment) {
        return std::vector{std::to_string(experiment.classes.size()) + "/" +
                           (factsOf(experiment).storedRows > 0 ? "rows" : "known") +
                           (hasTruePosteriors(experiment) ? "" : joined(columnNames(experiment)))};
    };
    return new CardGroup(document, title, classCount, makeCard);
}

/// On the tabs that are about them, and wherever they are no longer the usual ones. The threshold alone has
/// its handle.
bool areDecisionsInUse(const DocumentContents& contents) {
    const DecisionSettings& decision = contents.experiment.decision;
    return tabInView(contents).has(TabControl::Decisions) ||
           decision != DecisionSettings{.rejectBelow = decision.rejectBelow};
}

void collectInLayoutOrder(const QLayout& layout, QList<QWidget*>& widgets) {
    for (int i = 0; i < layout.count(); ++i) {
        QWidget* widget = layout.itemAt(i)->widget();
        if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(i)->layout();
            inner != nullptr && qobject_cast<QAbstractButton*>(widget) == nullptr) {
            collectInLayoutOrder(*inner, widgets);
        } else if (widget != nullptr && widget->focusPolicy() != Qt::NoFocus) {
            widgets.append(widget);
        }
    }
}

}  // namespace

SidePanel::SidePanel(Session& session, const Actions& actions)
    : session_(session), more_(makeLink({}, tr("More settings"))) {
    Document& document = session.document();
    setObjectName("sidePanel");
    setAccessibleName(tr("Settings"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // The bar keeps its room, so that nothing jumps when it is needed, but until then it does not show.
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*least*/, int most) { verticalScrollBar()->setEnabled(most > 0); });
    setFixedWidth(sidePanelWidth);
    setFocusPolicy(Qt::NoFocus);

    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 4, 0, 8);
    column->setSpacing(8);
    setWidget(content);

    const Condition always = [](const DocumentContents&) { return true; };
    const Condition isKnown = [](const DocumentContents& contents) {
        return hasTruePosteriors(contents.experiment);
    };
    addGroup(makeTableGroup(document, actions), std::not_fn(isKnown));
    addGroup(withAddLink(makeOutline(tr("Classes"), Selection::Kind::Class), actions.addClass), isKnown);
    addGroup(withAddLink(makeInputCountGroup(document), actions.addInput), isKnown);
    addGroup(withAddLink(makeOutline(tr("Networks"), Selection::Kind::Network), actions.addNetwork), always);
    addGroup(makeSingleGroup(document, tr("Training data"),
                             [&](int) { return new TrainingCard(document, actions); }),
             always);
    addGroup(
        makeSingleGroup(document, tr("Decisions"), [&session](int) { return new DecisionCard(session); }),
        areDecisionsInUse, true);
    addGroup(
        withAddLink(makeOutputGroup(document), actions.addOutput),
        [](const DocumentContents& contents) { return !isOneOfM(contents.experiment); }, true);
    addGroup(
        withAddLink(makeWordGroup(document), actions.addWord),
        [](const DocumentContents& contents) { return !contents.experiment.words.empty(); }, true);
    addGroup(makeInputGroup(document), std::not_fn(always), true);
    addGroup(
        withAddLink(makeMarkerGroup(document), actions.addMarker),
        [](const DocumentContents& contents) { return !contents.figure.markers.empty(); }, true);
    more_->setCheckable(true);
    column->addWidget(more_, 0, Qt::AlignLeft);
    column->addStretch(1);
    connect(more_, &QToolButton::toggled, this, &SidePanel::refresh);
    connect(&document, &Document::changed, this, &SidePanel::refresh);
    refresh();
}

CardGroup* SidePanel::makeOutline(const QString& title, Selection::Kind kind) {
    auto* group = new CardGroup(
        session_.document(), title, kind == Selection::Kind::Class ? classKeys : networkKeys,
        [this, kind](int index) {
            auto* entry = new OutlineEntry(session_, kind, index);
            const auto reveal = [this, entry] {
                QTimer::singleShot(0, entry, [this, entry] { ensureWidgetVisible(entry, 0, 8); });
            };
            connect(entry, &OutlineEntry::opened, this, reveal);
            if (session_.selection().is(kind, index)) {
                reveal();
            }
            return entry;
        });
    group->setSpacing(1);
    connect(
        &session_.selection(), &Selection::changed, group,
        [this, group, kind] {
            if (const Selection::Entry& chosen = session_.selection().entry(); chosen.kind == kind) {
                group->makeNow(chosen.index);
            }
        },
        Qt::QueuedConnection);
    return group;
}

void SidePanel::addGroup(CardGroup* group, Condition isInUse, bool isAmongMore) {
    widget()->layout()->addWidget(group);
    connect(group, &CardGroup::rebuilt, this, &SidePanel::orderTabs);
    groups_.push_back({group, std::move(isInUse), isAmongMore});
}

void SidePanel::refresh() {
    for (const auto& [group, isInUse, isAmongMore] : groups_) {
        const bool isHeld = session_.document().inGesture() &&
                            !group->isHidden();  // Or a slider would go from under the hand
        group->setWanted(isHeld || isInUse(session_.document().contents()) ||
                         (isAmongMore && more_->isChecked()));
    }
    more_->setText(more_->isChecked() ? tr("Fewer settings ▴") : tr("Decisions, names and more ▸"));
}

/// Qt orders widgets by when they were made, and cards are made anew at any time.
void SidePanel::orderTabs() {
    QList<QWidget*> widgets{this};
    collectInLayoutOrder(*widget()->layout(), widgets);
    for (qsizetype i = 1; i < widgets.size(); ++i) {
        setTabOrder(widgets[i - 1], widgets[i]);
    }
}

}  // namespace plab
