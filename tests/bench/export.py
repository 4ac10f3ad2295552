#!/usr/bin/env python3
"""An exported page in Chromium: its size, how soon it can be played, and what a search costs beside the native one."""

import contextlib
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from pathlib import Path

from selenium.webdriver import Chrome

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "cli"))
from archives import build_parts  # noqa: E402
from browsing import open_browser  # noqa: E402
from pages import ASK  # noqa: E402

PARLOR = os.environ["PARLOR"]
PAGES = [["yale-harvard"], ["kriegspiel-junior"], ["chess", "--studio"], [], ["--studio"]]
# Each with nodes that take a few tenths of a second.
SEARCHES = {
    "yale-harvard": 100_000,
    "kriegspiel-junior": 30_000,
    "chess": 10_000,
    "go": 10_000,
    "hex": 100_000,
    "backgammon": 100_000,
    "reversi": 100_000,
    "kriegspiel-junior-fog": 30_000,
}
MOST_BYTES, MOST_MILLISECONDS, MOST_RATIO, RUNS, MOVES = 3_000_000, 1000, 3, 5, 6

# It notes when something can first be clicked, and the longest that the page then goes without running a timer.
WATCH = """
    new MutationObserver(() => {
        if (document.querySelector('.cover, [data-awaits="person"], [data-awaits="automatic"]'))
            window.ready ??= performance.now();
    }).observe(document, {subtree: true, childList: true, attributes: true});
    let last = performance.now();
    window.stall = 0;
    setInterval(() => { stall = Math.max(stall, performance.now() - last); last = performance.now(); }, 4);"""

Ask = Callable[[str, dict | None], dict]


def export(folder: Path, *arguments: object) -> Path:
    page = folder / "page.html"
    subprocess.run([PARLOR, "export", *map(str, arguments), "-o", page], check=True, capture_output=True)
    return page


def load(browser: Chrome, page: Path) -> float:
    browser.get(page.parent.as_uri())
    browser.execute_script("localStorage.clear()")
    browser.get(page.as_uri())
    while not (ready := browser.execute_script("return window.ready")):
        time.sleep(0.2)
    return ready


@contextlib.contextmanager
def native(*arguments: object) -> Iterator[Ask]:
    command = [PARLOR, "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        address = re.search(r"http\S+", server.stdout.readline())[0]

        def ask(path: str, body: dict | None) -> dict:
            data, headers = body and json.dumps(body).encode(), {"Content-Type": "application/json"}
            with urllib.request.urlopen(urllib.request.Request(f"{address}api/{path}", data, headers)) as response:
                return json.load(response)

        try:
            yield ask
        finally:
            server.terminate()


def search(ask: Ask, game: str) -> tuple[float, list[str]]:
    """The seconds that the computer takes over its first moves of play, and all of the moves."""
    view, times = ask("tables", {"game": game, "players": ["hard"]}), []
    while len(times) < MOVES and view["awaits"]:
        counts, began = view["awaits"] == "computer" and not view["setting_up"], time.perf_counter()
        view = ask(f"tables/{view['id']}/step", {"version": view["version"]})
        times += [time.perf_counter() - began] * counts
    return sum(times), [move["text"] for move in ask(f"tables/{view['id']}/history", None)["moves"]]


def measure_pages(browser: Chrome, folder: Path) -> bool:
    print(f"{'parlor export':28}{'MB':>6}{'median ms':>11}{'worst ms':>10}")
    missed = False
    for arguments in PAGES:
        page = export(folder, *arguments)
        times, size = [load(browser, page) for _ in range(RUNS)], page.stat().st_size
        name = " ".join(arguments) or "(every game)"
        print(f"{name:28}{size / 1e6:6.2f}{statistics.median(times):11.0f}{max(times):10.0f}")
        missed |= size >= MOST_BYTES or statistics.median(times) >= MOST_MILLISECONDS
    return missed


def measure_searches(browser: Chrome, folder: Path) -> bool:
    print(f"\n{'search':28}{'native s':>9}{'page s':>8}{'ratio':>7}{'longest stall ms':>18}  same moves")
    missed = False
    for game, nodes in SEARCHES.items():
        effort = "--nodes", nodes, "--seed", 1
        load(browser, export(folder, game, "tic-tac-toe", *effort))
        time.sleep(1)
        browser.execute_script("stall = 0")
        in_page, page_moves = search(lambda path, body: browser.execute_async_script(ASK, path, body), game)
        stall = browser.execute_script("return stall")
        browser.get("about:blank")
        with native(*effort) as ask:
            natively, moves = search(ask, game)
        same = "yes" if moves == page_moves else "no"
        print(f"{game:28}{natively:9.2f}{in_page:8.2f}{in_page / natively:7.1f}{stall:18.0f}  {same}")
        missed |= in_page / natively >= MOST_RATIO
    return missed


def main() -> bool:
    build_parts()
    with tempfile.TemporaryDirectory() as folder, open_browser(folder) as browser:
        os.environ.update(XDG_STATE_HOME=folder, XDG_CACHE_HOME=folder)
        browser.set_script_timeout(300)
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": WATCH})
        missed = measure_pages(browser, Path(folder)) | measure_searches(browser, Path(folder))
    print(f"The targets are {MOST_BYTES / 1e6:.0f} MB, {MOST_MILLISECONDS} ms and {MOST_RATIO} times the native cost.")
    return missed


if __name__ == "__main__":
    sys.exit(main())
