#include "core/io/documents/assignments.h"

#include "core/base/text.h"
#include "core/io/documents/document_json.h"
#include "core/io/documents/json_assignments.h"

namespace plab {

Assignment parseAssignment(const std::string& text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || equals == 0) {
        throw InputError("the setting", inQuotes(text), "PATH=VALUE, such as training.samples=500");
    }
    return {text.substr(0, equals), text.substr(equals + 1)};
}

Work withAssignments(const Work& work, const std::vector<Assignment>& assignments) {
    if (assignments.empty()) {
        return work;
    }
    Json document = toJson(work);
    const TableContext context{.known = tablesIn(work)};
    TableReader tables(context);
    assignAll(document, assignments, tables);
    return fromJson(document, context);
}

}  // namespace plab
