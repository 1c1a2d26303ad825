#pragma once

#include <algorithm>

#include "core/base/setting.h"
#include "core/io/text/json.h"

namespace plab {

/// Reads the fields of one JSON object strictly. A field that is absent leaves its target alone; one of
/// the wrong type throws an InputError that names its whole path.
class ObjectReader {
public:
    /// `path` is where the object lies in the document, such as "classes.0"; empty for the root.
    ObjectReader(const Json& object, std::string path);

    std::string pathOf(const std::string& key) const { return path_.empty() ? key : path_ + "." + key; }
    /// Names the object anew in messages, once its name has been read.
    void setPath(std::string path) { path_ = std::move(path); }

    /// The field, or null if it is absent. Asking makes the key a known one.
    const Json* find(const std::string& key);
    /// This is like `find`, for a field whose null stands for "not set".
    const Json* findSet(const std::string& key);
    /// The field, which must be a list of `fewest` to `most` entries if present.
    const Json* list(const std::string& key, int fewest, int most);
    /// The object in a field; an empty one if the field is absent.
    ObjectReader object(const std::string& key);

    void read(const std::string& key, std::string& target);
    void read(const std::string& key, double& target);
    void read(const std::string& key, bool& target);
    /// A list of up to `most` texts.
    void read(const std::string& key, std::vector<std::string>& target, int most);
    /// A list of `fewest` to `most` numbers; empty if it is absent.
    std::vector<double> numbers(const std::string& key, int fewest, int most);

    /// The position in `choices` of the field's text; 0 if it is absent.
    std::size_t choice(const std::string& key, const std::vector<std::string>& choices);

    template <class Owner>
    void read(const Settings<Owner>& settings, Owner& owner) {
        for (const Setting<Owner>& setting : settings) {
            if (const Json* value = find(setting.info.key)) {
                setting.set(owner, settingValue(setting.info, *value));
            }
        }
    }

    /// Refuses any field that was not asked for.
    void finish() const;

private:
    SettingValue settingValue(const SettingInfo& info, const Json& value) const;

    const Json& object_;
    std::string path_;
    std::vector<std::string> known_;
};

/// Returns words to follow a rule if the value is a number or a truth value in quotes, and otherwise nothing.
std::string remarkOnQuotes(const Json& value);

/// The numbers of a list at `path` that must have exactly `count` of them.
std::vector<double> readNumbers(const Json& list, const std::string& path, int count);

template <class Item>
std::vector<std::string> keysOf(const std::vector<Item>& items, std::string Item::*key) {
    std::vector<std::string> keys;
    std::ranges::transform(items, std::back_inserter(keys), key);
    return keys;
}

}  // namespace plab
