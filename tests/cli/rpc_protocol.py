"""What each request does."""
import json
import re
import subprocess
import sys
from pathlib import Path

from hosting import CAST, PATIENCE_SECONDS, HostTest


class Commands(HostTest):
    def test_a_command_replies_when_it_ends_after_that_ticks_events(self) -> None:
        client = self.start("--lockstep")
        client.send("subscribe start arrived action_finished", "7 ann: walk_to 1", "8 step 300")
        self.assertEqual(client.reply(8)["result"], {"tick": 300})
        self.assertEqual(
            [(message["type"], message.get("id")) for message in client.heard[1:]],
            [
                ("start", None),
                ("arrived", None),
                ("action_finished", 7),
                ("reply", 7),
                ("reply", 8),
            ],
        )
        self.assertEqual(client.heard[-2], {"type": "reply", "id": 7, "status": "succeeded"})
        self.assertAlmostEqual(client.result("state")["stickmen"][0]["position"][0], 1, delta=0.05)

    def test_lines_do_not_wait_for_each_other(self) -> None:
        client = self.start("--lockstep")
        client.send("1 ann: wait 2", "2 bob: wait 1", "3 bob: wait 0.5", "signal go", "4 step 200")
        client.reply(4)
        self.assertEqual([reply["id"] for reply in client.heard], [2, 3, 1, 4])

    def test_script_lines_and_json_are_issued_in_order(self) -> None:
        client = self.start("--lockstep")
        client.send("set_variable n 1", '{"type": "add_variable", "name": "n", "value": 2}')
        client.send("set_variable m $n", "step")
        self.assertEqual(client.result("state")["variables"], {"n": 3, "m": 3})

    def test_an_id_comes_back_as_it_was_given(self) -> None:
        client = self.start("--lockstep")
        client.send('{"id": "é \\"x\\"", "type": "signal", "name": "a"}', "signal b id=two")
        client.send('-3 {"type": "signal", "name": "c"}', "1700000000123456789 signal d", "0 step")
        client.reply(0)
        ids = [reply["id"] for reply in client.heard]
        self.assertEqual(ids, ['é "x"', "two", -3, 1700000000123456789, 0])

    def test_an_actor_may_be_named_like_an_id_or_a_request(self) -> None:
        names = ["7", "state", "post"]
        cast = {"stickmen": [{"id": name, "position": [0, 0]} for name in names]}
        client = self.start("--lockstep", scene=cast)
        client.send("7: ragdoll", "state : ragdoll", "post : ragdoll", "step")
        states = [man["state"] for man in client.result("state")["stickmen"]]
        self.assertEqual(states, ["ragdoll"] * 3)

    def test_status_follows_a_command_to_its_end(self) -> None:
        client = self.start("--lockstep")
        client.send("1 ann: wait 1", '{"id": "x", "actor": "bob", "type": "drop_prop"}')
        self.assertEqual(client.result("status 1"), {"id": 1, "status": "running"})
        client.send("step 90")
        self.assert_fails(client.reply("x"), "not_holding", "not holding")
        self.assertEqual(client.result("status 1"), {"id": 1, "status": "succeeded"})
        self.assertEqual(client.result('status "x"')["reason"], "not_holding")
        self.assert_fails(client.ask("status 5"), "unknown_id", '"5"')

    def test_a_bad_line_fails_at_once_with_its_column_and_the_nearest_word(self) -> None:
        client = self.start("--lockstep")
        for line, reason, column, words in [
            ("ann: wlak_to 3", "unknown_type", 10, '"walk_to"?'),
            ("anne: stop", "unknown_id", 5, '"ann"?'),
            ("subscrbe", "unknown_type", 5, '"subscribe"?'),
            ('{"type": "stop",}', "trailing_comma", 20, "comma"),
            ("subscribe arived", "unknown_type", None, '"arrived"?'),
            ("step 1.5", "out_of_range", None, "whole number"),
            ("state now", "too_many_arguments", None, "no argument"),
            ('{"type": "step", "n": 2}', "unknown_key", None, '"ticks"'),
            ("", "syntax", None, "a command"),
        ]:
            with self.subTest(line):
                reply = client.ask(line)
                self.assert_fails(reply, reason, words)
                self.assertEqual(reply.get("column"), column)
        client.send('{"id": 4, "actor": "anne", "type": "stop"}', "nonsense")
        self.assertEqual(client.reply(4)["path"], "actor")
        self.assert_fails(client.reply(None), "unknown_type")

    def test_a_script_is_checked_whole_and_its_lines_wait(self) -> None:
        client = self.start("--lockstep")
        bad = json.dumps({"type": "run_script", "script": ["signal early", "ann: stpo"]})
        self.assert_fails(client.ask(bad), "unknown_type", "line 2, column 6")
        client.send("subscribe signal", "signal “a # b”", '1 run_script ["wait 1", "signal late"]')
        client.send("step 90")
        client.reply(1)
        signals = [(event["name"], event["tick"]) for event in client.heard if "tick" in event]
        self.assertEqual(signals, [("a # b", 1), ("late", 61)])


