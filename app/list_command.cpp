#include "app/command.h"
#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/sections.h"
#include "core/io/documents/documents.h"
#include "core/plots/catalogue.h"
#include "core/sweeps/sweep_choices.h"

namespace plab {
namespace {

using TextRows = std::vector<std::vector<std::string>>;

template <class Owner>
void addSettingRows(TextRows& rows, const std::string& prefix, const Settings<Owner>& settings,
                    const Owner& defaults, const std::string& scope = {}) {
    for (const Setting<Owner>& setting : settings) {
        rows.push_back({prefix + setting.info.key, scope + setting.info.help + " Must be " +
                                                       setting.info.rule() + "; the default is " +
                                                       settingText(setting.get(defaults)) + "."});
    }
}

TextRows settingRows() {
    TextRows rows;
    for (const Section& section : sections()) {
        addSettingRows(rows, section.prefix, *section.settings, Experiment{});
    }
    rows.push_back({"training.priors",
                    "The proportions of the classes in the training set, as a list; null for the world's."});
    rows.push_back({"decision.loss",
                    "The loss of each decision, as [true class][decided class]; null for 1 on every error."});
    rows.push_back(
        {"outputs", "Outputs for sets of classes, as a list of objects with a name and a list of classes."});
    rows.push_back({"classes.NAME.likelihood.INDEX.correlation",
                    "Of a component with two inputs, whose mean and sd are lists of two."});
    rows.push_back({correlationPath, "Sets the correlation of every component."});
    rows.push_back({"networks.NAME.inputs", "The inputs that the network sees, such as [0]; null for all."});
    rows.push_back(
        {"networks.NAME.file", "Script: the path of its .py or .R file. Given: that of its outputs."});
    rows.push_back({"networks.NAME.parameters.ARGUMENT",
                    "Script: an argument of its function model; null for the script's default."});
    rows.push_back({"networks.NAME.of", "Combination: the names of its members."});
    rows.push_back(
        {perClassPath,
         "Sets training.samples to this times the number of classes. The class shares then divide them."});
    rows.push_back({sizePath, "Sets the nodes of every RBF, and of each hidden layer of every MLP."});
    rows.push_back({"classes.NAME.prior", "How common the class is in the world, relative to the others."});
    rows.push_back({"classes.NAME.likelihood.INDEX.weight",
                    "A component's share of its mixture, relative to the others."});
    for (const Shape& shape : standardShapes()) {
        for (const ShapeField& field : fieldsOf(shape)) {
            rows.push_back({"classes.NAME.likelihood.INDEX." + field.key,
                            std::string("Of a ") + kindOf(shape).key + " component."});
        }
    }
    rows.insert(
        rows.end(),
        {{"table.file",
          "A table that replaces the classes: its path from the document's folder, or in --set, from the "
          "working folder."},
         {"table.encoding",
          "auto for UTF-8, or a name such as windows-1252. A byte-order mark overrules either."},
         {"table.test_encoding", "Of the test file; null for the same."},
         {"table.count", "A column that says how many cases each row stands for, or null."},
         {"table.configuration", "Of stacked predictions, the one to keep, or all; null for the first."},
         {"table.classes",
          "The labels in the order wanted, each a text or an object with a label and a name; null for the "
          "file's."},
         {"decision.positive",
          "The class that sensitivity, specificity, PPV, NPV and AUC are about; null for the usual one."},
         {"networks.NAME.predicted",
          "Given: the column of the predicted class, if the one other column is that class's probability."},
         {"table.test_file", "A second table to score on; null to hold out rows."},
         {"table.label", "The column of the classes: a name, or a number from 1; null to guess."},
         {"table.inputs", "A list of columns; null to guess."},
         {"table.categories", "A list of columns of numbers to treat as categories."},
         {"table.given", "A list of columns that hold another model's outputs, and are no inputs."},
         {"table.missing", "A list of the texts that mean missing; null for the usual ones."},
         {"networks.NAME.columns", "Given: for each class, or all but one, the column of its probability."},
         {"table.priors", "How common the classes are in the world, as a list; null for the table's counts."},
         {"view.pair", "The two inputs of a table that the maps show, such as [0,2]."}});
    addSettingRows(rows, "table.", ReadingOptions::settings(), ReadingOptions{});
    addSettingRows(rows, "table.", {ReadingOptions::gapsSetting()}, ReadingOptions{});
    addSettingRows(rows, "table.", tableSettings(), TableSpec{});
    addSettingRows(rows, "view.", viewSettings(), ViewSettings{});
    addSettingRows(rows, "view.", placeSettings(), LessonPlace{});
    addSettingRows(rows, "classes.NAME.", classSettings(), ClassSpec{});
    addSettingRows(rows, "networks.NAME.", networkSettings(), NetworkSpec{});
    for (const Family& family : families()) {
        addSettingRows(rows, "networks.NAME.", family.settings, family.defaults, family.label + ": ");
    }
    return rows;
}

void printList(const Arguments& arguments) {
    const std::string what = arguments.operand();
    TextRows rows;
    if (what == "examples") {
        for (const std::string& name : exampleNames()) {
            rows.push_back({name, exampleTitle(name)});
        }
    } else if (what == "plots") {
        for (const PlotInfo& plot : plotCatalogue()) {
            rows.push_back({plot.id, plot.title});
        }
    } else if (what == "settings") {
        rows = settingRows();
    } else {
        throw InputError("What to list", inQuotes(what), "examples, plots or settings");
    }
    print(alignedTable(rows, 2));
}

}  // namespace

Command listCommand() {
    return {.name = "list",
            .operand = "examples|plots|settings",
            .summary = "Lists what the other commands accept.",
            .run = printList};
}

}  // namespace plab
