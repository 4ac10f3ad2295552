"""Drives headless Chromium as a person would: by the mouse, a finger and the keys.

The page redraws its parts at any moment, so nothing here holds on to an element. Each step finds its element and acts
on it, and is tried again as a whole. Check what follows a step with `until`, `see` or `expect`, which wait for it.
"""

import contextlib
import os
import shutil
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path

import yaml
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.select import Select

from serving import ServerTest
from support import PATIENCE

MESON_SKIP = 77

QUIET = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
QUIET += " disable-sync disable-dev-shm-usage no-proxy-server disable-extensions"
QUIET += " disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"  # unseen, but they cost seconds at each start

# Each of these means that the step did nothing.
NOT_YET = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)

MIDDLE = """
    arguments[0].scrollIntoView({block: "nearest", inline: "nearest"});
    const {x, y, width, height} = arguments[0].getBoundingClientRect();
    return width + height > 0 && [Math.round(x + width / 2), Math.round(y + height / 2)];"""

# A driver measures and then presses, and the page may move a control in between, as when a move arrives. This keeps
# such a click from the page and notes it, so that it can be made again. A board is left alone: it acts on the press.
GUARD_CLICK = """((control) => {
    window.clickGuard?.abort();
    window.clickGuard = new AbortController();
    window.clickMissed = false;
    const check = (event) => {
      window.clickMissed ||= !control.contains(event.target);
      if (event.type === "click") window.clickGuard.abort();
      if (!window.clickMissed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    for (const type of control instanceof HTMLElement ? ["pointerdown", "mousedown", "pointerup", "click"] : [])
      addEventListener(type, check, {capture: true, signal: window.clickGuard.signal});
})"""
CLICK_LANDED = "(window.clickGuard?.abort(), !window.clickMissed)"


def find_program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise FileNotFoundError(f"there is no {' or '.join(names)}")


@contextlib.contextmanager
def skipping_without(browser: str) -> Iterator[None]:
    """Ends the suite as skipped if the browser does not start. In CI that is a failure."""
    try:
        yield
    except (OSError, exceptions.WebDriverException) as error:
        if os.environ.get("CI") or os.environ.get("PARLOR_STRICT"):
            raise
        print(f"{browser} would not start:", *str(error).split("Stacktrace")[0].split())
        sys.exit(MESON_SKIP)


def open_browser(downloads):
    options = webdriver.ChromeOptions()
    options.binary_location = os.environ.get("CHROMIUM") or find_program("chromium", "chromium-browser")
    for flag in QUIET.split() + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument("--" + flag)
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
    return webdriver.Chrome(service=Service(find_program("chromedriver")), options=options)


class Located(WebElement):
    """Whichever element matches a selector when it is used."""

    def __init__(self, test, selector, by=By.CSS_SELECTOR):
        super().__init__(test.browser, selector)
        self.test, self.locator = test, (by, selector)

    def current(self):
        return self.parent.find_element(*self.locator)

    def act(self, action):
        return self.test.until(lambda: [action(self.current())])[0]

    @property
    def id(self):
        return self.current().id

    def _execute(self, command, params=None):
        return self.act(lambda element: element._execute(command, params))

    def click(self):
        def lands():
            element = self.current()
            self.parent.execute_script(GUARD_CLICK + "(arguments[0])", element)
            try:
                element.click()
            finally:
                landed = self.parent.execute_script("return " + CLICK_LANDED)
            return landed

        self.test.until(lands, lambda: f"a click on {self.locator[1]}")

    def get_attribute(self, name):
        return self.act(lambda element: element.get_attribute(name))

    def is_displayed(self):
        return self.act(WebElement.is_displayed)


