#include "app/command.h"

#include <cmath>

#include "app/console.h"
#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/documents/assignments.h"
#include "core/io/documents/documents.h"
#include "core/io/tables/table_report.h"
#include "core/lessons/steps.h"
#include "core/live/ordered_pool.h"
#include "core/sweeps/sweep_planning.h"

namespace plab {
namespace {

/// Such a change comes before the table is read, since the table may not be readable without it. The
/// proportion held out comes after, since what it may be depends on the networks.
bool isOfReading(const Assignment& assignment) {
    return assignment.path.starts_with("table.") && std::ranges::count(assignment.path, '.') == 1 &&
           assignment.path != "table.held_out";
}

}  // namespace

std::string Arguments::text(const QString& option) const {
    if (!has(option)) {
        throw InputError("The option --" + option.toStdString() + " is missing");
    }
    return parser_.value(option).toStdString();
}

std::vector<std::string> Arguments::texts(const QString& option) const {
    std::vector<std::string> values;
    for (const QString& value : parser_.values(option)) {
        values.push_back(value.toStdString());
    }
    return values;
}

std::vector<std::string> Arguments::furtherOperands() const {
    std::vector<std::string> values;
    std::ranges::transform(parser_.positionalArguments().mid(1), std::back_inserter(values),
                           &QString::toStdString);
    return values;
}

int Arguments::integer(const QString& option, int fallback, int least, int most) const {
    return has(option) ? wholeNumber("--" + option.toStdString(), text(option), least, most) : fallback;
}

std::vector<Assignment> Arguments::assignments() const {
    std::vector<Assignment> all;
    std::ranges::transform(texts("set"), std::back_inserter(all), parseAssignment);
    return all;
}

TableContext Arguments::tableContext() const {
    TableContext context;
    for (const Assignment& assignment : assignments()) {
        if (isOfReading(assignment)) {
            context.changes.insert(
                context.changes.end(),
                {{assignment.path.substr(std::size("table")), assignment.value}, {"checksum", "null"}});
        }
    }
    context.onChanged = [](const TableSpec& table) {
        warn(table.source.file.path + " has changed since the document was saved, so results may differ");
    };
    context.onLeftOut = [](const std::string& part, const std::exception& why) {
        warn(part + " is left out. " + why.what());
    };
    return context;
}

void Arguments::trustNamedScripts() const {
    std::vector<Assignment> named = assignments();
    const bool varies = parser_.optionNames().contains("vary");
    for (const std::string& text : varies ? texts("vary") : std::vector<std::string>()) {
        const SweepAxis axis = parseAxis(text);
        for (const std::string& value : axis.values) {
            named.push_back({axis.path, value});
        }
    }
    for (const Assignment& assignment : named) {
        for (const std::string& path : scriptsNamedBy(assignment)) {
            ScriptHost::ofProgram().trust(ScriptFile::read(path).fingerprint());
        }
    }
}

DocumentContents Arguments::withSettings(const DocumentContents& base) const {
    std::vector<Assignment> left = assignments();
    std::erase_if(left, [&base](const Assignment& assignment) {
        return likelihoodsOf(base.experiment).empty() && isOfReading(assignment);
    });
    DocumentContents changed = withAssignments(base, left);
    trustNamedScripts();
    if (changed.experiment != base.experiment && changed.swept &&
        changed.swept->experiment != changed.experiment) {
        changed.swept.reset();  // It was not run with what is now asked for
    }
    return changed;
}

DocumentContents Arguments::contents() const {
    const DocumentContents stored = loadSource(operand(), tableContext());
    DocumentContents contents =
        withSettings(has("step") ? atStep(stored, integer("step", 1, 1, limits::steps)) : stored);
    if (!hasTruePosteriors(contents.experiment) && !namesExample(operand())) {
        std::ranges::for_each(tableWarnings(*ownTable(contents.experiment).data), warn);
    }
    return contents;
}

QList<QCommandLineOption> withSourceOptions(const QList<QCommandLineOption>& own) {
    return QList<QCommandLineOption>{
               {"set", "Changes a field, as in training.samples=500. May be repeated. See 'list settings'.",
                "PATH=VALUE"},
               {"step", "Of a lesson, from 1. Its changes come before those of --set.", "N"}} +
           own;
}

QCommandLineOption threadsOption() {
    return {"threads", "The default is one for each core. Results do not depend on it.", "N"};
}

int Arguments::threads() const {
    return integer("threads", coreCount(), 1, 1024);
}

int wholeNumber(const std::string& what, const std::string& text, int least, int most) {
    const std::optional<double> value = parseNumber(text);
    if (!value || *value != std::floor(*value) || *value < least || *value > most) {
        throw InputError(what, inQuotes(text),
                         "a whole number from " + countText(least) + " to " + countText(most));
    }
    return static_cast<int>(*value);
}

}  // namespace plab
