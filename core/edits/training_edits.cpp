#include "core/edits/training_edits.h"

#include <fmt/format.h>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/experiment/source/source.h"
#include "core/problem/expected_targets.h"

namespace plab {

void toggleNoiseByClass(Experiment& experiment) {
    TrainingSettings& training = experiment.training;
    const Matrix chances = labelChances(dataSpec(experiment));
    if (!training.noiseByClass.empty()) {
        training.noiseByClass.clear();
        training.labelNoise = roundTo(1 - chances.diagonal().mean(), 1e-4);
        return;
    }
    training.labelNoise = 0;
    for (const auto& column : chances.colwise()) {
        training.noiseByClass.push_back(toList(column));
    }
}

void setLabelChance(Experiment& experiment, int trueClass, int label, double chance) {
    std::vector<double>& row = experiment.training.noiseByClass.at(trueClass);
    row.at(label) = row.at(trueClass) = 0;
    const double others = std::reduce(row.begin(), row.end());
    if (chance < 0 || chance + (label == trueClass ? 0 : others) > 1 + 1e-9) {
        throw InputError("The chance", shortText(chance),
                         "from 0 to " + shortText(label == trueClass ? 1 : 1 - others) +
                             ", so that the row can sum to one");
    }
    if (label == trueClass) {
        for (double& own : row) {
            own = roundTo(
                (1 - chance) * (others > 0 ? own / others : 1 / static_cast<double>(row.size() - 1)), 1e-12);
        }
    } else {
        row[trueClass] = std::max(0.0, roundTo(1 - others - chance, 1e-12));
    }
    row[label] = chance;
}

void keepMiddleOf(Experiment& experiment, int input) {
    const InputSpace space = inputSpace(experiment);
    const Interval extent = space.extents.at(input);
    const double step = extent.length() / 50;
    experiment.training.keep.set(
        input, space.columns[input].isCategory()
                   ? Interval{0, 0}
                   : Interval{roundTo(extent.at(0.1), step), roundTo(extent.at(0.55), step)});
}

void addWord(Experiment& experiment) {
    std::vector<WordSpec>& words = experiment.words;
    const auto classes = static_cast<int>(experiment.classes.size());
    do {
        WordSpec word{{},
                      std::vector(words.empty() ? 3 : words.front().classes.size(),
                                  static_cast<int>(words.size()) % classes)};
        for (std::size_t tries = 0;
             tries < 2 * words.size() && std::ranges::count(words, word.classes, &WordSpec::classes) > 0;
             ++tries) {
            int& place = word.classes[tries % word.classes.size()];
            place = (place + 1) % classes;
        }
        for (std::size_t number = words.size() + 1; word.name.empty() || findNamed(words, word.name);
             ++number) {
            word.name = fmt::format("Word {}", number);
        }
        words.push_back(std::move(word));
    } while (words.size() < 2);
}

void removeWord(Experiment& experiment, int index) {
    experiment.words.erase(experiment.words.begin() + index);
    experiment.words.resize(experiment.words.size() < 2 ? 0 : experiment.words.size());
}

void spellWord(Experiment& experiment, int index, const std::string& spelling) {
    std::vector<int> classes;
    std::string name;
    for (const std::string& part : split(spelling, ',')) {
        name += (name.empty() ? "" : ",") + part;  // A name may hold a comma itself
        if (const std::optional<int> found = findNamed(experiment.classes, std::string(trimmed(name)))) {
            classes.push_back(*found);
            name.clear();
        }
    }
    if (!trimmed(name).empty() || classes.empty()) {
        throw InputError(
            "A word", inQuotes(spelling),
            "names of classes with commas between them, from " + joined(namesOf(experiment.classes)));
    }
    experiment.words.at(index).classes = classes;
    for (WordSpec& word : experiment.words) {
        word.classes.resize(classes.size(), word.classes.back());
    }
}

void followAddedClass(Experiment& experiment) {
    if (ClassMatrix& noise = experiment.training.noiseByClass; !noise.empty()) {
        noise.emplace_back();
        for (std::vector<double>& row : noise) {
            row.resize(noise.size());
        }
        noise.back().back() = 1;
    }
}

void followRemovedClass(Experiment& experiment, int index) {
    if (ClassMatrix& noise = experiment.training.noiseByClass; !noise.empty()) {
        for (std::size_t c = 0; std::vector<double> & row : noise) {
            row[c++] += std::exchange(row[index], 0);
            row.erase(row.begin() + index);
        }
        noise.erase(noise.begin() + index);
    }
    std::erase_if(experiment.words,
                  [index](const WordSpec& word) { return std::ranges::count(word.classes, index) > 0; });
    experiment.words.resize(experiment.words.size() < 2 ? 0 : experiment.words.size());
    for (WordSpec& word : experiment.words) {
        for (int& place : word.classes) {
            place -= place > index ? 1 : 0;
        }
    }
}

}  // namespace plab
