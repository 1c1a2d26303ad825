#pragma once

#include "core/base/shared.h"
#include "core/networks/family.h"
#include "core/scripts/script_host.h"

namespace plab {

/// A user's own classifier in Python or R, which runs in another process.
struct ScriptOptions {
    std::string file;            ///< It is a whole path.
    ParameterValues parameters;  ///< The others keep the script's defaults.
    Shared<ScriptState> state;   ///< It is filled in only in a spec. Without it, the script is not trusted.

    bool operator==(const ScriptOptions&) const = default;

    static constexpr FamilyName name{"script", "Script", "Your own model in Python or R", true,
                                     FamilyGroup::Own};

    static Settings<ScriptOptions> settings() { return {}; }
    Settings<ScriptOptions> ownSettings(OwnSettings extent) const;

    void check(const std::string& prefix) const;
    void completeForSpec() { state = Shared(ScriptHost::ofProgram().stateOf(file)); }
    std::unique_ptr<Trainer> makeTrainer(TrainingSetPtr data, Seed seed) const;
};

}  // namespace plab
