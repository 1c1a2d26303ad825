#include "core/networks/families.h"

namespace plab {
namespace {

/// Points `function` at the member of the options, or for a null member, at a function that does nothing.
template <class Options, auto Member, class Result, class Any, class... Arguments>
void bindMember(Result (*&function)(Any&, Arguments...)) {
    function = []([[maybe_unused]] Any& options, [[maybe_unused]] Arguments... arguments) -> Result {
        if constexpr (std::is_null_pointer_v<decltype(Member)>) {
            return Result();
        } else {
            return (std::get<Options>(options).*Member)(std::forward<Arguments>(arguments)...);
        }
    };
}

// A macro, because C++ has no other way to ask for a member by a name that may not exist.
#define BIND_IF_PRESENT(member)                               \
    if constexpr (requires { &Options::member; }) {           \
        bindMember<Options, &Options::member>(family.member); \
    } else {                                                  \
        bindMember<Options, nullptr>(family.member);          \
    }

template <class Options>
Settings<NetworkOptions> ofAnyFamily(const Settings<Options>& settings) {
    return liftSettings<NetworkOptions>(settings, [](auto& any) -> auto& { return std::get<Options>(any); });
}

template <class Options>
Family describeFamily() {
    const FamilyName name = Options::name;
    Family family{name.kind,     name.label, name.description,
                  name.usesSeed, Options{},  ofAnyFamily(Options::settings())};
    family.group = name.group;
    family.ownSettings = []([[maybe_unused]] const NetworkOptions& options,
                            [[maybe_unused]] OwnSettings extent) {
        if constexpr (requires { &Options::ownSettings; }) {
            return ofAnyFamily(std::get<Options>(options).ownSettings(extent));
        } else {
            return Settings<NetworkOptions>();
        }
    };
    if constexpr (requires { &Options::makeTrainer; }) {
        bindMember<Options, &Options::makeTrainer>(family.makeTrainer);
    } else if constexpr (requires { &Options::trainCopies; }) {
        bindMember<Options, &Options::trainCopies>(family.trainCopies);
    } else {
        bindMember<Options, &Options::derive>(family.derive);
    }
    if constexpr (requires { Options::wrapping; }) {
        family.wrapping = Options::wrapping;
        family.group = FamilyGroup::Wrappers;
    }
    BIND_IF_PRESENT(check)
    BIND_IF_PRESENT(completeForSpec)
    BIND_IF_PRESENT(copyCount)
    BIND_IF_PRESENT(renameClass)
    BIND_IF_PRESENT(resize)
    BIND_IF_PRESENT(suitTable)
    BIND_IF_PRESENT(keepTuning)
    BIND_IF_PRESENT(trainerBytes)
    BIND_IF_PRESENT(modelBytes)
    BIND_IF_PRESENT(uncertainWeights)
    BIND_IF_PRESENT(checkForSets)
    BIND_IF_PRESENT(aim)
    BIND_IF_PRESENT(repeatsAtOnce)
    BIND_IF_PRESENT(trainSideBySide)
    BIND_IF_PRESENT(holdLength)
    BIND_IF_PRESENT(lengthen)
    BIND_IF_PRESENT(lengthNote)
    return family;
}

#undef BIND_IF_PRESENT

template <class... Options>
std::vector<Family> describeFamilies(std::type_identity<std::variant<Options...>> /*registered*/) {
    return {describeFamily<Options>()...};
}

}  // namespace

const std::vector<Family>& families() {
    static const std::vector<Family> all = describeFamilies(std::type_identity<NetworkOptions>());
    return all;
}

Settings<NetworkOptions> settingsOf(const NetworkOptions& options, OwnSettings extent) {
    Settings<NetworkOptions> all = familyOf(options).settings;
    std::ranges::move(familyOf(options).ownSettings(options, extent), std::back_inserter(all));
    return all;
}

const Family& familyOf(const NetworkOptions& options) {
    return families()[options.index()];
}

}  // namespace plab
