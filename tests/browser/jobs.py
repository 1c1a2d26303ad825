"""A student's jobs on the built site, by real clicks in Chromium and Firefox. `packaging/check web` runs them."""

import base64
import csv
import io
import json
import subprocess
import time
import unittest
import xml.etree.ElementTree
import zipfile
import zlib

from PIL import Image
from selenium.webdriver import Keys
from student import DESKTOP, ROOT, Site, Student, wait_for


def desktop(*arguments):
    return subprocess.run([DESKTOP, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def example(name, **changes):
    return json.loads((ROOT / f"resources/examples/{name}.plab").read_text()) | changes


def unpacked(link):
    return zlib.decompress(base64.urlsafe_b64decode(link.split("#document=")[1] + "==")).decode()


class Jobs:
    browser = ""

    def setUp(self):
        self.site = Site()
        self.addCleanup(self.site.close)
        self.student = self.new_student()

    def new_student(self, **options):
        student = Student(self.browser, self.site, **options)
        self.addCleanup(student.close)
        self.addCleanup(student.picture, self._testMethodName.removeprefix("test_"))
        return student

    def on_site(self, name, contents):
        path = self.site.folder / name
        path.write_text(contents if isinstance(contents, str) else json.dumps(contents))
        return path

    def move_a_class(self, kind="mouse"):
        self.student.settle()
        self.student.drag(self.student.survey()["handles"][1], -60, kind=kind)
        wait_for(lambda: "*" in self.student.driver.title, "the title has a star")

    def saved(self, name):
        self.student.click("File", "Save As")
        return self.student.download(name)

    def test_first_screen(self):
        student = self.student
        student.visit()
        self.move_a_class()
        by_mouse = json.loads(self.saved("mouse.plab").read_text())
        self.assertNotIn("*", student.driver.title)
        self.move_a_class("touch")
        by_touch = json.loads(self.saved("touch.plab").read_text())
        means = [each["classes"][0]["likelihood"][0]["mean"] for each in (example("healthy-or-sick"), by_mouse, by_touch)]
        self.assertTrue(means[0] > means[1] > means[2], means)
        student.click("File")
        student.find("Copy a Link")
        student.picture("menu")
        self.assertEqual([text for text in student.texts() if text.startswith(("New Window", "Quit", "Open Recent"))], [])
        student.type(Keys.ESCAPE + Keys.ESCAPE)
        student.click("Add a network")
        self.assertNotIn("Your Own Script", student.texts())
        student.click("k-NN:")
        student.settle()
        student.find("k-NN")
        self.assertEqual({request.split()[0] for request in self.site.requests}, {"GET"})
        loaded = student.run("return performance.getEntriesByType('resource').map((entry) => entry.name)")
        self.assertEqual([name for name in loaded if not name.startswith((self.site.address, "data:", "blob:"))], [])

    def test_double_density_with_headers(self):
        self.site = Site(sends_headers=True)
        self.addCleanup(self.site.close)
        student = self.new_student(density=2)
        student.visit("index.html#example=moons")
        self.assertNotIn("isolate.js", " ".join(self.site.requests))
        student.resize(1100, 640)
        is_filled = """
            const canvas = document.querySelector('#screen > *').shadowRoot.querySelector('canvas');
            return innerWidth < 1200 && devicePixelRatio === 2 && canvas.width === 2 * innerWidth && canvas.height === 2 * innerHeight;"""
        wait_for(lambda: student.run(is_filled), "the window fills the tab, sharply")
        student.settle()

    def test_a_small_tab(self):
        student = self.student
        student.resize(1024, 600)
        student.visit("#example=moons")
        student.click("Lesson", "Capture as a New Step")
        student.find("Title")
        student.type("Mine")
        self.assertFalse(student.run("return dispatchEvent(new Event('beforeunload', {cancelable: true}))"))
        student.picture("small-dialog")
        student.click("OK")
        student.find("Mine")

    def test_lessons(self):
        student = self.student
        student.visit("#example=lesson-02-outputs-are-posteriors&step=2")
        titles = [step["title"] for step in example("lesson-02-outputs-are-posteriors")["lesson"]["steps"]]
        student.find(titles[1])
        student.type(Keys.F5)
        wait_for(lambda: "File" not in student.texts(), "the menus have gone")
        student.type(Keys.PAGE_DOWN)
        student.find(titles[2])
        student.settle()
        student.picture("presenting")
        student.type(Keys.ESCAPE)
        student.click("Lesson", "Export as Slides")
        slides = subprocess.check_output(["pdftotext", student.download("slides.pdf"), "-"], text=True)
        self.assertEqual(slides.count("\f"), len(titles))
        student.click("Lessons", example("lesson-04-size")["title"])
        wait_for(lambda: student.driver.title.startswith("4."), "lesson 4 is open")
        student.click("Help", "Manual")
        student.find("Manual")
        time.sleep(1)

    def test_draws_and_sweeps(self):
        student = self.student
        self.on_site("draws.plab", example("paper-two-class", draws={"count": 20}))
        student.visit("#file=draws.plab")
        self.move_a_class()
        student.settle()
        student.picture("draws")
        student.click("Sweeps")
        time.sleep(1)
        student.settle()
        self.assertIsNotNone(json.loads(self.saved("swept.plab").read_text())["sweep_results"])

    def export(self, kind):
        self.student.type("e", control=True)
        label = self.student.find("Format")
        self.student.gesture([(label["x"] + 190, label["y"])])
        self.student.click(kind, "Save")
        return self.student.download(f"plot.{kind.lower()}")

    def test_exports(self):
        student = self.student
        student.visit("#example=pair")
        student.settle()
        picture = self.export("PNG")
        self.assertGreater(len(Image.open(picture).convert("RGB").getcolors(1 << 24)), 100)
        self.assertEqual(desktop("run", picture), desktop("run", "pair"))
        self.assertIn("posterior", "".join(xml.etree.ElementTree.parse(self.export("SVG")).getroot().itertext()).lower())
        self.assertIn("posterior", subprocess.check_output(["pdftotext", self.export("PDF"), "-"], text=True).lower())
        self.assertGreater(len(list(csv.DictReader(io.StringIO(self.export("CSV").read_text("utf-8-sig"))))), 100)
        self.assertGreater(Image.open(io.BytesIO(self.export("GIF").read_bytes())).n_frames, 5)
        student.click("File", "Export the Weights")
        self.assertEqual(json.loads(student.download("weights.json").read_text())["kind"], "mlp")
        student.click("File", "Export the Timeline", "Export")
        self.assertEqual(len(zipfile.ZipFile(student.downloaded("*-frames.zip")).namelist()), 21)

    def test_a_cancelled_export_leaves_nothing_for_the_next(self):
        student = self.student
        student.visit("#example=pair")
        student.settle()

        def export_frames(count):
            label = student.find("Frames")
            student.gesture([(label["x"] + 190, label["y"])])
            student.type("a", control=True)
            student.type(count)
            student.click("Export")

        student.click("File", "Export the Timeline")
        export_frames("101")
        student.find("Writing the files")
        time.sleep(1)
        student.click("Cancel")
        export_frames("2")
        self.assertEqual(len(zipfile.ZipFile(student.downloaded("*-frames.zip")).namelist()), 2)

    def expect_the_desktops_scores(self, name):
        """Takes an example's name, or the path of a document on the site."""
        student = self.student
        student.visit(f"#example={name}" if isinstance(name, str) else f"#file={name.name}")
        student.settle()
        student.click("File", "Export All", "Export")
        path = student.downloaded("*-plots.zip")
        ours = list(csv.DictReader(io.StringIO(zipfile.ZipFile(path).read("scores.csv").decode("utf-8-sig"))))
        path.unlink()
        for theirs in json.loads(desktop("run", name, "--json"))["networks"]:
            row = next(row for row in ours if row["network"] == theirs["name"])
            for score in ("error", "squared_error", *(["posterior_rms"] if theirs["posterior_rms"] else [])):
                self.assertAlmostEqual(float(row[score]), theirs[score], delta=0.002, msg=f"{name} {theirs['name']} {score}")

    def test_scores_on_many_rows_are_the_desktops(self):
        """The square of such a count is too large for a browser's 32-bit sizes."""
        self.on_site("rows.csv", desktop("sample", "pair", "--set", "training.samples=120000"))
        self.expect_the_desktops_scores(self.on_site("table.plab", {"format": "posteriorlab", "table": {"file": "rows.csv"}}))
        networks = [{"name": "MLP", "early_stopping": 0.2}, {"name": "Mixture", "kind": "mixture"}]
        self.expect_the_desktops_scores(self.on_site("known.plab", example("pair", training={"samples": 1_000_000}, networks=networks)))

    def test_scores_are_the_desktops(self):
        # Rounding can tip an automatic choice between two priors that are almost equally good, so this one is given.
        self.on_site("crabs.csv", (ROOT / "resources/examples/crabs.csv").read_text())
        crabs = self.on_site("crabs.plab", example("crabs", networks=[{"name": "MLP", "weight_prior": 1}, {"name": "RBF", "kind": "rbf"}]))
        for name in ("paper-two-class", "moons", "twonorm", crabs):
            self.expect_the_desktops_scores(name)

    def test_tables_and_unsaved_work(self):
        student = self.student
        table = self.on_site("größen.csv", desktop("sample", "paper-three-class", "--set", "training.samples=300"))
        student.visit()
        student.drop(table)
        student.find("Use This Table")
        student.picture("table")
        student.click("Use This Table")
        student.settle()
        student.type("d", control=True)
        student.driver.refresh()
        student.wait_until_started()
        student.find("Restore")
        student.picture("recovery")
        student.click("Restore")
        wait_for(lambda: student.driver.title.startswith("größen*"), "the work is back")
        student.click("Data", "Export Predictions for the Held-Out Rows")
        self.assertEqual(len(student.download("rows.csv").read_text().splitlines()), 91)
        document = self.saved("mine.plab")
        student.visit()
        self.assertFalse(student.survey()["isCovered"])
        student.click("File", "Open…")
        student.choose(table, document)
        wait_for(lambda: student.driver.title.startswith("mine.plab"), "the document has found its table")

    def test_a_closed_tab(self):
        student = self.student
        student.visit()
        self.move_a_class()
        first = student.driver.current_window_handle
        student.driver.switch_to.new_window("tab")
        second = student.driver.current_window_handle
        student.visit()
        self.assertFalse(student.survey()["isCovered"])  # The first tab still has its work.
        student.driver.switch_to.window(first)
        student.driver.close()
        student.driver.switch_to.window(second)
        student.visit()
        student.click("Restore")
        wait_for(lambda: "*" in student.driver.title, "the work is back")

    def test_work_outlasts_a_visit_to_another_page(self):
        student = self.student
        student.visit()
        self.move_a_class()
        student.driver.get("about:blank")
        student.driver.back()
        student.wait_until_started()
        if "*" not in student.driver.title:  # The browser did not keep the page alive.
            student.click("Restore")
        student.settle()
        student.visit()
        student.click("Restore")
        wait_for(lambda: "*" in student.driver.title, "the work is back")

    def open_own_table(self):
        self.student.visit()
        self.student.drop(self.on_site("rows.csv", desktop("sample", "pair", "--set", "training.samples=300")))
        self.student.click("Use This Table")

    def test_a_table_outlasts_many_reloads(self):
        student = self.student
        self.open_own_table()
        for _ in range(3):
            student.click("New split")
            student.settle()
            student.visit()
            student.click("Restore")
            wait_for(lambda: "*" in student.driver.title, "the work is back")

    def test_a_lost_download_is_among_the_recent(self):
        student = self.student
        self.open_own_table()
        self.saved("mine.plab").unlink()
        student.click("Lesson", "Save for Students", "Inside")
        student.download("handout.plab")
        student.visit("#example=moons")
        student.find("is kept under Examples")
        student.click("Examples")
        student.picture("recent")
        student.click("mine.plab")
        wait_for(lambda: student.driver.title.startswith("mine.plab"), "the document is back")

    def test_keys_work_after_a_wait_for_a_table(self):
        student = self.student
        self.on_site("rows.csv", desktop("sample", "pair", "--set", "training.samples=40000"))
        steps = [{"title": "First"}, {"title": "Second"}]
        self.on_site("week.plab", {"format": "posteriorlab", "table": {"file": "rows.csv"}, "lesson": {"steps": steps}})
        student.visit("#file=week.plab&step=1")
        student.find("1 of 2")
        student.settle()
        student.type(Keys.PAGE_DOWN)
        student.find("2 of 2")
        student.run("document.activeElement.blur()")  # A very short wait leaves the page so.
        student.type(Keys.PAGE_UP)
        student.find("1 of 2")

    def test_limits(self):
        student = self.student
        student.visit()
        student.run("IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }")
        self.move_a_class()
        student.find("storage is full")
        self.move_a_class()
        student.find("storage is full")
        student.picture("full")
        self.saved("safe.plab")
        self.on_site("large.plab", {"format": "posteriorlab", "training": {"samples": 2_000_000},
                                    "classes": [{"name": name, "likelihood": [{"kind": "gaussian", "mean": [0] * 256}]} for name in "AB"]})
        student.visit("#file=large.plab")
        student.find("GB of memory")
        student.picture("memory")
        page = (self.site.folder / "index.html").read_text()
        self.on_site("old.html", page.replace("<body>", "<body><script>delete window.WebAssembly</script>"))
        student.driver.get(self.site.address + "old.html")
        self.assertIn("lacks WebAssembly", student.driver.find_element("id", "sentence").text)

    def test_storage_that_is_cleared_under_the_page(self):
        student = self.student
        student.visit()
        student.run("""const begin = IDBDatabase.prototype.transaction;
            IDBDatabase.prototype.transaction = function (...values) { return begin.apply(window.database = this, values); };""")
        self.move_a_class()
        wait_for(lambda: student.run("return Boolean(window.database)"), "the work is kept")
        student.run("database.close()")
        self.move_a_class()
        student.find("storage is refused")
        self.saved("safe.plab")
        wait_for(lambda: "*" not in student.driver.title, "the title has no star")

    def test_a_thread_that_stops_is_reported(self):
        self.student.visit()
        self.student.settle()
        self.student.run("posteriorLab.program.PThread.runningWorkers[0].dispatchEvent(new ErrorEvent('error'))")
        wait_for(lambda: "has stopped" in self.student.driver.find_element("id", "sentence").text, "the page says so", 5)

    def test_homework(self):
        student = self.student
        student.visit("#example=homework-size&step=2")
        student.click("Your answer")
        student.type("More samples, ½ of them")
        student.click("Lesson", "Hand In")
        student.click("Your name")
        student.type("Student 1")
        student.click("Save the File")
        marks = list(csv.DictReader(io.StringIO(desktop("mark", "homework-size", student.download("work.plab")))))
        self.assertEqual([(row["student"], row["answer"]) for row in marks if row["answer"]], [("Student 1", "More samples, ½ of them")])
        self.assertNotIn("differ", " ".join(row["remarks"] for row in marks))

    def test_a_script_is_kept(self):
        self.on_site("forest.py", (ROOT / "resources/scripts/templates/forest.py").read_text())
        self.on_site("own.plab", example("pair", networks=[{"kind": "script", "name": "Forest", "file": "forest.py"}, {"name": "MLP"}]))
        self.student.visit("#file=own.plab")
        self.student.find("needs the desktop program")
        self.student.settle()
        self.assertEqual(json.loads(self.saved("again.plab").read_text())["networks"][0]["file"], "forest.py")

    def test_a_linked_table_is_saved_inside(self):
        table = self.on_site("rows.csv", desktop("sample", "pair", "--set", "training.samples=300"))
        document = self.on_site("week.plab", {"format": "posteriorlab", "table": {"file": "rows.csv"}})
        scores = desktop("run", document, "--json")
        self.student.visit("#file=week.plab")
        self.student.settle()
        table.unlink()
        self.assertEqual(json.loads(desktop("run", self.saved("mine.plab"), "--json"))["networks"], json.loads(scores)["networks"])

    def test_a_table_that_was_not_sent_along(self):
        student = self.student
        table = self.on_site("rows.csv", desktop("sample", "pair", "--set", "training.samples=300"))
        student.visit()
        student.drop(self.on_site("week.plab", {"format": "posteriorlab", "table": {"file": "data/rows.csv"}}))
        self.assertEqual(student.find("sent along")["text"].splitlines()[-1], "rows.csv")
        student.click("Find the Table…")
        student.choose(table)
        wait_for(lambda: student.driver.title.startswith("week.plab"), "the document is open")

    def test_links(self):
        student = self.student
        student.visit()
        self.move_a_class()
        student.click("File", "Copy a Link")
        link = student.clipboard()
        self.assertEqual(json.loads(unpacked(link))["classes"], json.loads(self.saved("mine.plab").read_text())["classes"])
        student.visit(link.removeprefix(self.site.address))
        self.assertEqual(json.loads(self.saved("linked.plab").read_text())["classes"], json.loads(unpacked(link))["classes"])
        for fragment, words in [(link[link.index("#"):-20], "damaged"), ("#document=" + "A" * 70_000, "may have 60,000"),
                                ("#example=mons", "moons"), ("#file=absent.plab", "answered 404"),
                                (f"#file=http://127.0.0.1:{self.site.server.server_port}/elsewhere.plab", "its own site")]:
            student.run("location.hash = arguments[0]", fragment)
            student.find(words)
            student.click("OK")
        self.assertNotIn("elsewhere", " ".join(self.site.requests))


class Chromium(Jobs, unittest.TestCase):
    browser = "chromium"


class Firefox(Jobs, unittest.TestCase):
    browser = "firefox"


if __name__ == "__main__":
    unittest.main()
