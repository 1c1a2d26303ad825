// What the user has chosen about scripts, as the preferences keep it.
#pragma once

#include "core/scripts/script_host.h"

namespace plab {

void loadInterpreterPreferences();
/// Returns nothing if the user has chosen none.
std::string preferredInterpreter(Language language);
void rememberInterpreter(const Interpreter& interpreter);

/// Only the window does this. A command runs just what its own arguments choose.
void loadTrustedScripts();
void rememberAsTrusted(const ScriptFile& script);

}  // namespace plab
