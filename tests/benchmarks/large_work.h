// Work of more than the usual size.
#pragma once

#include <benchmark/benchmark.h>
#include <QTemporaryDir>
#include <fstream>

#include "core/experiment/experiment.h"
#include "tests/support/dice.h"

namespace plab::testing {

/// With as many times the samples as the benchmark's argument says.
inline Experiment enlarged(Experiment experiment, const benchmark::State& state) {
    experiment.training.samples *= static_cast<int>(state.range());
    return experiment;
}

/// Writes a table of two classes, whose columns are numbers or, with `levels`, categories. Returns its path.
inline std::string writeWideTable(const QTemporaryDir& folder, int rows, int columns, int levels = 0) {
    std::string path = folder.filePath(QString("%1-%2.csv").arg(rows).arg(columns)).toStdString();
    std::ofstream file(path);
    Dice dice(1);
    for (int column = 0; column < columns; ++column) {
        file << 'c' << column << ',';
    }
    file << "class\n";
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double value = dice.real(0, 0.9) + 0.1 * (row % 2);
            levels > 0 ? file << static_cast<char>('p' + static_cast<int>(value * levels)) << ','
                       : file << value << ',';
        }
        file << (row % 2 == 0 ? "no\n" : "yes\n");
    }
    return path;
}

}  // namespace plab::testing
