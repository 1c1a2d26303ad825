#include "core/document/view_settings.h"

#include "core/base/limits.h"

namespace plab {

const Settings<ViewSettings>& viewSettings() {
    static const Settings<ViewSettings> settings{
        bindSetting(&ViewSettings::map, {.key = "map",
                                         .label = "Maps",
                                         .help = "What the networks' maps show, with two inputs.",
                                         .choices = {{"outputs", "Outputs"},
                                                     {"difference", "Output minus truth"},
                                                     {"sum", "Summed outputs"},
                                                     {"decisions", "Decisions"}}}),
        bindSetting(
            &ViewSettings::largest,
            {.key = "largest",
             .label = "Largest Plot",
             .help = "Which plot of the Posteriors tab gets the most room, with one input.",
             .choices = {{"outputs", "Outputs"}, {"likelihoods", "Likelihoods"}, {"sum", "Summed outputs"}}}),
        bindSetting(&ViewSettings::confusion,
                    {.key = "confusion",
                     .label = "Confusion Matrix",
                     .help = "What the numbers of the confusion matrix are shares of.",
                     .choices = {{"joint", "Shares of all cases"},
                                 {"rows", "Shares of each true class"},
                                 {"per-1000", "Cases per 1,000"}}}),
        bindSetting(&ViewSettings::node,
                    {.key = "node",
                     .label = "Node",
                     .help = "The node that is lit on the Network tab, from 1. With 0, none is.",
                     .allowed = {0, limits::hiddenLayers * limits::nodes},
                     .slider = Slider::Linear,
                     .usual = {0, 24}}),
        bindSetting(&ViewSettings::truth,
                    {.key = "truth",
                     .label = "Show the truth",
                     .help = "Whether the plots and scores give away the true posteriors."}),
        bindSetting(&ViewSettings::targets,
                    {.key = "targets",
                     .label = "Show the targets",
                     .help = "Draws the training targets of one output under the networks' curves."}),
        bindSetting(&ViewSettings::samples,
                    {.key = "samples",
                     .label = "Show the samples",
                     .help = "Draws the training samples on the maps of two inputs."}),
        bindSetting(&ViewSettings::boundary,
                    {.key = "boundary",
                     .label = "Own boundary",
                     .help = "The input at which the plot of likelihoods times priors decides between two "
                             "classes. With none, it uses the Bayes rule.",
                     .allowed = {-1e3 * limits::magnitude, 1e3 * limits::magnitude},
                     .unset = noValue}),
        bindSetting(&ViewSettings::at,
                    {.key = "at",
                     .label = "At x",
                     .help = "The input at which the plot cost-at-x takes the squared error apart.",
                     .allowed = {-limits::magnitude, limits::magnitude},
                     .slider = Slider::Linear,
                     .usual = {-5, 5}})};
    return settings;
}

}  // namespace plab
