#include "ui/cards/side_panel.h"

#include <QMenu>

#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/edits/training_edits.h"
#include "ui/cards/card_group.h"
#include "ui/cards/class_card.h"
#include "ui/cards/decision_card.h"
#include "ui/cards/input_card.h"
#include "ui/cards/marker_card.h"
#include "ui/cards/network_card.h"
#include "ui/cards/output_card.h"
#include "ui/cards/problem_card.h"
#include "ui/cards/table_card.h"
#include "ui/cards/training_card.h"
#include "ui/cards/word_card.h"
#include "ui/state/document.h"
#include "ui/state/session.h"
#include "ui/style/theme.h"

namespace plab {
namespace {

CardGroup* makeClassGroup(Document& document) {
    const auto colours = [](const Experiment& experiment) {
        std::vector<std::string> keys;
        for (const Mixture& mixture : likelihoodsOf(experiment)) {
            keys.push_back(std::to_string(experiment.classes[keys.size()].colour) +
                           (inputCount(mixture.front().shape) > 2 ? " many" : ""));
        }
        if (!keys.empty()) {
            keys.emplace_back("inputs");
        }
        return keys;
    };
    auto* group = new CardGroup(document, SidePanel::tr("Classes"), colours, [&document](int index) -> Card* {
        if (index < std::ssize(document.experiment().classes)) {
            return new ClassCard(document, index);
        }
        return new ProblemCard(document);
    });
    QToolButton* add = makeLink(SidePanel::tr("+ Add"), SidePanel::tr("Add a class"));
    QObject::connect(add, &QToolButton::clicked, group,
                     [&document] { document.edit(SidePanel::tr("Add Class"), addClass); });
    group->addToHeading(add);
    return group;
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

CardGroup* makeNetworkGroup(Document& document, const Actions& actions) {
    const auto networkKinds = [](const Experiment& experiment) {
        std::vector<std::string> keys;
        for (const NetworkSpec& network : experiment.networks) {
            keys.push_back(familyOf(network.options).kind + std::to_string(network.line) +
                           std::to_string(inputCount(experiment) > 1) +
                           (hasOutputsFile(network) ? givenOf(network)->file : ""));
        }
        return keys;
    };
    auto* group = new CardGroup(document, SidePanel::tr("Networks"), networkKinds,
                                [&document](int index) { return new NetworkCard(document, index); });
    QToolButton* add = makeMenuLink(SidePanel::tr("+ Add"), SidePanel::tr("Add a network"));
    for (const Family& family : families()) {
        add->menu()->addAction(toQt(family.label + ": " + family.description), group,
                               [&document, &family, &actions] {
                                   if (std::holds_alternative<GivenOptions>(family.defaults) &&
                                       actions.addOwnModel->isEnabled()) {
                                       actions.addOwnModel->trigger();
                                       return;
                                   }
                                   document.edit(SidePanel::tr("Add Network"),
                                                 [&](Experiment& whole) { addNetworkOf(whole, family); });
                               });
    }
    group->addToHeading(add);
    return group;
}

CardGroup* makeOutputGroup(Document& document) {
    const auto colours = [](const Experiment& experiment) {
        std::vector<std::string> keys;
        for (int k = 0; k < std::ssize(experiment.outputs); ++k) {
            keys.push_back(std::to_string(outputColour(experiment, k)));
        }
        return keys;
    };
    auto* group = new CardGroup(document, SidePanel::tr("Outputs for sets of classes"), colours,
                                [&document](int index) { return new OutputCard(document, index); });
    QToolButton* add = makeLink(SidePanel::tr("+ Add"), SidePanel::tr("Add an output"));
    add->setToolTip(
        asToolTip(SidePanel::tr("In place of one output for each class, train outputs whose target is 1 for "
                                "a set of classes (eq. 2.14–2.15).")));
    QObject::connect(add, &QToolButton::clicked, group,
                     [&document] { document.edit(SidePanel::tr("Add Output"), addOutput); });
    group->addToHeading(add);
    return group;
}

CardGroup* makeWordGroup(Document& document) {
    const auto words = [](const Experiment& experiment) {
        return std::vector<std::string>(experiment.words.size(), "word");
    };
    auto* group = new CardGroup(document, SidePanel::tr("Words"), words,
                                [&document](int index) { return new WordCard(document, index); });
    QToolButton* add = makeLink(SidePanel::tr("+ Add"), SidePanel::tr("Add a word"));
    add->setToolTip(asToolTip(
        SidePanel::tr("A sequence of classes, which is recognised by multiplying outputs (section 4.3).")));
    QObject::connect(add, &QToolButton::clicked, group, [&document] {
        document.editContents(SidePanel::tr("Add Word"), [](DocumentContents& contents) {
            addWord(contents.experiment);
            contents.view.plot = "words";
        });
    });
    group->addToHeading(add);
    return group;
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
    auto* group = new CardGroup(document, SidePanel::tr("Markers"), markers,
                                [&document](int index) { return new MarkerCard(document, index); });
    QToolButton* add = makeLink(SidePanel::tr("+ Add"), SidePanel::tr("Add a marker"));
    add->setToolTip(SidePanel::tr("A labelled line at one value of the first input"));
    QObject::connect(add, &QToolButton::clicked, group, [&document] { addMarker(document); });
    group->addToHeading(add);
    return group;
}

CardGroup* makeSingleGroup(Document& document, const QString& title, const CardGroup::MakeCard& makeCard) {
    const auto classCount = [](const Experiment& experiment) {
        return std::vector{std::to_string(experiment.classes.size()) + "/" +
                           std::to_string(factsOf(experiment).storedRows > 0) +
                           (hasTruth(experiment) ? "" : joined(columnNames(experiment)))};
    };
    return new CardGroup(document, title, classCount, makeCard);
}

void collectInLayoutOrder(const QLayout& layout, QList<QWidget*>& widgets) {
    for (int i = 0; i < layout.count(); ++i) {
        QWidget* widget = layout.itemAt(i)->widget();
        if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(i)->layout()) {
            collectInLayoutOrder(*inner, widgets);
        } else if (widget != nullptr && widget->focusPolicy() != Qt::NoFocus) {
            widgets.append(widget);
        }
    }
}

}  // namespace

SidePanel::SidePanel(Session& session, const Actions& actions) {
    Document& document = session.document();
    setObjectName("sidePanel");
    setAccessibleName(tr("Settings"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFixedWidth(316);

    auto* content = new QWidget;
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 4, 1, 8);
    column->setSpacing(5);
    CardGroup* table = makeTableGroup(document, actions);
    CardGroup* classes = makeClassGroup(document);
    table->hideWhenEmpty();
    classes->hideWhenEmpty();
    for (CardGroup* group :
         {table, classes,
          makeSingleGroup(document, tr("Training data"),
                          [&document](int) { return new TrainingCard(document); }),
          makeNetworkGroup(document, actions),
          makeSingleGroup(document, tr("Decisions"), [&session](int) { return new DecisionCard(session); }),
          makeOutputGroup(document), makeWordGroup(document), makeInputGroup(document),
          makeMarkerGroup(document)}) {
        column->addWidget(group);
        connect(group, &CardGroup::rebuilt, this, &SidePanel::orderTabs);
    }
    column->addStretch();
    setWidget(content);
    orderTabs();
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
