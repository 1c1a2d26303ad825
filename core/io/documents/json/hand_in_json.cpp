#include "core/io/documents/json/hand_in_json.h"

#include "core/analysis/score_list.h"
#include "core/base/checks.h"
#include "core/io/text/json_writing.h"

namespace plab {

Json handInJson(const HandIn& handIn) {
    const auto scoreJson = [](const SeenScore& seen) {
        return Json{
            {"step", seen.step}, {"network", seen.network}, {"score", seen.key}, {"value", seen.value}};
    };
    return {{"student", handIn.student}, {"scores", listOf(handIn.scores, scoreJson)}};
}

HandIn readHandIn(ObjectReader reader) {
    constexpr int mostScores = 100'000;
    HandIn handIn;
    reader.read("student", handIn.student);
    const Json* scores = reader.list("scores", 0, mostScores);
    reader.finish();
    for (const Json& object : scores != nullptr ? *scores : Json::array()) {
        ObjectReader fields(object, reader.pathOf("scores." + std::to_string(handIn.scores.size())));
        SeenScore& seen = handIn.scores.emplace_back();
        double step = 0;
        fields.read("step", step);
        fields.read("network", seen.network);
        fields.read("score", seen.key);
        fields.read("value", seen.value);
        fields.finish();
        checkRange(fields.pathOf("step"), step, {0, limits::steps});
        scoreInfo(seen.key);
        seen.step = static_cast<int>(step);
    }
    return handIn;
}

}  // namespace plab
