// What the program asks of its page, through `callPage`.
export const coreCount = Math.min(navigator.hardwareConcurrency || 2, 8);

/** `tab` has the page's `files` and `storage`. */
export function servicesFor(tab) {
  let wakeLock = null;
  return {
    site: () => location.origin + location.pathname,
    coreCount: () => coreCount,
    // The program has 2 GB of addresses, and some of them are lost between its blocks.
    memoryLimit: () => Math.min(1.6e9, (navigator.deviceMemory ?? 8) * 0.4e9),
    showTitle(title) {
      document.title = title;
    },
    fillScreen(isWanted) {
      // If the browser refuses, the window still fills the tab.
      if (isWanted !== Boolean(document.fullscreenElement)) {
        (isWanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen())?.catch(() => {});
      }
    },
    stayAwake(isWanted) {
      wakeLock?.then((lock) => lock?.release());
      wakeLock = isWanted ? navigator.wakeLock?.request('screen').catch(() => null) : null;
    },
    chooseFile() {
      const chooser = document.getElementById('chooser');
      chooser.value = '';
      chooser.onchange = () => tab.takeFiles([...chooser.files], 'chosen');
      chooser.click();
    },
    handOverFile: (name) => tab.files.handOver(name),
    keepLastSaved: (paths) => tab.storage.keepLastSaved(paths),
    keepFiles: (work, paths) => tab.storage.keep(work, paths),
    noteWorkAtRisk(isAtRisk) {
      tab.hasWorkAtRisk = isAtRisk;
    },
    noteSurvey(survey) {
      tab.lastSurvey = survey;
    },
  };
}
