#include "core/io/tables/table_attempt.h"

#include <new>

#include "core/edits/table_edits.h"
#include "core/experiment/validation.h"

namespace plab {

TableAttempt attemptTable(const TableSource& source, const TableAttempt& before,
                          const ProgressCallback& onProgress) {
    TableAttempt attempt{source};
    try {
        const bool isParsed =
            before.loaded && before.asked.file == source.file && before.asked.reading == source.reading;
        attempt.loaded =
            isParsed
                ? before.loaded
                : std::make_shared<const LoadedTable>(loadTable(source.file, source.reading, onProgress));
        attempt.roles = rolesOf(attempt.loaded->table, source.label, source.inputs, source.marks);
        attempt.spec = tableSpecOf(*attempt.loaded, source, onProgress);
        attempt.roles = attempt.spec->data->roles;
        Experiment bare;
        replaceTable(bare, *attempt.spec);
        bare.networks.clear();  // What is wrong with a network is no fault of the table
        validate(bare);
        return attempt;
    } catch (const std::bad_alloc&) {
        attempt.problem = "there is not enough memory for this table";
    } catch (const InputError& error) {
        attempt.problem = error.origin() == source.file.path ? error.inWords() : error.what();
    } catch (const std::runtime_error& error) {
        attempt.problem = error.what();
    }

    attempt.spec.reset();
    return attempt;
}

}  // namespace plab
