#include "core/lessons/live_text.h"

#include "core/base/errors.h"
#include "core/lessons/quotables.h"

namespace plab {

std::vector<Quotation> quotationsIn(const std::string& text, const Setup& setup) {
    std::vector<Quotation> all;
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find_first_of("{}", open + 1);
        if (close == std::string::npos || text[close] == '{' || text.find_first_of(":@", open) > close) {
            continue;
        }
        Quotation& found = all.emplace_back(Quotation{open, text.substr(open + 1, close - open - 1)});
        try {
            checkQuotable(found.name, setup);
        } catch (const InputError& error) {
            found.fault = error.what();
        }
    }
    return all;
}

LiveText withNumbers(const std::string& text, const Setup& setup,
                     const std::function<std::string(const std::string&)>& numberNamed) {
    LiveText pieces;
    std::size_t done = 0;
    for (const Quotation& quotation : quotationsIn(text, setup)) {
        if (quotation.fault.empty()) {
            pieces.push_back({text.substr(done, quotation.begin - done)});
            pieces.push_back({numberNamed(quotation.name), true});
            done = quotation.end();
        }
    }
    pieces.push_back({text.substr(done)});
    return pieces;
}

LiveText liveText(const std::string& text, const Setup& setup, const Scene& scene,
                  const SceneScores& scores) {
    return withNumbers(text, setup,
                       [&](const std::string& name) { return quotedNumber(name, setup, scene, scores); });
}

}  // namespace plab
