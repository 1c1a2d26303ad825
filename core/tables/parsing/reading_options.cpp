#include "core/tables/parsing/reading_options.h"

#include "core/base/limits.h"

namespace plab {

const Settings<ReadingOptions>& ReadingOptions::settings() {
    static const Settings<ReadingOptions> all{
        bindSetting(&ReadingOptions::separator, {.key = "separator",
                                                 .label = "Separator",
                                                 .help = "What stands between two cells.",
                                                 .choices = {{"auto", "Guess"},
                                                             {"comma", "Comma"},
                                                             {"semicolon", "Semicolon"},
                                                             {"tab", "Tab"},
                                                             {"bar", "Bar"},
                                                             {"spaces", "Spaces"}}}),
        bindSetting(&ReadingOptions::decimal,
                    {.key = "decimal",
                     .label = "Decimal mark",
                     .help = "Whether a half is 0.5 or 0,5.",
                     .choices = {{"auto", "Guess"}, {"point", "Point"}, {"comma", "Comma"}}}),
        bindSetting(&ReadingOptions::header, {.key = "header",
                                              .label = "Header",
                                              .help = "Whether the first row names the columns.",
                                              .choices = {{"auto", "Guess"}, {"yes", "Yes"}, {"no", "No"}}}),
        bindSetting(
            &ReadingOptions::skipLines,
            {.key = "skip_lines",
             .label = "Skip lines",
             .help = "Lines to ignore at the top, beyond the titles and comments that are recognised.",
             .allowed = {0, limits::tableRows}})};
    return all;
}

const Setting<ReadingOptions>& ReadingOptions::gapsSetting() {
    static const Setting<ReadingOptions> setting = bindSetting(
        &ReadingOptions::gaps,
        {.key = "gaps",
         .label = "Gaps",
         .help = "Whether a missing input is filled from the training rows, or its row is dropped.",
         .choices = {{"fill", "Fill them"}, {"drop", "Drop their rows"}}});
    return setting;
}

}  // namespace plab
