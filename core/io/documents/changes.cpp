#include "core/io/documents/changes.h"

#include "core/io/documents/json/experiment_json.h"
#include "core/io/text/files.h"

namespace plab {
namespace {

/// A table is known by its checksum, since its path differs from one machine to the next.
Json comparableFields(const Experiment& experiment) {
    Json fields;
    TableWriter unused;
    writeExperiment(fields, experiment, unused, &experiment);
    if (Json table = unused.describe(experiment); !table.is_null()) {
        for (const char* key : {"file", "test_file", "encoding", "test_encoding"}) {
            table.erase(key);
        }
        fields["table"] = table;
    }
    for (Json& network : fields["networks"]) {
        network.erase("made_for");
        network.erase("checksum");
        if (network.value("file", Json()).is_string()) {
            network["file"] = fileNameOf(network["file"]);
        }
    }
    if (positiveClass(experiment) == factsOf(experiment).usualPositive) {
        fields["decision"]["positive"] = nullptr;
    }
    return fields;
}

/// Whether two lists hold the same classes, components or networks, whatever their settings.
bool haveSameEntries(const Json& one, const Json& other) {
    return one.is_array() && other.is_array() &&
           std::equal(one.begin(), one.end(), other.begin(), other.end(), [](const Json& a, const Json& b) {
               return a.is_object() && b.is_object() && a.size() == b.size() &&
                      a.value("name", "") == b.value("name", "") &&
                      a.value("kind", "") == b.value("kind", "");
           });
}

Json withoutUsualFields(Json network) {
    const Json usual{{"shown", true}, {"inputs", nullptr}, {"parameters", Json::object()}};
    for (const auto& field : usual.items()) {
        if (network.value(field.key(), field.value()) == field.value()) {
            network.erase(field.key());
        }
    }
    return network;
}

Json firstEntries(Json list, std::size_t count) {
    list.erase(list.begin() + static_cast<std::ptrdiff_t>(count), list.end());
    return list;
}

void collectChanges(const Json& from, const Json& to, const std::string& path,
                    std::vector<Assignment>& changes) {
    if (from == to) {
        return;
    }
    const std::string prefix = path.empty() ? "" : path + ".";
    if (from.is_object() && to.is_object()) {
        for (const auto& field : from.items()) {
            // A script's parameter that is no longer set has its default again.
            if (path.ends_with(".parameters") && !to.contains(field.key())) {
                changes.push_back({prefix + field.key(), "null"});
            }
        }
        for (const auto& field : to.items()) {
            collectChanges(from.value(field.key(), Json()), field.value(), prefix + field.key(), changes);
        }
    } else if (haveSameEntries(from, to)) {
        for (std::size_t i = 0; i < to.size(); ++i) {
            collectChanges(from[i], to[i], prefix + to[i].value("name", std::to_string(i)), changes);
        }
    } else if (path == "networks" && to.size() > from.size() &&
               haveSameEntries(from, firstEntries(to, from.size()))) {
        collectChanges(from, firstEntries(to, from.size()), path, changes);
        for (std::size_t i = from.size(); i < to.size(); ++i) {
            changes.push_back({prefix + "+", withoutUsualFields(to[i]).dump()});
        }
    } else {
        changes.push_back({path, from.is_string() && to.is_string() ? to.get<std::string>() : to.dump()});
    }
}

}  // namespace

std::vector<Assignment> changesFrom(const Experiment& master, const Experiment& changed) {
    std::vector<Assignment> changes;
    collectChanges(comparableFields(master), comparableFields(changed), "", changes);
    return changes;
}

}  // namespace plab
