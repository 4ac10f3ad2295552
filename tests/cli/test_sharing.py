"""`parlor serve --share`, by its routes: keys, views, consent, clocks, restarts and limits."""

import http.client
import json
import random
import re
import signal
import stat
import threading
import time
import unittest

import yaml

from serving import ServerTest
from support import FULL_BOARD, MARKING, ROOT

SEED = 8675309123456789

PLAYERS_ROUTES = {"play", "step", "set-up", "undo", "resign", "introduce", "rematch", "clock", "answer"}
WATCHERS_ROUTES = {"", "setting", "history", "positions", "review", "journeys", "refusal"}
WATCHERS_ROUTES |= {"record.yaml", "picture.svg", "print.svg"}


def every_route():
    """Each pattern with a body that suits it, read from the source so that no new route can be left out."""
    source = "".join(path.read_text() for path in (ROOT / "interp/web/handlers").glob("*.c"))
    bodies = {"NONE": None, "JSON": {}, "LARGE_JSON": {}, "YAML": "format: 1"}
    return [(pattern, bodies[body]) for pattern, body in re.findall(r'\{"(/api/[^"]*)",\s+BODY_(\w+),', source)]


class SharedTest(ServerTest):
    def seat(self, game="tic-tac-toe", *arguments, **options):
        self.owner = self.share(game, *arguments, **options)
        self.first, self.second, self.watcher = map(self.owner.guest, self.owner.links[1:])
        self.id = self.first.view()["id"]
        self.second.view()

    def restart(self, how=signal.SIGTERM, between=lambda: None):
        links, port = self.owner.links, self.owner.port
        self.owner.stop(how)
        between()
        self.owner = self.share(port=port)
        self.assertEqual(self.owner.links, links[:1])
        self.owner.links = links

    def as_owner(self, action, **details):
        return self.owner.ask(f"tables/{self.id}/{action}", details)

    def answer(self, guest, agree=True):
        return guest.do("answer", proposal=guest.view()["room"]["proposal"]["number"], agree=agree)

    def refused(self, guest, action, **details):
        return guest.try_to(guest.view(), action, **details).status


