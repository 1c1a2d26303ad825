#include "core/paper/paper_figures.h"

#include "core/live/batches.h"
#include "core/plots/assembly.h"
#include "core/runs/scene.h"

namespace plab {

Figure paperFigure(int number, const std::function<DocumentContents(const std::string&)>& load) {
    Figure figure{"Figure " + std::to_string(number) + " of Richard and Lippmann (1991), recomputed", {}};
    for (const char letter : {'a', 'b'}) {
        const FigureSubject subject =
            finishedSubject(load(paperFigurePrefix + std::to_string(number) + letter));
        std::string plot = number == 4 ? "sum" : "posteriors";
        if (number <= 2 && letter == 'a') {
            plot = "likelihoods";
        }
        Panel panel = buildFigure(plot, subject).panels.front();
        panel.title = subject.contents.title;
        panel.note.clear();
        if (plot != "likelihoods") {
            panel.labels.push_back({"little data", -infinity, panel.y.range.at(0.62), {Ink::Role::Muted}});
        }
        panel.weight = 1;
        panel.overInput = false;  // The two panels may be of different problems
        panel.y.range.low = std::max(panel.y.range.low, plot == "likelihoods" ? 0 : -infinity);
        figure.panels.push_back(std::move(panel));
    }
    return figure;
}

}  // namespace plab
