#include "core/io/text/object_reader.h"

#include <fmt/format.h>

#include <cmath>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/validation.h"

namespace plab {
namespace {

/// A lone number means one layer, and 0 none.
std::optional<SettingValue> asLayers(const Json& value) {
    std::vector<int> layers;
    if (value == 0) {
        return layers;
    }
    for (const Json& nodes : value.is_array() ? value : Json::array({value})) {
        if (!nodes.is_number() || std::abs(nodes.get<double>()) > 1e9 ||
            nodes.get<double>() != nodes.get<int>()) {
            return std::nullopt;
        }
        layers.push_back(nodes.get<int>());
    }
    return layers;
}

std::optional<SettingValue> asScalar(const Json& value) {
    if (value.is_boolean()) {
        return value.get<bool>();
    }
    if (value.is_number()) {
        return value.get<double>();
    }
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_null()) {
        return std::string(noValue);
    }
    return std::nullopt;
}

template <class Value>
void readTyped(ObjectReader& reader, const std::string& key, Value& target,
               bool (Json::*hasType)() const noexcept, const char* rule) {
    if (const Json* value = reader.find(key)) {
        if (!(value->*hasType)()) {
            throw InputError(reader.pathOf(key), briefJson(*value), rule + remarkOnQuotes(*value));
        }
        target = value->get<Value>();
    }
}

}  // namespace

ObjectReader::ObjectReader(const Json& object, std::string path) : object_(object), path_(std::move(path)) {
    if (!object.is_object()) {
        throw InputError(path_.empty() ? "the document" : path_, briefJson(object), "an object, in { }");
    }
}

const Json* ObjectReader::find(const std::string& key) {
    if (std::ranges::find(known_, key) == known_.end()) {
        known_.push_back(key);
    }
    const auto found = object_.find(key);
    return found == object_.end() ? nullptr : &*found;
}

const Json* ObjectReader::findSet(const std::string& key) {
    const Json* value = find(key);
    return value && !value->is_null() ? value : nullptr;
}

const Json* ObjectReader::list(const std::string& key, int fewest, int most) {
    const Json* value = find(key);
    if (value) {
        if (!value->is_array()) {
            throw InputError(pathOf(key), briefJson(*value), "a list, in [ ]");
        }
        checkCount(pathOf(key), value->size(), fewest, most);
    }
    return value;
}

ObjectReader ObjectReader::object(const std::string& key) {
    static const Json empty = Json::object();
    const Json* value = find(key);
    return {value ? *value : empty, pathOf(key)};
}

void ObjectReader::read(const std::string& key, std::string& target) {
    readTyped(*this, key, target, &Json::is_string, "text, in double quotes");
}

void ObjectReader::read(const std::string& key, double& target) {
    readTyped(*this, key, target, &Json::is_number, "a number");
}

void ObjectReader::read(const std::string& key, bool& target) {
    readTyped(*this, key, target, &Json::is_boolean, "true or false");
}

void ObjectReader::read(const std::string& key, std::vector<std::string>& target, int most) {
    if (const Json* texts = list(key, 0, most)) {
        if (!std::all_of(texts->begin(), texts->end(), std::mem_fn(&Json::is_string))) {
            throw InputError(pathOf(key), briefJson(*texts), "a list of texts, each in double quotes");
        }
        target = texts->get<std::vector<std::string>>();
    }
}

std::vector<double> ObjectReader::numbers(const std::string& key, int fewest, int most) {
    const Json* values = list(key, fewest, most);
    return values != nullptr ? readNumbers(*values, pathOf(key), static_cast<int>(values->size()))
                             : std::vector<double>();
}

std::size_t ObjectReader::choice(const std::string& key, const std::vector<std::string>& choices) {
    const Json* value = find(key);
    if (!value) {
        return 0;
    }
    const auto found = std::ranges::find_if(choices, [&](const std::string& each) { return *value == each; });
    if (found == choices.end()) {
        throw InputError(pathOf(key), briefJson(*value), "one of " + joined(choices));
    }
    return found - choices.begin();
}

SettingValue ObjectReader::settingValue(const SettingInfo& info, const Json& value) const {
    const std::optional<SettingValue> read =
        info.type == SettingType::Layers ? asLayers(value) : asScalar(value);
    if (!read || !info.accepts(*read) || (value.is_null() && info.unset.empty())) {
        throw InputError(pathOf(info.key), briefJson(value),
                         info.rule() + (info.type == SettingType::Choice ? "" : remarkOnQuotes(value)));
    }
    return *read;
}

void ObjectReader::finish() const {
    for (const auto& field : object_.items()) {
        if (std::ranges::find(known_, field.key()) == known_.end()) {
            throw InputError(fmt::format("{} has an unknown field {}. {}Its fields are {}",
                                         path_.empty() ? "the document" : path_, inQuotes(field.key()),
                                         suggestion(field.key(), known_), joined(known_)));
        }
    }
}

std::string remarkOnQuotes(const Json& value) {
    const bool isQuoted =
        value.is_string() && (parseNumber(value.get<std::string>()) || value == "true" || value == "false");
    return isQuoted ? ", and written without quotes" : "";
}

std::vector<double> readNumbers(const Json& list, const std::string& path, int count) {
    if (!list.is_array() || std::ssize(list) != count ||
        !std::all_of(list.begin(), list.end(), std::mem_fn(&Json::is_number))) {
        throw InputError(path, briefJson(list), fmt::format("a list of {} numbers", count));
    }
    return list.get<std::vector<double>>();
}

}  // namespace plab
