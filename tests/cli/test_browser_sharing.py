"""Shared tables in browsers: two of them in fog, the owner's dialog, and Debian's nginx in front."""

import http.client
import json
import os
import random
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
import unittest

from selenium.webdriver.common.keys import Keys

from browsing import open_browser
from pages import PageTest
from serving import free_port
from support import ROOT

NGINX = """
    daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log access.log; %s %s }"""

PIECES_IN_VIEW = """
    const room = document.querySelector(".viewport").getBoundingClientRect();
    return [...document.querySelectorAll(".pieces .piece")].map((piece) => piece.getBoundingClientRect()).filter(
        (box) => box.left > room.left && box.right < room.right && box.top > room.top && box.bottom < room.bottom
    ).length;"""


class Sharing(PageTest):
    def second_browser(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        browser = open_browser(folder.name)
        self.addCleanup(browser.quit)
        return browser

    def test_two_separate_browsers_finish_a_game_in_fog(self):
        self.server = self.share("dark-hex", "--set", "size=3")
        browsers = [self.browser, self.second_browser()]
        for self.browser, link in zip(browsers, self.server.links[1:]):
            self.browser.get(link)
            self.find(".people")
        guests, chance = [self.server.guest(link) for link in self.server.links[1:3]], random.Random(3)
        while not (views := [guest.view() for guest in guests])[0]["result"]:
            mover = [view["awaits"] for view in views].index("person")
            self.browser, view = browsers[mover], views[mover]
            self.expect(self.progress, {"ply": str(view["ply"]), "awaits": "person"})
            self.assertTrue(self.browser.title.startswith("Your turn"))
            self.assertEqual(len(self.texts(".pieces .piece")), len(view["frame"]["position"]["pieces"]))
            self.click(chance.choice([move["stops"][0] for move in view["legal"] if move["stops"]]))
            self.until(lambda: guests[mover].view()["version"] != view["version"])
        for self.browser in browsers:
            self.see(".turn h2", "wins")
            self.press("Rematch")
        self.await_person()
        self.see(".request", "agreed to the rematch")
        self.browser = browsers[0]
        self.see(".guide", "Waiting for")

    def test_the_owner_invites_is_asked_to_undo_and_withdraws(self):
        self.server = self.share()
        self.browser.get(self.server.links[0])
        self.find('[data-game="tic-tac-toe"]').click()
        self.press("Start")
        self.assertNotIn(self.server.key, self.browser.current_url)
        self.press("Invite")
        self.find('[data-seat="1"] button.main').click()
        self.find('[data-seat="1"] .qr svg')
        link = self.find('[data-seat="1"] input').get_attribute("value")
        self.press("Close")
        self.see(".people", "not here yet")
        self.click("b2")
        owner = self.new_tab(link)
        guest = self.browser.current_window_handle
        self.resize(375, 700, phone=True)
        self.await_person()
        self.assertEqual(self.texts(".banner a, .banner button"), [])
        self.click("a1")
        self.press("Files and tools")
        self.retype("[name=your-name]", "<i>Ann", Keys.ENTER)
        self.press("Ask to undo")
        self.browser.switch_to.window(owner)
        self.see(".request", "<i>Ann (O) asks to take back their last move")
        self.press("Agree")
        self.expect(self.progress, {"ply": "1", "awaits": "other"})
        self.press("Invite")
        self.press("Withdraw the link")
        self.browser.switch_to.window(guest)
        self.see(".errors", "withdrawn")

    def test_a_guests_page_goes_on_after_a_restart(self):
        self.server = self.share("tic-tac-toe")
        links = self.server.links
        self.browser.get(links[2])
        self.see(".guide", "Waiting for X")
        self.server.stop()
        self.see(".errors", "Waiting for the server")
        self.server = self.share(port=self.server.port)
        self.server.guest(links[1]).do("play", moves=["b2"])
        self.await_person(0)

    def test_a_phone_that_waits_opens_on_its_own_pieces(self):
        self.write("far.lua", 'game:move "mark" { place = true }')
        board = "board: {grid: {columns: 26, rows: 40}}"
        self.write("far.yaml", f"format: 1\n{board}\nrules: far.lua\nsides: [x, o]\npieces: {{S: {{count: 9}}}}")
        self.server = self.share("./far.yaml")
        self.server.guest(self.server.links[1]).do("play", moves=["z1"])
        self.resize(375, 700, phone=True)
        self.browser.get(self.server.links[1])
        self.see(".guide", "Waiting for")
        self.assertEqual(self.script(PIECES_IN_VIEW), 1)

    def start_nginx(self, port, upstream):
        """With the server block that the manual gives."""
        block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/sharing.md").read_text(), re.S)[1]
        block = block.replace("443", f"127.0.0.1:{port}").replace("8394", str(upstream))
        block = re.sub(r"/etc/\S+/", f"{self.home}/", block)
        certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=games.example.org"
        certify += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
        subprocess.run(certify.split(), cwd=self.home, check=True, capture_output=True)
        folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (self.home / "nginx.conf").write_text(NGINX % (folders, block))
        program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin:{ROOT}/.build/nginx/usr/sbin")
        nginx = subprocess.Popen([program, "-e", "stderr", "-p", self.home, "-c", "nginx.conf"])
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)

        def is_listening():
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        self.until(is_listening)

    def test_behind_nginx_with_tls_under_a_path(self):
        port = free_port()
        address = f"https://127.0.0.1:{port}/parlor/"
        self.server = self.share("tic-tac-toe", "--url", address, port=free_port())
        self.assertTrue(all(link.startswith(address + "#/") for link in self.server.links))
        self.start_nginx(port, self.server.port)
        trusting = ssl.create_default_context(cafile=self.home / "fullchain.pem")
        for key, status in ("", 401), (self.server.links[3][-32:], 403), (self.server.key, 200):
            connection = http.client.HTTPSConnection("127.0.0.1", port, context=trusting)
            self.addCleanup(connection.close)
            headers = {"Authorization": "Bearer " + key, "Host": "games.example.org"}
            connection.request("GET", "/parlor/api/games", headers=headers)
            response = connection.getresponse()
            self.assertEqual((response.status, "games" in json.load(response)), (status, status == 200))
        self.browser.execute_cdp_cmd("Security.setIgnoreCertificateErrors", {"ignore": True})
        self.browser.get(self.server.links[1])
        self.await_person()
        self.click("b2")
        self.see(".guide", "Waiting for O")
        self.server.guest(self.server.links[2]).do("play", moves=["a1"])
        self.await_person(1)
        self.assertNotIn(self.server.links[1][-32:], (self.home / "access.log").read_text())


if __name__ == "__main__":
    unittest.main()
