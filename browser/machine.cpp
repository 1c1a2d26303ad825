// What a browser answers in place of an operating system.
#include "core/base/machine.h"

#include "browser/page.h"
#include "ui/window/stay_awake.h"

namespace plab {

const Surroundings& surroundings() {
    static const Surroundings tab{.runsScripts = false,
                                  .hasFolders = false,
                                  .hasWindows = false,
                                  .site = callPage("site").toString().toStdString()};
    return tab;
}

int coreCount() {
    static const int count = callPage("coreCount").toInt();
    return count;
}

double memoryLimit() {
    static const double limit = callPage("memoryLimit").toDouble();
    return limit;
}

void lowerThreadPriority() {}

void preferLargePages(void* /*block*/, std::size_t /*bytes*/) {}

bool syncToDisk(int /*descriptor*/) {
    return true;
}

void handOverFile(const std::string& path) {
    callPage("handOverFile", {QString::fromStdString(path)});
}

void keepFiles(const std::string& name, const std::vector<std::string>& paths) {
    QJsonArray listed;
    for (const std::string& path : paths) {
        listed.append(QString::fromStdString(path));
    }
    callPage("keepFiles", {QString::fromStdString(name), listed});
}

StayAwake::StayAwake() {
    callPage("stayAwake", {true});
}

StayAwake::~StayAwake() {
    callPage("stayAwake", {false});
}

}  // namespace plab
