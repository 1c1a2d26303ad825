#include "core/io/documents/assignments.h"

#include "core/base/text.h"
#include "core/io/documents/json/document_json.h"
#include "core/io/documents/json/json_assignments.h"

namespace plab {

Experiment experimentWith(const Experiment& experiment, const std::vector<Assignment>& assignments) {
    return withAssignments({{experiment}}, assignments).experiment;
}

DocumentContents withAssignments(const DocumentContents& contents,
                                 const std::vector<Assignment>& assignments) {
    if (assignments.empty()) {
        return contents;
    }
    Json document = toJson(contents);
    const TableContext context{.known = tablesIn(contents)};
    TableReader tables(context);
    assignAll(document, assignments, tables);
    return fromJson(document, context);
}

}  // namespace plab
