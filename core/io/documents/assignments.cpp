#include "core/io/documents/assignments.h"

#include "core/base/text.h"
#include "core/edits/edits.h"
#include "core/io/documents/json/document_json.h"
#include "core/io/documents/json/json_assignments.h"

namespace plab {

namespace {

DocumentContents patched(const DocumentContents& contents, const std::vector<Assignment>& assignments,
                         bool isUnfinished) {
    Json document = toJson(contents);
    const TableContext context{.known = tablesIn(contents), .isUnfinished = isUnfinished};
    TableReader tables(context);
    assignAll(document, assignments, tables);
    return fromJson(document, context);
}

/// Returns the entry of the list whose name is at this path. As in every path, names come before indices.
std::optional<int> entryNamedAt(const std::string& path, const std::string& list,
                                const std::vector<std::string>& names) {
    for (const bool byName : {true, false}) {
        for (int i = 0; i < std::ssize(names); ++i) {
            if (path == list + "." + (byName ? names[i] : std::to_string(i)) + ".name") {
                return i;
            }
        }
    }
    return std::nullopt;
}

/// Renames a class or a network as the window does, so that all references follow. Returns nothing if the
/// assignment is no such thing, or if the name is taken.
std::optional<DocumentContents> renamed(DocumentContents contents, const Assignment& assignment) {
    const Json name = jsonOrText(assignment.value, !assignment.value.starts_with('"'));
    if (!name.is_string()) {
        return std::nullopt;
    }
    Experiment edited = contents.experiment;
    const std::optional<int> owner = entryNamedAt(assignment.path, "classes", namesOf(edited.classes));
    const std::optional<int> network = entryNamedAt(assignment.path, "networks", namesOf(edited.networks));
    if (owner && !findNamed(edited.classes, name.get<std::string>())) {
        renameClass(edited, *owner, name.get<std::string>());
    } else if (network && !findNamed(edited.networks, name.get<std::string>())) {
        renameNetwork(edited, *network, name.get<std::string>());
    } else {
        return std::nullopt;
    }
    changeExperiment(contents, std::move(edited));
    return contents;
}

}  // namespace

std::vector<std::string> scriptsNamedBy(const Assignment& assignment) {
    std::vector<std::string> paths;
    if (!assignment.path.starts_with("networks") ||
        assignment.path.find(".parameters") != std::string::npos) {
        return paths;
    }
    const Json value = jsonOrText(assignment.value, false);
    for (const Json& network : value.is_array() ? value : Json::array({value})) {
        const Json file = network.is_object() ? network.value("file", Json()) : network;
        if ((network.is_object() || assignment.path.ends_with(".file")) && file.is_string() &&
            languageOf(file.get<std::string>())) {
            paths.push_back(pathFrom({}, file.get<std::string>()));
        }
    }
    return paths;
}

Experiment experimentWith(const Experiment& experiment, const std::vector<Assignment>& assignments) {
    return withAssignments({{experiment}}, assignments).experiment;
}

DocumentContents withAssignments(const DocumentContents& contents,
                                 const std::vector<Assignment>& assignments) {
    if (assignments.empty()) {
        return contents;
    }
    DocumentContents done = contents;
    std::vector<Assignment> waiting;
    for (const Assignment& assignment : assignments) {
        std::optional<DocumentContents> after;
        try {
            if (assignment.path.ends_with(".name")) {
                after = renamed(patched(done, waiting, true), assignment);
            }
        } catch (const InputError&) {
            after.reset();  // The assignments so far may need later ones to be valid.
        }
        if (after) {
            done = std::move(*after);
            waiting.clear();
        } else {
            waiting.push_back(assignment);
        }
    }
    return patched(done, waiting, false);
}

}  // namespace plab