class Keys(SharedTest):
    def test_every_route_with_no_key_a_watchers_another_seats_and_another_tables(self):
        self.seat()
        other = self.owner.start("tic-tac-toe")["id"]
        stranger = self.owner.guest(self.owner.ask(f"tables/{other}/invite", {"seat": 0})["invitations"][0]["link"])
        before, routes = self.first.view(), every_route()
        self.assertGreater(len(routes), 55)
        for pattern, body in routes:
            path = pattern.replace("ID", self.id).replace("...", "0")
            action = (pattern + "/").split("/")[4] if pattern.startswith("/api/tables/ID") else None
            with self.subTest(pattern):
                for key in None, "0" * 32, "x", self.first.key[:-1], self.first.key.upper() + "G":
                    self.assertEqual(self.owner.guest(key).fetch(path, body).status, 401)
                if pattern == "/api/access":
                    continue
                self.assertEqual(stranger.fetch(path, body).status, 403)
                status = self.watcher.fetch(path, body).status
                self.assertEqual(status == 403, action not in WATCHERS_ROUTES, status)
                # It is not this seat's turn, and it has made no move.
                acting = {"version": self.second.view()["version"], "moves": ["a1"], "side": "x"}
                status = self.second.fetch(path, acting if body == {} else body).status
                if action in PLAYERS_ROUTES:
                    self.assertIn(status, (400, 403, 409))
                else:
                    self.assertEqual(status == 403, action not in WATCHERS_ROUTES, status)
        after = self.first.view()
        self.assertEqual({**after, "room": None}, {**before, "room": None})
        self.assertEqual(self.owner.guest(None).fetch("/api/nothing").status, 401)
        self.assertEqual(self.owner.guest(None).fetch("/").status, 200)

    def test_a_key_moves_only_its_own_seat(self):
        self.seat()
        self.assertEqual([guest.view()["awaits"] for guest in (self.first, self.second)], ["person", "other"])
        self.assertEqual(self.second.view()["legal"], [])
        self.assertEqual(self.refused(self.second, "play", moves=["b2"]), 403)
        self.assertEqual(self.owner.try_to(self.owner.home(), "play", moves=["b2"]).status, 403)
        self.assertEqual(self.refused(self.first, "play", moves=["b2", "a1"]), 422)
        self.first.do("play", moves=["b2"])
        self.assertEqual(self.refused(self.first, "resign", side=self.second.view()["turn"]), 403)
        self.assertEqual(self.second.do("play", moves=["a1"])["ply"], 2)

    def test_nobody_resigns_for_another_by_typing_it(self):
        owner = self.share("ludo")
        guest = owner.guest(owner.links[1])
        while (view := guest.view())["awaits"] != "person":
            if view["awaits"] == "other":
                sides = [side["id"] for side in guest.ask(f"tables/{view['id']}/setting")["game"]["sides"]]
                guest = owner.guest(owner.links[1 + sides.index(view["turn"])])
            else:
                guest.do("step")
        victim = "green" if view["turn"] != "green" else "red"
        self.assertEqual(self.refused(guest, "play", moves=[victim + " resigns"]), 403)
        self.assertEqual((guest.view()["withdrawn"], guest.view()["ply"]), ([], view["ply"]))

    def test_a_withdrawn_key_stops_at_once_even_in_a_long_poll(self):
        self.seat()
        statuses, path = [], f"/api/tables/{self.id}?after={self.second.view()['version']}"
        poll = threading.Thread(target=lambda: statuses.append(self.second.fetch(path).status))
        poll.start()
        time.sleep(0.1)
        room = self.as_owner("withdraw", seat=1)["room"]
        poll.join()
        self.assertEqual((statuses, room["seats"][1]["holder"]), ([401], "vacant"))
        self.restart()
        self.assertEqual(self.second.fetch("/api/access").status, 401)
        [invitation] = [one for one in self.as_owner("invite", seat=1)["invitations"] if one["seat"] == 1]
        self.assertTrue(invitation["svg"].startswith("<svg"))
        self.first.do("play", moves=["b2"])
        self.assertEqual(self.owner.guest(invitation["link"]).do("play", moves=["a1"])["ply"], 2)

    def test_the_owner_takes_the_seats_back_and_the_table_is_as_any_other(self):
        self.seat()
        for seat in 0, 1, "watchers":
            self.as_owner("take", seat=seat)
        view = self.owner.play(self.owner.home(), "b2", "a1")
        self.assertNotIn("room", self.owner.act(view, "undo"))
        self.assertEqual([path.name for path in (self.state / "shared").iterdir()], ["owner.key"])

    def test_removing_the_game_ends_its_keys(self):
        self.seat()
        self.owner.ask(f"saved/{self.id}/remove", {})
        self.assertEqual(self.first.fetch("/api/access").status, 401)

    def test_the_keys_are_kept_from_other_users_and_out_of_the_saved_game(self):
        self.seat()
        self.assertEqual(stat.S_IMODE((self.state / "shared").stat().st_mode), 0o700)
        self.assertNotIn(self.first.key, (self.state / f"{self.id}.yaml").read_text())
        self.assertEqual(len({link[-32:] for link in self.owner.links}), 4)

    def test_without_share_nobody_is_invited_and_an_open_host_points_to_it(self):
        server = self.serve("tic-tac-toe")
        self.assertIn("--share", server.try_to(server.home(), "invite", seat=1).text)
        self.assertIn("needs --share", self.err("serve", "--url", "https://example.org/", status=2))