class Time(HostTest):
    def test_lockstep_gives_the_hash_that_run_gives(self) -> None:
        orders = [
            {"actor": "ann", "type": "pick_up_prop", "target_prop_id": "ball"},
            {"actor": "bob", "type": "ragdoll"},
        ]
        client = self.start("--lockstep")
        self.assertEqual(client.result("state")["tick"], 0)
        client.send(*map(json.dumps, orders), "step 100", '{"type": "step", "ticks": 140}')
        take = self.write("take.json", {**CAST, "inputs": [{"tick": 1, **o} for o in orders]})
        last_line = self.run_program("run", take, "--ticks", "240").stdout.splitlines()[-1]
        self.assertEqual(client.result("state"), json.loads(last_line))

    def test_real_time_moves_by_itself_and_refuses_step(self) -> None:
        client = self.start(scene={**CAST, "duration": 0.05})
        self.assert_fails(client.ask("step 1"), "not_lockstep")
        client.result("ann: wait 0.25")
        self.assertGreaterEqual(client.result("state")["tick"], 15)

    def test_restore_goes_back_exactly_and_cancels_what_is_under_way(self) -> None:
        client = self.start("--lockstep")
        self.assert_fails(client.ask("restore"), "bad_snapshot")
        client.send("bob: ragdoll (3, 4)", "step 10")
        number = client.result("snapshot")
        client.send("step 30")
        later = client.result("state")
        self.assertEqual(client.result("snapshot later"), "later")
        client.send("5 ann: walk_to 9", "step 5", f"restore {number}", "step 30")
        self.assert_fails(client.reply(5), "cancelled")
        self.assertEqual(client.result("state"), later)
        client.send("step 30")
        self.assertEqual(client.result("restore"), {"tick": 40})

    def test_only_the_latest_snapshots_are_kept(self) -> None:
        client = self.start("--lockstep")
        client.send(*["snapshot"] * 65)
        self.assert_fails(client.ask("restore 1"), "bad_snapshot")
        self.assertEqual(client.result("restore 2"), {"tick": 0})

    def test_load_replaces_the_scene_unless_it_is_refused(self) -> None:
        client = self.start("--lockstep")
        client.send("1 ann: wait 9", "step 5", "snapshot")
        self.assert_fails(client.ask('load {"stickman": []}'), "unknown_key", '"stickmen"?')
        self.assert_fails(client.ask(f"load {self.folder}/none.json"), "unreadable", "No such")
        self.assert_fails(client.ask(f"load {self.write('a.txt', {})}"), "unreadable", ".json")
        self.assertEqual(client.result("status 1")["status"], "running")
        client.send('{"type": "load", "scene": {"variables": {"n": 1}}}')
        self.assert_fails(client.reply(1), "cancelled")
        self.assertEqual(client.result("state")["variables"], {"n": 1})
        self.assert_fails(client.ask("restore"), "bad_snapshot")
        client.result(f"load {self.write('other scene.json', {'variables': {'n': 2}})}")
        self.assertEqual(client.result("state")["variables"], {"n": 2})
        client.result("load")
        self.assertEqual(len(client.result("state")["stickmen"]), 2)

    def test_quit_cancels_commands_and_stops_the_server(self) -> None:
        client = self.start()
        other = self.connect()
        other.send("1 ann: wait 600")
        other.result("status 1")
        client.result("quit")
        self.assert_fails(other.reply(1), "cancelled")
        self.assertEqual(self.server.wait(PATIENCE_SECONDS), 0)


class Clients(HostTest):
    def test_each_client_has_its_own_ids_and_subscription(self) -> None:
        first, second = self.start("--lockstep"), self.connect()
        first.send("subscribe signal", "1 signal hello")
        first.result("state")
        second.send("1 bob: drop_prop", "2 step 5")
        second.reply(2)
        self.assertEqual(
            [(m["id"], m["status"]) for m in second.heard], [(1, "failed"), (2, "succeeded")]
        )
        self.assertEqual(first.read(), {"tick": 1, "type": "signal", "name": "hello"})
        self.assertEqual(first.result("status 1")["status"], "succeeded")
        first.send("unsubscribe", "signal again")
        first.result("step")
        self.assertNotIn("again", str(first.heard))

    def test_the_documented_client_directs_a_stage(self) -> None:
        self.start()
        listing = re.findall(
            r"```python.*?\n(.*?)```", Path("docs/command-line.md").read_text("utf-8"), re.S
        )
        self.assertEqual(listing, [Path("docs/rpc_client.py").read_text("utf-8")])
        call = [sys.executable, "-I", "docs/rpc_client.py", str(self.port)]
        said = subprocess.check_output(call, text=True, timeout=PATIENCE_SECONDS)
        self.assertEqual(said, "event: arrived\nevent: said\nann is at x = 1.0\n")
