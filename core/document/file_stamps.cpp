#include "core/document/file_stamps.h"

#include "core/experiment/training_spec.h"
#include "core/networks/given/outputs_file.h"

namespace plab {

FileStamp stampFor(const Experiment& experiment, const std::string& path) {
    return {checksumOfTrainingSet(experiment), checksumOfFile(path)};
}

void setStamp(DocumentContents& contents, const std::string& path, const FileStamp& stamp) {
    forEachFileNetwork(contents, [&](GivenOptions& given, const Experiment&) {
        if (given.file == path) {
            given.stamp = stamp;
        }
    });
}

bool stampFiles(DocumentContents& contents, RewrittenFiles rewritten) {
    bool hasReplaced = false;
    std::map<std::string, FileStamp> onScreen;
    std::map<std::string, std::string> checksums;
    // The experiment on screen is visited first.
    forEachFileNetwork(contents, [&](GivenOptions& given, const Experiment& own) {
        const bool isStamped = !given.stamp.trainingSet.empty();
        if (isStamped && rewritten == RewrittenFiles::Refuse) {
            return;
        }
        if (!checksums.contains(given.file)) {
            checksums[given.file] = checksumOfFile(given.file);
        }
        const std::string& checksum = checksums[given.file];
        const bool isRewritten = !checksum.empty() && checksum != given.stamp.contents;
        hasReplaced = hasReplaced || (isStamped && isRewritten);
        if (!isStamped || isRewritten) {
            const auto shown = onScreen.find(given.file);
            given.stamp =
                shown != onScreen.end() ? shown->second : FileStamp{checksumOfTrainingSet(own), checksum};
        }
        if (&own == &contents.experiment) {
            onScreen[given.file] = given.stamp;
        }
    });
    return hasReplaced;
}

}  // namespace plab
