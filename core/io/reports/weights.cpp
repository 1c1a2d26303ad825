#include "core/io/reports/weights.h"

#include "core/io/text/json_writing.h"

namespace plab {
namespace {

Json withParameters(Json object, const Parameters& parameters);

struct ParameterWriter {
    Json operator()(double number) const { return jsonNumber(number); }
    Json operator()(const std::string& word) const { return word; }
    Json operator()(const std::vector<double>& numbers) const { return listOf(numbers, jsonNumber); }
    Json operator()(const Matrix& rows) const {
        return listOf(rows.rowwise(), [this](const auto& row) { return (*this)(toList(row)); });
    }
    Json operator()(const std::vector<Parameters>& parts) const {
        return listOf(parts, [](const Parameters& part) { return withParameters(Json::object(), part); });
    }
};

Json withParameters(Json object, const Parameters& parameters) {
    for (const Parameter& parameter : parameters) {
        object[parameter.key] = std::visit(ParameterWriter(), parameter.value);
    }
    return object;
}

}  // namespace

std::string weightsJson(const Scene& scene, int network) {
    const TrainedNetwork& trained = *scene.networks.at(network).trained;
    return prettyJson(withParameters({{"kind", familyOf(trained.spec.options).kind}},
                                     insidesOf(*trained.snapshot.model).parameters()));
}

}  // namespace plab
