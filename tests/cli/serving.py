"""Runs `parlor serve` on a port of its own, and asks it things."""

import copy
import http.client
import json
import re
import signal
import socket
import subprocess

from support import PARLOR, PATIENCE, CliTest


class Server:
    def __init__(self, test, *arguments, port=0, env=None, **options):
        self.log = open(test.home / "server.log", "a+")
        self.process = subprocess.Popen(
            [PARLOR, "serve", "--port", str(port), *map(str, arguments)],
            cwd=test.folder,
            env={**test.environment, **(env or {})},
            stdout=subprocess.PIPE,
            stderr=self.log,
            encoding="utf-8",
            **options,
        )
        test.addCleanup(self.stop)
        self.greeting = self.process.stdout.readline()
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.greeting)
        assert found or port, self.said()
        self.port = port or int(found[1])
        self.address = f"http://127.0.0.1:{self.port}/"
        self.key = None

    def said(self):
        self.log.seek(0)
        return self.log.read()

    def stop(self, how=signal.SIGTERM):
        """A sanitizer's finding, a leak included, shows in the exit status."""
        if self.log.closed:
            return
        self.process.send_signal(how)
        status, said = self.process.wait(PATIENCE), self.said()
        self.process.stdout.close()
        self.log.close()
        assert status == (-how if how == signal.SIGKILL else 0), said

    def fetch(self, path, body=None, method=None, **headers):
        """The response has `text`, and any JSON as `data`. A dict is sent as JSON, and other bodies as YAML."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.key:
            headers.setdefault("Authorization", "Bearer " + self.key)
        if body is not None:
            headers.setdefault("Content-Type", "application/json" if isinstance(body, dict) else "application/yaml")
            body = json.dumps(body) if isinstance(body, dict) else body
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            body = body.encode() if isinstance(body, str) else body
            connection.request(method or ("GET" if body is None else "POST"), path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        finally:
            connection.close()
        is_json = response.text and response.getheader("Content-Type") == "application/json"
        response.data = json.loads(response.text) if is_json else None
        return response

    def ask(self, path, body=None):
        response = self.fetch("/api/" + path, body)
        assert response.status in (200, 201), f"{response.status} {response.text}"
        return response.text if response.data is None else response.data

    def start(self, game, players=("human",), **options):
        return self.ask("tables", {"game": game, "players": list(players), "options": options})

    def home(self):
        return self.ask("tables/" + self.ask("games")["home"])

    def try_to(self, view, action, **details):
        return self.fetch(f"/api/tables/{view['id']}/{action}", {"version": view["version"], **details})

    def act(self, view, action, **details):
        return self.ask(f"tables/{view['id']}/{action}", {"version": view["version"], **details})

    def play(self, view, *moves):
        for move in moves:
            view = self.act(view, "play", moves=[move])
        return view

    def next_view(self, view):
        while True:
            later = self.ask(f"tables/{view['id']}?after={view['version']}")
            if later["version"] != view["version"]:
                return later


class SharedServer(Server):
    """It asks as the owner. `links` are those that it has printed, with the owner's first."""

    def __init__(self, test, *arguments, **options):
        super().__init__(test, "--share", "--host", "127.0.0.1", *arguments, **options)
        while "Ctrl-C" not in self.greeting:
            self.greeting += self.process.stdout.readline()
        self.links = re.findall(r"https?://\S+", self.greeting)
        self.key = self.links[0][-32:]

    def guest(self, link):
        """The same server, asked with another link's key or with none."""
        guest = copy.copy(self)
        guest.key = link and link[-32:]
        return guest

    def view(self):
        return self.ask("tables/" + self.ask("access")["table"])

    def do(self, action, **details):
        return self.act(self.view(), action, **details)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class ServerTest(CliTest):
    def share(self, *arguments, **options):
        return SharedServer(self, *arguments, **options)

    def serve(self, *arguments, **options):
        return Server(self, *arguments, **options)