class Secrets(SharedTest):
    def everything(self, guest):
        paths = "", "/setting", "/history", "/positions/0", "/record.yaml", "/picture.svg", "/print.svg", "/review"
        return "".join(guest.fetch(f"/api/tables/{self.id}{path}").text for path in paths)

    def test_neither_the_seed_nor_a_path_reaches_a_guest(self):
        self.write("dice.yaml", "format: 1\nextends: ur")
        self.seat("./dice.yaml", "--seed", SEED, "--nodes", 20)
        self.first.do("step")
        self.write("dice.yaml", "format: 1\nextends: ur\nnonsense: 1")
        self.assertTrue(self.owner.home()["file_problems"])
        told = self.everything(self.first) + self.everything(self.watcher)
        self.write("dice.yaml", "format: 1\nextends: ur")
        self.second.do("resign")
        told += self.everything(self.first)
        for secret in str(SEED), f"{SEED:x}", "seed", str(self.home), str(ROOT):
            self.assertNotIn(secret, told)
        self.write("game.yaml", self.first.ask(f"tables/{self.id}/record.yaml"))
        self.assertIn("resign", self.out("replay", "game.yaml"))

    def test_two_games_that_differ_only_in_secrets_tell_a_seat_the_same(self):
        seen = []
        for moves in ["a1", "c1"], ["c3", "b1"]:
            self.seat("dark-hex", "--set", "size=5")
            start = self.second.view()["version"]
            self.first.do("play", moves=moves[:1])
            self.second.do("play", moves=["e5"])
            if moves[0] == "c3":
                self.assertEqual(self.first.do("play", moves=["e5"])["awaits"], "person")
            self.first.do("play", moves=moves[1:])
            view = self.second.view()
            view.update(id=None, line=None, edition=None, version=view["version"] - start)
            seen.append((view, self.second.ask(f"tables/{self.id}/history")["moves"]))
            self.assertEqual(self.second.fetch(f"/api/tables/{self.id}?as=umpire").status, 409)
            self.assertEqual(self.watcher.fetch(f"/api/tables/{self.id}/record.yaml").status, 409)
            self.assertEqual(self.watcher.view()["frame"]["position"]["pieces"].keys() - {"e5"}, set())
            self.assertEqual(self.owner.home()["secrets"]["viewer"], "onlooker")
            self.owner.stop()
        self.assertEqual(seen[0], seen[1])

    def test_games_with_secrets_never_leave_everyone_waiting(self):
        for game in "kriegspiel-junior-fog", "footsteps", "battleship", "lattaque", "kriegspiel-chess":
            with self.subTest(game):
                self.seat(game, "--seed", 1)
                chance = random.Random(1)
                for _ in range(50):
                    views = [(guest, guest.view()) for guest in (self.first, self.second)]
                    if views[0][1]["result"]:
                        break
                    guest, view = chance.choice([one for one in views if one[1]["awaits"] != "other"])
                    self.assertEqual(view["secrets"]["curtain"], False)
                    if view["awaits"] == "person":
                        guest.play(view, chance.choice(view["legal"])["text"])
                    else:
                        guest.act(view, "step")
                self.owner.stop()


