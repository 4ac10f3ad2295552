"""Drives headless Chromium as a person would: by the mouse and the keys."""

import os
import shutil
import tempfile
import time
import unittest
from pathlib import Path

import yaml
from selenium import webdriver
from selenium.common.exceptions import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from serving import ServerTest
from support import PATIENCE

QUIET = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
QUIET += " disable-sync disable-dev-shm-usage no-proxy-server"


def open_browser(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    for flag in QUIET.split() + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument("--" + flag)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class BrowserTest(ServerTest):
    """All of a module's tests share one browser."""

    browser = None

    @classmethod
    def setUpClass(cls):
        if BrowserTest.browser:
            return
        folder = tempfile.TemporaryDirectory()
        unittest.addModuleCleanup(folder.cleanup)
        BrowserTest.downloads = Path(folder.name)
        BrowserTest.browser = open_browser(folder.name)
        unittest.addModuleCleanup(BrowserTest.browser.quit)

    def setUp(self):
        super().setUp()
        self.resize(1440, 900)
        self.allow_motion(False)

    def tearDown(self):
        self.browser.get("about:blank")
        faults = [entry["message"] for entry in self.browser.get_log("browser") if entry["source"] != "network"]
        self.assertEqual(faults, [])

    def resize(self, width, height, phone=False):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": phone}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def allow_motion(self, allowed):
        feature = {"name": "prefers-reduced-motion", "value": "no-preference" if allowed else "reduce"}
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [feature]})

    def visit(self, *arguments):
        self.server = self.serve(*arguments)
        self.browser.get(self.server.address)

    def sit(self, game, *arguments, players="human"):
        self.visit(game, "--players", players, "--nodes", 200, "--seed", 1, *arguments)
        self.await_person()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE / 4
        while time.monotonic() < deadline:
            try:
                if found := condition():
                    return found
            except (NoSuchElementException, StaleElementReferenceException):
                pass
            time.sleep(0.01)
        self.fail("waited in vain; the page shows:\n" + self.script("return document.body.innerText")[-2500:])

    def script(self, text, *arguments):
        return self.browser.execute_script(text, *arguments)

    def find(self, selector):
        return self.until(lambda: self.browser.find_element(By.CSS_SELECTOR, selector))

    def texts(self, selector):
        return self.script("return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector)

    def see(self, selector, text):
        self.until(lambda: any(text in shown for shown in self.texts(selector)))

    def press(self, label):
        path = f'//*[self::button or self::a or self::summary][normalize-space()="{label}" or @aria-label="{label}"]'
        self.until(lambda: self.browser.find_element(By.XPATH, path + '[not(@aria-disabled="true")]').click() or True)

    def cell(self, spot):
        return self.find(f'.spots [data-spot="{spot}"], .easel [data-spot="{spot}"] circle:last-of-type')

    def name_of(self, spot):
        return self.cell(spot).get_attribute("aria-label")

    def mouse(self):
        return ActionChains(self.browser, duration=0)

    def click(self, *spots):
        for spot in spots:
            self.mouse().click(self.cell(spot)).perform()

    def drag(self, start, end):
        start = self.cell(start) if isinstance(start, str) else start
        self.mouse().click_and_hold(start).move_by_offset(9, 9).move_to_element(self.cell(end)).release().perform()

    def cues(self, kind):
        return set(self.script(f"return [...document.querySelectorAll('.cues .{kind}')].map((e) => e.dataset.cue)"))

    def progress(self):
        return self.script("return {...document.getElementById('screen').dataset}")

    def await_person(self, after=-1):
        """Waits until a person is to move, or the game is over, at a ply beyond `after`."""
        self.until(lambda: (now := self.progress()).get("awaits") in ("person", "nothing") and int(now["ply"]) > after)

    def move(self, *spots, drag=False):
        ply = int(self.progress()["ply"])
        (self.drag if drag else self.click)(*spots)
        self.await_person(ply)

    def table(self):
        return "tables/" + self.browser.current_url.rsplit("/", 1)[1]

    def moves(self):
        return yaml.safe_load(self.server.ask(self.table() + "/record.yaml"))["moves"]

    def download(self, label):
        """Moves the file to the working folder, and returns its name."""
        self.press(label)
        [file] = self.until(lambda: [file for file in self.downloads.glob("*.yaml") if file.stat().st_size])
        return Path(shutil.move(file, self.folder / file.name)).name
