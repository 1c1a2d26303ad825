#include "core/io/text/json.h"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/base/text.h"

namespace plab {
namespace {

/// What people type that JSON does not allow, where the parser stopped after `read` bytes. Empty if it is
/// none of those.
std::string likelyCause(std::string_view text, std::size_t read) {
    const std::size_t at = std::clamp<std::size_t>(read, 1, text.size() + 1) - 1;
    const std::string_view rest = text.substr(at);
    const std::string_view before = trimmed(text.substr(0, at));
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsWithAny = [rest](std::initializer_list<const char*> words) {
        return std::ranges::any_of(words, [rest](const char* word) { return rest.starts_with(word); });
    };
    if (startsWithAny({"//", "/*", "#"})) {
        return ". JSON has no comments: remove this one";
    }
    if (startsWithAny({"]", "}"}) && before.ends_with(',')) {
        return ". Remove the trailing comma before this bracket";
    }
    if (startsWithAny({"True", "False", "None", "TRUE", "FALSE", "NULL", "Null"})) {
        return ". Write true, false and null in lower case";
    }
    if (startsWithAny({".", "+"})) {
        return ". A number needs a digit before its point and no plus sign, as in 0.9";
    }
    if (startsWithAny({"“", "”", "„", "‘", "’"}) || line.find("”") != std::string_view::npos ||
        line.find("“") != std::string_view::npos) {
        return ". Replace the curly quotes by straight ones (\")";
    }
    return rest.starts_with('\'') ? ". Texts go in double quotes, not single ones" : "";
}

/// A first pass that builds nothing. It refuses what the parser would quietly accept, a repeated key,
/// and shapes that would exhaust the stack or the memory, or take quadratic time.
class JsonGuard final : public nlohmann::json_sax<Json> {
public:
    explicit JsonGuard(std::string_view text) : text_(text) {}

    bool null() override { return count(); }
    bool boolean(bool /*value*/) override { return count(); }
    bool number_integer(number_integer_t /*value*/) override { return count(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return count(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return count(); }
    bool string(string_t& /*value*/) override { return count(); }
    bool binary(binary_t& /*value*/) override { return count(); }
    bool start_object(std::size_t /*size*/) override { return enter(); }
    bool end_object() override { return leave(); }
    bool start_array(std::size_t /*size*/) override { return enter(); }
    bool end_array() override { return leave(); }

    bool key(string_t& name) override {
        if (!keys_.back().insert(name).second) {
            throw InputError(fmt::format("the field {} appears twice in one object", inQuotes(name)));
        }
        if (keys_.back().size() > mostKeys) {
            throw InputError(fmt::format("an object has more than {} fields", mostKeys));
        }
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        // Drop the library's code at the start, and its echo of the input, which may not be valid text.
        std::string message = error.what();
        message.erase(0, message.find("] ") + 2);
        throw InputError(
            "not valid JSON: " + message.substr(0, std::min<std::size_t>(message.find("; last read"), 200)) +
            likelyCause(text_, position));
    }

private:
    static constexpr std::size_t mostKeys = 200;
    static constexpr std::size_t mostDepth = 32;

    bool count() {
        if (++values_ > limits::documentBytes / 2) {
            throw InputError(fmt::format("it has more values than fit in the limit of {} MB",
                                         limits::documentBytes >> 20));
        }
        return true;
    }

    bool enter() {
        count();
        keys_.emplace_back();
        if (keys_.size() > mostDepth) {
            throw InputError(fmt::format("lists and objects are nested more than {} deep", mostDepth));
        }
        return true;
    }

    bool leave() {
        keys_.pop_back();
        return true;
    }

    std::string_view text_;
    std::vector<std::set<std::string>> keys_;
    std::size_t values_ = 0;
};

std::string compactJson(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string indentedJson(const Json& value, const std::string& indent) {
    if (!value.is_structured() || value.empty()) {
        return compactJson(value);
    }
    if (value.is_array() && value.size() > 16 &&
        std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_number))) {
        return compactJson(value);
    }
    std::vector<std::string> entries;
    for (const auto& entry : value.items()) {
        entries.push_back((value.is_object() ? compactJson(entry.key()) + ": " : "") +
                          indentedJson(entry.value(), indent + "  "));
    }
    std::string body = joined(entries);
    if (body.size() + indent.size() > 90 || body.find('\n') != std::string::npos) {
        body = fmt::format("\n  {0}{1}\n{0}", indent, joined(entries, ",\n  " + indent));
    }
    return value.is_object() ? "{" + body + "}" : "[" + body + "]";
}

}  // namespace

Json parseJson(std::string_view text) {
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw InputError("the text is UTF-16, but must be saved as UTF-8");
    }
    // The parser would take a zero byte for the end, and ignore whatever follows.
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        throw InputError(
            fmt::format("not valid JSON: byte {} is zero, so this is not a text file", zero + 1));
    }
    JsonGuard guard(text);
    Json::sax_parse(text, &guard);
    return Json::parse(text);
}

Json jsonOrText(const std::string& text, bool isText) {
    // No terminal of Windows passes double quotes on as the others do, so single ones may stand for them.
    const bool isStructure = !isText && (text.starts_with('[') || text.starts_with('{'));
    if (isStructure && text.find('"') == std::string::npos) {
        std::string requoted = text;
        std::ranges::replace(requoted, '\'', '"');
        if (Json::accept(requoted)) {
            return parseJson(requoted);
        }
    }
    // Going through the parser refuses text that is not UTF-8.
    return parseJson(isText || !Json::accept(text) ? compactJson(text) : text);
}

std::string prettyJson(const Json& value) {
    return indentedJson(value, "") + "\n";
}

std::string briefJson(const Json& value) {
    if (value.is_string()) {
        return inQuotes(value.get<std::string>());
    }
    const std::string text = inQuotes(compactJson(value));
    return text.substr(1, text.size() - 2);
}

Json jsonNumber(double value) {
    return value == std::floor(value) && std::abs(value) < 1e15 ? Json(static_cast<std::int64_t>(value))
                                                                : Json(value);
}

}  // namespace plab