class Consent(SharedTest):
    def test_an_undo_waits_for_the_other_player(self):
        self.seat()
        self.assertEqual(self.refused(self.first, "undo"), 409)
        self.first.do("play", moves=["b2"])
        self.second.do("play", moves=["a1"])
        asked = self.first.do("undo")
        self.assertEqual((asked["ply"], asked["room"]["proposal"]["waiting"]), (2, [1]))
        self.assertEqual(self.answer(self.first)["ply"], 2)
        self.assertEqual(self.answer(self.second, False)["room"]["news"]["what"], "declined")
        self.first.do("undo")
        stale = asked["room"]["proposal"]["number"]
        self.assertEqual(self.refused(self.second, "answer", proposal=stale, agree=True), 409)
        self.restart()
        self.assertEqual(self.answer(self.second)["ply"], 0)

    def test_a_move_ends_a_request_to_undo(self):
        self.seat()
        self.first.do("play", moves=["b2"])
        self.first.do("undo")
        self.assertIsNone(self.second.do("play", moves=["a1"])["room"]["proposal"])

    def test_a_resignation_ends_one_too(self):
        self.seat()
        self.first.do("play", moves=["b2"])
        self.first.do("undo")
        self.assertIsNone(self.second.do("resign")["room"]["proposal"])

    def test_a_seat_that_is_empty_or_not_yet_taken_must_still_agree(self):
        self.owner = self.share("tic-tac-toe")
        guest = self.owner.guest(self.owner.links[1])
        self.id = guest.view()["id"]
        self.assertIsNone(guest.do("clock", seconds=1)["room"]["clock"])
        guest.do("play", moves=["b2"])
        guest.do("undo")
        self.as_owner("withdraw", seat=1)
        self.assertEqual((guest.view()["ply"], guest.do("undo")["ply"]), (1, 1))

    def test_a_player_who_has_resigned_is_not_waited_for(self):
        owner = self.share("ludo")
        guests = [owner.guest(link) for link in owner.links[1:5]]
        guests[0].do("clock", seconds=600)
        for guest in guests[1:3]:
            self.answer(guest)
        self.assertEqual(guests[3].do("resign")["room"]["clock"]["seconds"], 600)

    def test_rules_that_refuse_a_move_made_since_are_put_again_with_the_cut(self):
        self.seat("./" + self.tiny_game())
        self.write("tiny.lua", MARKING + FULL_BOARD + 'game:forbid "closed" { onto = spots "b2" }')
        self.first.do("play", moves=["b2"])
        self.answer(self.first)
        view = self.answer(self.second)
        self.assertEqual((view["awaits"], view["room"]["proposal"]["cuts"]), ("person", True))
        self.answer(self.first)
        self.assertEqual((self.answer(self.second)["ply"], len(self.first.view()["legal"])), (0, 8))

    def test_a_game_in_the_owners_own_file_outlives_a_restart_and_a_rematch(self):
        self.out("play", "tic-tac-toe", "--players", "human", "--save", "mine.yaml", stdin="b2\nquit\n")
        self.seat("mine.yaml")
        self.restart()
        for guest, action in (self.second, "resign"), (self.first, "rematch"), (self.second, "rematch"):
            guest.do(action)
        self.second.do("play", moves=["a1"])
        self.owner.stop()
        again = self.share("mine.yaml", port=self.owner.port)
        self.assertEqual((self.saved("mine.yaml")["moves"], again.home()["resigned"]), (["b2"], True))
        self.assertEqual(self.first.do("play", moves=["b2"])["ply"], 2)

    def test_the_owner_has_no_way_round_it(self):
        self.seat()
        self.as_owner("take", seat=0)
        view = self.owner.play(self.owner.home(), "b2")
        for action, details in ("seek", {"ply": 0}), ("redo", {}), ("hint", {}), ("players", {"players": ["easy"]}):
            self.assertEqual(self.owner.try_to(view, action, **details).status, 409, action)
        self.assertEqual(self.owner.act(view, "undo")["ply"], 1)

    def test_new_rules_are_shown_and_wait_for_consent(self):
        self.seat("./" + self.tiny_game())
        closed = MARKING + FULL_BOARD + 'game:forbid "closed" { text = "Not the middle.", onto = spots "b2" }'
        self.write("tiny.lua", closed)
        view = self.first.view()
        self.assertEqual(view["room"]["proposal"]["changes"], [{"before": None, "after": "Not the middle."}])
        self.assertEqual(len(self.answer(self.first)["legal"]), 9)
        self.assertEqual(self.answer(self.second, False)["room"]["proposal"], None)
        self.write("tiny.lua", closed.replace("b2", "a1"))
        self.answer(self.first)
        self.answer(self.second)
        self.assertNotIn("a1", [move["text"] for move in self.first.view()["legal"]])

    def test_rules_that_change_while_the_server_is_down_halt_the_game(self):
        self.seat("./" + self.tiny_game())
        self.restart(between=lambda: self.write("tiny.lua", MARKING))
        self.assertTrue(self.first.view()["room"]["proposal"]["halts"])
        self.assertEqual(self.refused(self.first, "play", moves=["a1"]), 409)
        self.assertTrue(self.answer(self.second, False)["room"]["proposal"]["halts"])
        self.write("tiny.lua", MARKING + FULL_BOARD)
        self.assertIsNone(self.first.do("play", moves=["a1"])["room"]["proposal"])

    def test_a_rematch_changes_seats_and_keeps_the_finished_game(self):
        self.seat()
        self.assertEqual(self.refused(self.first, "rematch"), 409)
        self.first.do("play", moves=["b2"])
        self.second.do("resign")
        self.assertIsNotNone(self.first.do("rematch")["result"])
        view = self.second.do("rematch")
        self.assertEqual((view["ply"], view["awaits"], view["result"]), (0, "person", None))
        self.second.do("play", moves=["c3"])
        saves = [yaml.safe_load(path.read_text())["moves"] for path in self.state.glob("*.yaml")]
        self.assertEqual(sorted(saves), [["b2"], ["c3"]])

    def test_a_rematch_has_new_dice_even_with_a_seed(self):
        self.seat("ur", "--seed", SEED)
        self.first.do("step")
        self.second.do("resign")
        self.first.do("rematch")
        self.second.do("rematch")
        self.first.do("step")
        seeds = [yaml.safe_load(path.read_text())["seed"] for path in self.state.glob("*.yaml")]
        self.assertEqual(sorted(int(seed) == SEED for seed in seeds), [False, True])


