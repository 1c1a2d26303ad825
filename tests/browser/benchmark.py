"""Times the built site beside the desktop program, and prints Markdown. `packaging/check web` runs it."""

import gzip
import json
import os
import pathlib
import resource
import statistics
import subprocess
import time

from jobs import example
from student import DESKTOP, ROOT, Site, Student

AT_THE_END = {"timeline": 100}
WORK = [
    ("The paper's three networks, 400,000 samples", example("paper-two-class", training={"samples": 400_000}, view=AT_THE_END)),
    ("`twonorm`, 80,000 samples", example("twonorm", training={"samples": 80_000}, view=AT_THE_END)),
    ("200 draws of the paper's three networks", example("paper-two-class", draws={"count": 200}, view=AT_THE_END)),
]

# Each move waits until the canvas has been painted with the handle in its new place.
MOVES = """
const [handle, waitsForDisplay, done] = arguments;
if (!waitsForDisplay) {
  window.requestAnimationFrame = (draw) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => draw(performance.now());
    channel.port2.postMessage(0);
    return 0;
  };
}
const target = document.querySelector('#screen > *').shadowRoot.elementFromPoint(handle.x, handle.y);
const context = CanvasRenderingContext2D.prototype;
const paint = context.putImageData;
let onPaint = () => {};
context.putImageData = function (...values) {
  paint.apply(this, values);
  onPaint(performance.now());
};
(async () => {
  const times = [];
  for (let move = 1; move <= 120; ++move) {
    const x = handle.x - 3 * Math.abs(20 - (move + 20) % 40);
    const start = performance.now();
    target.dispatchEvent(new PointerEvent('pointermove', {clientX: x, clientY: handle.y, buttons: 1, button: -1, pointerType: 'mouse', bubbles: true}));
    const end = await new Promise((resolve) => {
      onPaint = (now) => queueMicrotask(() => Math.abs(posteriorLab.survey(false).handles[1].x - x) <= 1 && resolve(now));
    });
    times.push(end - start);
  }
  done(times);
})();
"""


def seconds_of_descendants(parent):
    """Returns the processor time of all the processes under one."""
    seconds = 0
    for children in pathlib.Path(f"/proc/{parent}/task").glob("*/children"):
        for child in children.read_text().split():
            fields = pathlib.Path(f"/proc/{child}/stat").read_text().rsplit(")", 1)[1].split()
            seconds += (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK") + seconds_of_descendants(child)
    return seconds


def desktop_seconds(path):
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([DESKTOP, "export", path, "-o", path.with_suffix(".png")], check=True, capture_output=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def browser_seconds(student, name):
    before = seconds_of_descendants(student.driver.service.process.pid)
    student.run("location.hash = arguments[0]", f"file={name}")
    while not (student.driver.title.startswith(name) and student.run("return posteriorLab.survey(false).isSettled")):
        time.sleep(0.25)
    return seconds_of_descendants(student.driver.service.process.pid) - before


def desktop_move():
    report = subprocess.check_output([ROOT / "build/release/bin/plab_benchmarks", "--benchmark_filter=editToPixels/first/1/", "--benchmark_format=json"])
    return json.loads(report)["benchmarks"][0]["real_time"]


def browser_move(student, waits_for_display):
    student.visit("#example=healthy-or-sick")
    student.settle()
    handle = student.survey()["handles"][1]
    student.press(handle)
    return statistics.median(student.driver.execute_async_script(MOVES, handle, waits_for_display)[20:])


def main():
    site = Site()
    files = [path for path in site.folder.rglob("*") if path.is_file() and "licences" not in path.parts]
    print(f"The download is {sum(path.stat().st_size for path in files) / 1e6:.1f} MB, "
          f"or {sum(len(gzip.compress(path.read_bytes())) for path in files) / 1e6:.1f} MB from a server that uses gzip.\n")
    rows = {"From a first visit to the window (s)": [None], "A move of the first screen's handle (ms)": [desktop_move()],
            "The same, with the wait for the display (ms)": [None]}
    for number, (title, document) in enumerate(WORK):
        path = site.folder / f"{number}.plab"
        path.write_text(json.dumps(document))
        rows[f"{title} (processor s)"] = [desktop_seconds(path)]
    for browser in ("chromium", "firefox"):
        student = Student(browser, site)
        start = time.perf_counter()
        student.visit()
        starting = time.perf_counter() - start
        student.settle()
        work = [browser_seconds(student, f"{number}.plab") for number in range(len(WORK))]
        for row, value in zip(rows.values(), [starting, browser_move(student, False), browser_move(student, True), *work]):
            row.append(value)
        student.close()
    site.close()
    print("| | Desktop | Chromium | Firefox |\n|---|---|---|---|")
    for title, (own, *others) in rows.items():
        cells = [f"{value:.1f}" + (f" ({value / own:.1f}×)" if own else "") for value in others]
        print(f"| {title} | {f'{own:.1f}' if own else ''} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
