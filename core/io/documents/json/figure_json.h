#pragma once

#include "core/document/setup.h"
#include "core/io/documents/json/experiment_json.h"

namespace plab {

// The user's words and figure style: the fields `inputs` and `figure`.

/// Every input gets an entry, so that an assignment can reach it.
void writeFigure(Json& fields, const Setup& setup);
void readFigure(ObjectReader& root, Setup& setup);

Json panelJson(const PanelStyle& panel);

/// Two numbers, or null.
Json rangeJson(const std::optional<Interval>& range);
std::optional<Interval> readRange(ObjectReader& reader, const std::string& key);

}  // namespace plab