class Clocks(SharedTest):
    def times(self):
        return [seat["time"] for seat in self.watcher.view()["room"]["seats"]]

    def test_they_start_after_a_move_and_give_an_increment(self):
        self.seat()
        self.first.do("clock", seconds=600, increment=60)
        self.assertEqual(self.times(), [None, None])
        self.answer(self.second)
        self.first.do("play", moves=["b2"])
        self.assertEqual([seat["running"] for seat in self.first.view()["room"]["seats"]], [False, True])
        self.second.do("play", moves=["a1"])
        first, second = self.times()
        self.assertTrue(first <= 600_000 < second <= 660_000, (first, second))

    def test_an_empty_seat_is_not_timed(self):
        self.seat()
        self.first.do("clock", seconds=600)
        self.answer(self.second)
        self.first.do("play", moves=["b2"])
        self.as_owner("withdraw", seat=1)
        before = self.times()
        time.sleep(0.02)
        self.assertEqual(self.times(), before)

    def test_a_set_up_starts_them_and_a_hidden_step_is_in_its_sides_time(self):
        self.seat("lattaque", "--nodes", 1)
        self.first.do("clock", seconds=600)
        self.answer(self.second)
        while self.first.view()["awaits"] == "person":
            self.first.do("set-up")
        before = sum(self.times())
        time.sleep(0.02)
        self.assertLess(sum(self.times()), before)

    def test_whoever_runs_out_loses(self):
        self.seat()
        self.first.do("clock", seconds=1)
        self.answer(self.second)
        view = self.first.next_view(self.first.do("play", moves=["b2"]))
        self.assertEqual((view["result"]["winners"], view["room"]["news"]["what"]), (["x"], "flagged"))

    def test_a_game_with_its_keys_names_and_clocks_outlives_a_crash(self):
        self.seat()
        self.first.do("introduce", name=" <b>Ann</b>")
        self.first.do("clock", seconds=600)
        self.answer(self.second)
        self.first.do("play", moves=["b2"])
        self.restart(signal.SIGKILL)
        seats = self.second.do("play", moves=["a1"])["room"]["seats"]
        self.assertEqual([(seat["name"], seat["here"]) for seat in seats], [("<b>Ann</b>", False), (None, True)])
        self.assertTrue(seats[0]["running"] and 0 < seats[1]["time"] <= 600_000)


class Limits(SharedTest):
    def test_a_large_request_is_refused(self):
        self.seat()
        response = self.first.try_to(self.first.view(), "play", moves=["a" * 9000])
        self.assertEqual((response.status, "8 KB" in response.text), (413, True))

    def test_it_is_refused_before_it_has_all_come_and_the_refusal_is_not_lost(self):
        self.seat()
        for guest, status in (self.first, 413), (self.owner.guest(None), 401):
            connection = http.client.HTTPConnection("127.0.0.1", self.owner.port)
            self.addCleanup(connection.close)
            headers = {"Authorization": f"Bearer {guest.key}", "Content-Length": "1000000"}
            connection.request("POST", f"/api/tables/{self.id}/play", headers=headers)
            self.assertEqual(connection.getresponse().status, status)
            self.assertEqual(guest.fetch(f"/api/tables/{self.id}/play", "x" * 3_000_000).status, status)

    def test_a_flood_is_refused_and_leaves_the_others_alone(self):
        self.seat()
        request = f"GET /api/access HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {self.watcher.key}\r\n\r\n".encode()
        connection = http.client.HTTPConnection("127.0.0.1", self.owner.port)
        self.addCleanup(connection.close)
        connection.connect()
        heard = b""
        while b" 429 " not in heard:
            connection.sock.sendall(request * 50)
            heard += connection.sock.recv(1 << 20)
            self.assertLess(len(heard), 50e6)
        self.assertGreaterEqual(heard.count(b" 200 "), 300)
        self.assertEqual(self.first.do("play", moves=["b2"])["ply"], 1)

    def test_bad_fields_are_named(self):
        self.seat()
        for seat in 2, -1, -2, "x", None, 0.5:
            self.assertIn("`seat`", self.owner.fetch(f"/api/tables/{self.id}/invite", {"seat": seat}).text)
        for action, details in ("clock", {"seconds": -1}), ("clock", {}), ("introduce", {"name": "n" * 61}):
            self.assertEqual(self.refused(self.first, action, **details), 400)

    def test_a_damaged_room_is_reported_and_its_game_still_opens(self):
        self.seat()
        self.restart(between=lambda: (self.state / "shared" / f"{self.id}.json").write_text(json.dumps([1])[:2]))
        self.assertIn("invite its players again", self.owner.said())
        self.assertNotIn("room", self.owner.ask("tables/" + self.id))


if __name__ == "__main__":
    unittest.main()
