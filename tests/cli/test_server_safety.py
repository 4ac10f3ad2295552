"""What `serve` refuses."""

import re
import socket
import unittest
from pathlib import Path

from serving import ServerTest
from support import PATIENCE, ROOT


class Safety(ServerTest):
    def setUp(self):
        super().setUp()
        self.server = self.serve()

    def status(self, *arguments, **headers):
        response = self.server.fetch(*arguments, **headers)
        if response.status >= 400:
            self.assertTrue(response.data["error"])
        return response.status

    def connect(self):
        connection = socket.create_connection(("127.0.0.1", self.server.port), PATIENCE)
        self.addCleanup(connection.close)
        return connection

    def test_it_listens_on_loopback_alone(self):
        listening = re.findall(rf"(\w+):{self.server.port:04X} 0+:0000 0A", Path("/proc/net/tcp").read_text())
        self.assertEqual(listening, ["0100007F"])

    def test_host_and_origin(self):
        own = f"127.0.0.1:{self.server.port}"
        for host in "localhost", "LOCALHOST:9000", "[::1]:80", own:
            self.assertEqual(self.status("/", Host=host), 200, host)
        for host in (
            "parlor.example",
            "localhost.example",
            "127.0.0.1.example:80",
            "192.0.2.1",
            "localhost:x",
            "[::1",
            "",
        ):
            self.assertEqual(self.status("/", Host=host), 403, host)
        self.assertEqual(self.status("/api/tables", {"game": "hex"}, Origin="http://" + own), 201)
        for origin in "null", "http://parlor.example", "http://127.0.0.1:1", f"http://{own}.example", "":
            self.assertEqual(self.status("/api/tables", {"game": "hex"}, Origin=origin), 403, origin)
        self.assertEqual(self.status("/api/games", Sec_Fetch_Site="cross-site"), 403)
        self.assertEqual(self.status("/", Sec_Fetch_Site="cross-site"), 200)
        self.assertEqual(len(self.state_files()), 1)

    def test_no_path_reaches_the_disk(self):
        game = self.folder / self.tiny_game()
        self.out("play", "hex", "--players", "human", "--save", self.home / "state.yaml", stdin="a1\n")
        self.server.start("hex")
        for path in [
            "/../tiny.yaml",
            "/%2e%2e/tiny.yaml",
            "/tiny.yaml",
            "/api/tables/..%2F..%2Fstate",
            "/api/tables/..",
            "/api/tables/../../state",
            "/api/games/.%2Ftiny.yaml/picture.svg",
            "/api/games/tiny.yaml/picture.svg",
        ]:
            self.assertEqual(self.status(path), 404, path)
        for name in str(game), "./tiny.yaml", "tiny.yaml":
            self.assertEqual(self.status("/api/tables", {"game": name}), 404)
            refused = self.server.fetch("/api/records", f"format: 1\ngame: {name}\n")
            self.assertEqual((refused.status, refused.data["problems"][0]["line"]), (422, 2))
            self.assertIn("not one of those on offer", refused.data["error"])

    def test_bad_requests(self):
        view = self.server.start("tic-tac-toe")
        table, version = "/api/tables/" + view["id"], view["version"]
        as_json = {"Content_Type": "application/json"}
        for expected, path, body, headers in [
            (400, "/api/tables", "{", as_json),
            (400, "/api/tables", "[]", as_json),
            (400, "/api/tables", b'{"game": "\xff"}', as_json),
            (400, "/api/tables", "[" * 100000, as_json),
            (400, "/api/tables", {"game": 3}, {}),
            (400, "/api/tables", {"game": "hex", "options": [1]}, {}),
            (400, "/api/tables", {"game": "hex", "players": ["wizard"]}, {}),
            (400, "/api/tables", {"game": "hex", "players": ["ai"] * 3}, {}),
            (422, "/api/tables", {"game": "hex", "options": {"size": 99}}, {}),
            (415, "/api/tables", "{}", {"Content_Type": "text/plain"}),
            (405, "/api/tables", None, {}),
            (405, "/", {}, {}),
            (405, table + "/undo", None, {}),
            (404, table + "/nonesuch", None, {}),
            (404, table + "/positions/1", None, {}),
            (404, table + "/positions/-1", None, {}),
            (404, table + "/journeys/%ff", None, {}),
            (400, table + "?after=x", None, {}),
            (400, table + "/play", {"moves": ["a1"]}, {}),
            (400, table + "/play", {"version": version, "moves": "a1"}, {}),
            (400, table + "/play", {"version": version, "moves": []}, {}),
            (422, table + "/play", {"version": version, "moves": ["é" * 5000]}, {}),
            (400, table + "/seek", {"version": version, "ply": 2**32}, {}),
            (409, table + "/set-up", {"version": version}, {}),
            (422, table + "/undo", {"version": version}, {}),
            (400, table + "/preview", {"start": "x"}, {}),
            (422, table + "/preview", {"start": {"pieces": {"z9": "x"}}}, {}),
            (422, "/api/records", b"\0\xff\xfe", {}),
            (422, "/api/records", "format: 1\ngame: hex\nmoves: [a1, a1]", {}),
            (422, "/api/boards", "", {}),
            (413, "/api/tables", " " * 300000, as_json),
            (413, "/api/records", " " * 5000000, {}),
            (413, "/api/records", "", {"Content_Length": str(10**12)}),
        ]:
            with self.subTest(path=path, body=str(body)[:40]):
                self.assertEqual(self.status(path, body, **headers), expected)
        self.assertEqual(self.server.ask("tables/" + view["id"]), view)

    def test_the_limit_of_open_games(self):
        for _ in range(100):
            view = self.server.start("tic-tac-toe")
        self.assertEqual(self.status("/api/tables", {"game": "hex"}), 429)
        self.assertEqual(len(self.state_files()), 100)
        self.assertEqual(self.server.play(view, "a1")["ply"], 1)

    def test_the_limit_of_connections(self):
        held = [self.connect() for _ in range(128)]
        for connection in held:
            connection.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n")
            self.assertIn(b"200 OK", connection.recv(4096))
        self.assertEqual(self.connect().recv(1), b"")

    def test_the_page_is_whole_and_asks_for_nothing_elsewhere(self):
        page = ROOT / "interp/web/page"
        for file in page.rglob("*.*"):
            if file.suffix in (".ts", ".build") or file.name == "libraries.js":  # that is sent as it is bundled
                continue
            response = self.server.fetch(f"/{file.relative_to(page)}")
            self.assertEqual(response.text, file.read_text(encoding="utf-8"))
            self.assertIn("default-src 'self'", response.getheader("Content-Security-Policy"))
            self.assertNotRegex(
                response.text, r"https?://(?!www\.w3\.org/2000/svg)|(?i:yale|harvard|kriegspiel|cavalry)"
            )


if __name__ == "__main__":
    unittest.main()