class Mouse(ActionChains):
    """Aims at where an element is, since a chain cannot be tried again once its button is down."""

    def __init__(self, test):
        super().__init__(test.browser, duration=0)
        self.test = test

    def move_to_element(self, to_element):
        return self.move_to_element_with_offset(to_element, 0, 0)

    def move_to_element_with_offset(self, to_element, xoffset, yoffset):
        x, y = self.test.middle(to_element)
        self.w3c_actions.pointer_action.move_to_location(x + xoffset, y + yoffset)
        self.w3c_actions.key_action.pause()
        return self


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
        with skipping_without("Chromium"):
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

    def until(self, condition, wanted=lambda: ""):
        """Returns the condition's first true value."""
        deadline = time.monotonic() + PATIENCE / 2
        while time.monotonic() < deadline:
            try:
                obstacle = ""
                if found := condition():
                    return found
            except NOT_YET as error:
                obstacle = error.msg
            time.sleep(0.01)
        shown = self.browser.execute_script("return document.body.innerText")[-2500:]
        self.fail(f"waited in vain: {wanted()} {obstacle}\nThe page shows:\n{shown}")

    def expect(self, reading, value):
        """An assertEqual that waits. `reading` is a function."""
        self.until(lambda: reading() == value, lambda: f"{reading()!r} != {value!r}")

    def script(self, text, *arguments):
        if not any(isinstance(argument, Located) for argument in arguments):
            return self.browser.execute_script(text, *arguments)
        return self.until(lambda: [self.browser.execute_script(text, *arguments)])[0]

    def find(self, selector):
        element = Located(self, selector)
        self.until(element.current)
        return element

    def texts(self, selector):
        return self.script("return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)", selector)

    def see(self, selector, text):
        self.until(lambda: any(text in shown for shown in self.texts(selector)), lambda: f"{text!r} in {selector}")

    def press(self, label):
        path = f'//*[self::button or self::a or self::summary][normalize-space()="{label}" or @aria-label="{label}"]'
        Located(self, path + '[not(@aria-disabled="true" or @disabled)]', By.XPATH).click()

    def select(self, selector, value):
        Located(self, selector).act(lambda element: Select(element).select_by_value(value))

    def retype(self, selector, *keys):
        """Types over what a field holds."""
        Located(self, selector).send_keys(Keys.CONTROL, "a", Keys.NULL, *keys)

    def keys(self, *keys):
        self.mouse().send_keys(*keys).perform()

    def focused(self):
        """The name of what has the focus."""
        return self.until(lambda: [self.browser.switch_to.active_element.accessible_name])[0]

    def cell(self, spot):
        return self.find(f'.spots [data-spot="{spot}"], .canvas [data-spot="{spot}"] circle:last-of-type')

    def name_of(self, spot):
        return self.cell(spot).get_attribute("aria-label")

    def mouse(self):
        return Mouse(self)

    def middle(self, target):
        """Scrolls a spot or an element into view, and returns where its middle is in the window."""
        element = self.cell(target) if isinstance(target, str) else target
        return self.until(lambda: self.script(MIDDLE, element))

    def box(self, selector: str) -> dict[str, float]:
        """Finds and measures in one script, since a fast game replaces an element between any two commands."""
        measure = "return document.querySelector(arguments[0])?.getBoundingClientRect().toJSON()"
        return self.until(lambda: self.script(measure, selector))

    def touch(self, *points):
        """Puts a finger on the first point, draws it through the others, and lifts it."""
        for kind, point in [("Start", points[:1]), *[("Move", [point]) for point in points[1:]], ("End", [])]:
            touch = {"type": "touch" + kind, "touchPoints": [{"x": x, "y": y} for x, y in point]}
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", touch)

    def click(self, *spots):
        for spot in spots:
            self.mouse().click(self.cell(spot)).perform()

    def double_click(self, target: str | Located, between: Callable[[], object] = lambda: None) -> None:
        """It counts as one however long the machine takes between its halves. `between` runs after each."""
        x, y = self.middle(target)
        for count in 1, 2:
            for kind in "mousePressed", "mouseReleased":
                event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                self.browser.execute_cdp_cmd("Input.dispatchMouseEvent", event)
            between()

    def drag(self, start, end):
        start = self.cell(start) if isinstance(start, str) else start
        self.mouse().click_and_hold(start).move_by_offset(9, 9).move_to_element(self.cell(end)).release().perform()

    def highlights(self, kind):
        shown = f"[...document.querySelectorAll('.highlights .{kind}')]"
        return set(self.script(f"return {shown}.map((e) => e.dataset.highlight)"))

    def progress(self):
        return self.script("return {...document.getElementById('screen').dataset}")

    def await_person(self, after=-1):
        """Waits until a person is to move, or the game is over, at a ply beyond `after`."""
        self.until(lambda: (now := self.progress()).get("awaits") in ("person", "nothing") and int(now["ply"]) > after)

    def move(self, *spots, drag=False):
        ply = int(self.until(lambda: self.progress().get("ply")))
        (self.drag if drag else self.click)(*spots)
        self.await_person(ply)

    def table(self):
        return "tables/" + self.browser.current_url.rsplit("/", 1)[1]

    def moves(self):
        return yaml.safe_load(self.server.ask(self.table() + "/record.yaml"))["moves"]

    def download(self, label, ending="yaml"):
        """Moves the file to the working folder, and returns its name."""
        self.press(label)
        [file] = self.until(lambda: [file for file in self.downloads.glob("*." + ending) if file.stat().st_size])
        return Path(shutil.move(file, self.folder / file.name)).name
