"""Drives headless Firefox by WebDriver BiDi, which it speaks itself. Selenium needs geckodriver, which Debian lacks."""

import json
import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import websocket

from browsing import CLICK_LANDED, GUARD_CLICK, find_program, skipping_without
from serving import ServerTest
from support import PATIENCE

PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}


class Firefox:
    def __init__(self, profile: Path) -> None:
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items()]
        (profile / "user.js").write_text("".join(lines))
        program = os.environ.get("FIREFOX") or find_program("firefox-esr", "firefox")
        self.faults: list[str] = []
        self.last_id = 0
        with open(profile / "output", "w") as output:
            self.process = subprocess.Popen(
                [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"],
                env={**os.environ, "HOME": str(profile)},
                stdout=output,
                stderr=output,
            )
        try:
            address = f"ws://127.0.0.1:{self.await_port(profile)}/session"
            self.socket = websocket.create_connection(
                address, PATIENCE, suppress_origin=True, http_no_proxy=["127.0.0.1"]
            )
            self.send("session.new", capabilities={})
            self.send("session.subscribe", events=["log.entryAdded"])
            self.context = self.send("browsingContext.create", type="tab")["context"]
        except BaseException:
            self.process.kill()
            self.process.wait()
            raise

    def await_port(self, profile: Path) -> int:
        deadline = time.monotonic() + PATIENCE / 2
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return json.loads((profile / "WebDriverBiDiServer.json").read_text())["ws_port"]
            except (FileNotFoundError, json.JSONDecodeError):
                time.sleep(0.05)
        raise OSError(f"it opened no port. {(profile / 'output').read_text()[-500:]}")

    def quit(self) -> None:
        self.send("browser.close")
        self.socket.shutdown()
        self.process.wait(PATIENCE)

    def send(self, method: str, **params: Any) -> Any:
        """Returns the command's result, and notes the errors that the page logs meanwhile."""
        self.last_id += 1
        self.socket.send(json.dumps({"id": self.last_id, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv())).get("id") != self.last_id:
            if message.get("method") == "log.entryAdded" and message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert "error" not in message, message
        return message["result"]

    def visit(self, address: str) -> None:
        self.send("browsingContext.navigate", context=self.context, url=address, wait="complete")

    def resize(self, width: int, height: int) -> None:
        self.send("browsingContext.setViewport", context=self.context, viewport={"width": width, "height": height})

    def evaluate(self, expression: str) -> Any:
        text = f"JSON.stringify(({expression}) ?? null)"
        answer = self.send("script.evaluate", expression=text, target={"context": self.context}, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def press_along(self, *points: tuple[int, int]) -> None:
        """Presses the mouse's button at the first point, and lets it go at the last."""
        first, *rest = [{"type": "pointerMove", "x": x, "y": y} for x, y in points]
        actions = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        self.perform({"type": "pointer", "id": "mouse", "actions": actions})

    def keys(self, *keys: str) -> None:
        actions = [{"type": stroke, "value": key} for key in keys for stroke in ("keyDown", "keyUp")]
        self.perform({"type": "key", "id": "keyboard", "actions": actions})

    def perform(self, source: dict[str, Any]) -> None:
        self.send("input.performActions", context=self.context, actions=[source])


MIDDLE = """((element) => {
    element?.scrollIntoView({block: "nearest"});
    const box = element?.getBoundingClientRect();
    return box?.width && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
})(document.querySelector(%s))"""


def cell(spot: str) -> str:
    return f'.spots [data-spot="{spot}"]'


class FirefoxTest(ServerTest):
    @classmethod
    def setUpClass(cls) -> None:
        profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        cls.addClassCleanup(profile.cleanup)
        with skipping_without("Firefox"):
            cls.browser = Firefox(Path(profile.name))
        cls.addClassCleanup(cls.browser.quit)

    def setUp(self) -> None:
        super().setUp()
        self.browser.faults.clear()
        self.browser.resize(1280, 800)

    def tearDown(self) -> None:
        self.browser.visit("about:blank")
        self.assertEqual(self.browser.faults, [])

    def until(self, expression: str) -> Any:
        deadline = time.monotonic() + PATIENCE / 2
        while time.monotonic() < deadline:
            if value := self.browser.evaluate(expression):
                return value
            time.sleep(0.02)
        self.fail(f"waited in vain: {expression}\n{self.browser.evaluate('document.body.innerText')[-2500:]}")

    def find(self, selector: str) -> None:
        self.until(f"document.querySelector({json.dumps(selector)}) !== null")

    def middle(self, selector: str) -> tuple[int, int]:
        return self.until(MIDDLE % json.dumps(selector))

    def click(self, selector: str) -> None:
        for _ in range(10):
            point = self.middle(selector)
            self.browser.evaluate(f"{GUARD_CLICK}(document.querySelector({json.dumps(selector)}))")
            self.browser.press_along(point)
            if self.browser.evaluate(CLICK_LANDED):
                return
        self.fail(f"every click missed {selector}")

    def await_ply(self, ply: int) -> None:
        self.find(f'#screen[data-ply="{ply}"][data-awaits="person"]')
