"""A student at a real browser, with an empty profile, and the site that they visit."""

import base64
import functools
import http.server
import os
import pathlib
import shutil
import tempfile
import threading
import time

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput

ROOT = pathlib.Path(__file__).resolve().parents[2]
PICTURES = ROOT / "build/checks"
DESKTOP = str(ROOT / "build/release/bin/posteriorlab")


def wait_for(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"This never came true: {what}")
        time.sleep(0.1)
    return result


class Site:
    """The built site in a subfolder of a plain server on this machine."""

    def __init__(self, sends_headers=False):
        self.top = tempfile.TemporaryDirectory()
        self.folder = pathlib.Path(self.top.name, "course/week 3")
        shutil.copytree(ROOT / "build/web/site", self.folder)
        self.requests = []
        site = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def end_headers(self):
                site.requests.append(f"{self.command} {self.path}")
                if sends_headers:
                    self.send_header("Cross-Origin-Opener-Policy", "same-origin")
                    self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
                super().end_headers()

            def log_message(self, *_):
                pass

        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=self.top.name))
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.address = f"http://localhost:{self.server.server_port}/course/week%203/"

    def close(self):
        self.server.shutdown()
        self.server.server_close()
        self.top.cleanup()


def start_chromium(downloads, density):
    options = webdriver.ChromeOptions()
    for flag in ("headless", "disable-gpu", "disable-background-networking", "disable-component-update", "disable-sync", "no-first-run",
                 "screen-info={1920x1080}",
                 f"force-device-scale-factor={density}", *(["no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument("--" + flag)
    options.add_experimental_option("prefs", {"download.default_directory": downloads,
                                              "profile.default_content_setting_values.automatic_downloads": 1})
    return webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(shutil.which("chromedriver")))


def start_firefox(downloads, density):
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(shutil.which("firefox-esr"))
    options.add_argument("-headless")
    for name, value in {"browser.download.folderList": 2, "browser.download.dir": downloads, "layout.css.devPixelsPerPx": str(density),
                        "browser.download.alwaysOpenPanel": False, "pdfjs.disabled": True,
                        "dom.events.testing.asyncClipboard": True}.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options=options, service=webdriver.firefox.service.Service(shutil.which("geckodriver"), log_path=os.devnull))


class Student:
    def __init__(self, browser, site, density=1):
        self.name, self.site = browser, site
        self.home = tempfile.TemporaryDirectory()
        self.downloads = pathlib.Path(self.home.name)
        self.driver = {"chromium": start_chromium, "firefox": start_firefox}[browser](self.home.name, density)
        self.run = self.driver.execute_script
        self.resize(1280, 720)

    def close(self):
        self.driver.quit()
        self.home.cleanup()

    def resize(self, width, height):
        across, down = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + across, height + down)

    def visit(self, rest=""):
        self.driver.get("about:blank")
        self.driver.get(self.site.address + rest)
        self.wait_until_started()

    def wait_until_started(self):
        def has_started():
            try:
                return self.run("return Boolean(window.posteriorLab)")
            except webdriver.remote.errorhandler.WebDriverException:
                return False  # The page is reloading, to get its headers.

        wait_for(has_started, "the program has started")

    def survey(self):
        return self.run("return posteriorLab.survey()")

    def settle(self):
        wait_for(lambda: self.run("return posteriorLab.survey(false).isSettled"), "the plots have settled", 120)
        time.sleep(0.3)

    def texts(self):
        return [control["text"] for control in self.survey()["controls"]]

    def find(self, text):
        """Returns the control with this text, or else one that holds it."""
        def look():
            controls = self.survey()["controls"]
            return [each for each in controls if each["text"] == text] or [each for each in controls if text in each["text"]]

        return wait_for(look, f"the screen shows {text}", 15)[-1]

    def gesture(self, points, kind="mouse"):
        actions = ActionBuilder(self.driver, mouse=PointerInput(kind, kind), duration=0)
        if kind == "mouse":  # A list that has just dropped down takes a click only once the mouse has moved over it.
            actions.pointer_action.move_to_location(points[0][0] + 1, points[0][1]).pause(0.05)
        actions.pointer_action.move_to_location(*points[0]).pause(0.05).pointer_down()
        for point in points[1:]:
            actions.pointer_action.pause(0.03).move_to_location(*point)
        actions.pointer_action.pause(0.05).pointer_up()
        actions.perform()
        time.sleep(0.2)

    def press(self, spot):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(spot["x"], spot["y"]).pointer_down()
        actions.perform()

    def click(self, *texts, kind="mouse"):
        for text in texts:
            control = wait_for(lambda: (found := self.find(text))["isEnabled"] and found, f"{text} is enabled", 15)
            self.gesture([(control["x"], control["y"])], kind)

    def drag(self, spot, across, down=0, kind="mouse"):
        self.gesture([(spot["x"] + across * part // 8, spot["y"] + down * part // 8) for part in range(9)], kind)

    def type(self, keys, control=False):
        actions = ActionChains(self.driver)
        (actions.key_down(Keys.CONTROL).send_keys(keys).key_up(Keys.CONTROL) if control else actions.send_keys(keys)).perform()
        time.sleep(0.2)

    def choose(self, *paths):
        """Answers the browser's own dialog for opening files."""
        self.driver.find_element("id", "chooser").send_keys("\n".join(map(str, paths)))

    def drop(self, path):
        """WebDriver cannot drag from outside the page, so this event is made by hand."""
        self.run("""const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([Uint8Array.from(atob(arguments[1]), (letter) => letter.charCodeAt())], arguments[0]));
            document.elementFromPoint(700, 300).dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));""",
                 path.name, base64.b64encode(path.read_bytes()).decode())

    def downloaded(self, pattern):
        def look():
            is_busy = any(path.suffix in (".part", ".crdownload") for path in self.downloads.iterdir())
            return not is_busy and [path for path in self.downloads.glob(pattern) if path.stat().st_size > 0]

        return wait_for(look, f"{pattern} is downloaded", 30)[0]

    def download(self, name):
        """Answers the program's question for a file's name, and returns the file."""
        self.find("Download")
        self.type(name)
        self.click("Download")
        return self.downloaded(name)

    def clipboard(self):
        if self.name == "chromium":
            self.driver.set_permissions("clipboard-read", "granted")
        return self.run("return navigator.clipboard.readText()")

    def picture(self, name):
        PICTURES.mkdir(parents=True, exist_ok=True)
        self.driver.save_screenshot(str(PICTURES / f"{self.name}-{name}.png"))
