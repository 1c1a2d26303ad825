#include "core/io/documents/json/table_fields.h"

#include "core/base/errors.h"
#include "core/base/limits.h"
#include "core/io/text/json_writing.h"

namespace plab {
namespace {

ColumnRef readColumn(const Json& value, const std::string& field) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (!value.is_number_integer() || value < 1 || value > limits::tableColumns) {
        throw InputError(field, briefJson(value), "a column's name, or its number from 1");
    }
    return value.get<int>();
}

Json optionalList(ObjectReader& reader, const std::string& key, int most) {
    return reader.findSet(key) != nullptr ? *reader.list(key, 0, most) : Json::array();
}

std::vector<ColumnRef> readColumnList(ObjectReader& reader, const std::string& key) {
    std::vector<ColumnRef> columns;
    for (const Json& column : optionalList(reader, key, limits::tableColumns)) {
        columns.push_back(readColumn(column, "an entry of table." + key));
    }
    return columns;
}

/// A cell that is a number may be written as one.
std::string cellText(const Json& value, const std::string& field) {
    if (!value.is_string() && !value.is_number()) {
        throw InputError(field, briefJson(value), "a text");
    }
    return value.is_string() ? value.get<std::string>() : value.dump();
}

std::vector<TableClass> readTableClasses(ObjectReader& reader) {
    std::vector<TableClass> classes;
    for (const Json& entry : optionalList(reader, "classes", limits::classes)) {
        const std::string label =
            cellText(entry.is_object() ? entry.value("label", Json()) : entry, "A label in table.classes");
        TableClass& own = classes.emplace_back(TableClass{label, label});
        if (entry.is_object()) {
            ObjectReader fields(entry, "table.classes." + label);
            fields.find("label");
            fields.read("name", own.name);
            fields.finish();
        }
    }
    return classes;
}

void readOptionalText(ObjectReader& reader, const std::string& key, std::string& target) {
    if (reader.findSet(key) != nullptr) {
        reader.read(key, target);
    }
}

ReadingOptions readOptions(ObjectReader& reader) {
    ReadingOptions options;
    reader.read(ReadingOptions::settings(), options);
    reader.read(Settings<ReadingOptions>{ReadingOptions::gapsSetting()}, options);
    readOptionalText(reader, "encoding", options.encoding);
    readOptionalText(reader, "test_encoding", options.testEncoding);
    if (reader.findSet("missing") != nullptr) {
        for (options.missing.emplace(); const Json& mark : optionalList(reader, "missing", 100)) {
            options.missing->push_back(cellText(mark, "An entry of table.missing"));
        }
    }
    return options;
}

}  // namespace

TableSource readTableFields(ObjectReader& reader) {
    TableSource source{.reading = readOptions(reader)};
    if (const Json* label = reader.findSet("label")) {
        source.label = readColumn(*label, "table.label");
    }
    source.inputs = readColumnList(reader, "inputs");
    source.marks = {.categories = readColumnList(reader, "categories"),
                    .given = readColumnList(reader, "given"),
                    .hasNoInputs = reader.findSet("inputs") != nullptr && source.inputs.empty(),
                    .guessesCount = reader.find("count") == nullptr};
    if (const Json* count = reader.findSet("count")) {
        source.marks.count = readColumn(*count, "table.count");
    }
    readOptionalText(reader, "configuration", source.marks.configuration);
    source.classes = readTableClasses(reader);
    return source;
}

Json withTableFields(Json object, const TableSource& source) {
    const auto columnJson = [](const ColumnRef& ref) {
        return std::visit([](const auto& held) { return Json(held); }, ref);
    };
    const auto textOrNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
    object["label"] = columnJson(source.label.value());
    object["inputs"] = listOf(source.inputs, columnJson);
    object["categories"] = listOf(source.marks.categories, columnJson);
    object["given"] = listOf(source.marks.given, columnJson);
    object["count"] = source.marks.count ? columnJson(*source.marks.count) : Json();
    object["configuration"] = textOrNull(source.marks.configuration);
    object["classes"] = source.classes.empty() ? Json() : listOf(source.classes, [](const TableClass& own) {
        return Json{{"label", own.label}, {"name", own.name}};
    });
    object["missing"] = source.reading.missing ? Json(*source.reading.missing) : Json();
    object["encoding"] = source.reading.encoding;
    object["test_encoding"] = textOrNull(source.reading.testEncoding);
    object = withSettings(object, Settings<ReadingOptions>{ReadingOptions::gapsSetting()}, source.reading);
    return withSettings(object, ReadingOptions::settings(), source.reading);
}

}  // namespace plab
