"""Bad lines and bad clients, and who is let in."""
import random
import socket

from hosting import HostTest

MEGABYTE = 1 << 20


class Lines(HostTest):
    def test_lines_may_be_split_and_joined_anywhere_and_end_any_way(self) -> None:
        client, other = self.start("--lockstep"), self.connect()
        text = '\ufeff1 set_variable a "é😀"\r\n\n# aside\r2 set_variable b 2\r3 step\n'.encode()
        for byte in text:
            client.socket.sendall(bytes([byte]))
            # By the time that this is answered, the server has taken the byte alone.
            other.result("unsubscribe")
        client.socket.sendall(text)
        self.assertEqual([client.read()["id"] for _ in range(6)], [1, 2, 3] * 2)
        self.assertEqual(client.result("state")["variables"], {"a": "é😀", "b": 2})

    def test_a_line_may_hold_a_megabyte_and_no_more(self) -> None:
        client = self.start("--lockstep")
        client.send("1 step".ljust(MEGABYTE), "2 step".ljust(MEGABYTE + 1))
        client.send("3 step".ljust(5 * MEGABYTE) + "step")
        self.assertEqual(client.read()["status"], "succeeded")
        self.assert_fails(client.reply(2), "too_large", "1 MB")
        self.assert_fails(client.reply(3), "too_large")
        self.assertEqual(client.result("state")["tick"], 1)
        self.assertEqual(len(client.heard), 4)

    def test_a_line_that_is_not_text_is_refused(self) -> None:
        client = self.start("--lockstep")
        client.socket.sendall(b"1 signal \xff\n2 signal a\x00b\n3 " + b'{"a":' * 9999 + b"\n")
        self.assert_fails(client.reply(1), "invalid_encoding")
        self.assert_fails(client.reply(2), "invalid_encoding")
        self.assert_fails(client.reply(3), "too_deep")

    def test_every_mangled_line_gets_exactly_one_reply(self) -> None:
        client = self.start("--lockstep")
        luck = random.Random(5)
        sound = [b"ann: walk_to (1, 2) gait=run &", b'{"actor":"bob","type":"wait","duration":1}']
        sound += [b"status 1", b"subscribe hit", b'{"type":"load","scene":{"seed":[1e999]}}']
        for id in range(1000):
            line = bytearray(luck.choice(sound))
            for _ in range(luck.randint(1, 3)):
                line[luck.randrange(1, len(line))] = luck.choice(b'\x00\xc3\x80 "\\{}[]():=#&-e9')
            client.socket.sendall(b"%d %s\n" % (id, line))
        client.send("1000 load {}")
        client.reply(1000)
        self.assertEqual(sorted(reply["id"] for reply in client.heard), list(range(1001)))


class Clients(HostTest):
    def test_a_client_that_never_reads_holds_up_only_itself(self) -> None:
        client, silent = self.start("--lockstep"), self.connect()
        silent.send(*["state"] * 20000, "1 step")
        for _ in range(200):
            self.assertEqual(client.result("state")["tick"], 0)
        self.assertEqual(client.result("step 5"), {"tick": 5})
        silent.reply(1)
        self.assertEqual(len(silent.heard), 20001)

    def test_a_subscriber_that_never_reads_is_cut_off(self) -> None:
        chatter = {"type": "signal", "name": "x" * 60}
        rule = {"when": {"type": "timer", "every": 0.017}, "then": [chatter] * 100}
        client, silent = self.start("--lockstep", scene={"rules": [rule]}), self.connect()
        silent.result("subscribe")
        # Each tick has about 10 kB of events.
        self.assertEqual(client.result("step 2500"), {"tick": 2500})
        self.assertNotIn(b'"tick":2500', silent.rest())

    def test_a_client_may_leave_in_the_middle_of_an_action_and_of_a_line(self) -> None:
        client, leaver = self.start("--lockstep"), self.connect()
        leaver.send("subscribe", "1 ann: walk_to 2")
        leaver.result("step 30")
        leaver.socket.sendall(b"ann: ragdoll")
        leaver.close()
        client.result("step 200")
        self.assertEqual(client.result("status 1")["status"], "succeeded")
        ann = client.result("state")["stickmen"][0]
        self.assertEqual(ann["state"], "animated")
        self.assertAlmostEqual(ann["position"][0], 2, delta=0.05)

    def test_a_client_that_has_stopped_sending_still_gets_its_replies(self) -> None:
        client = self.start()
        client.socket.sendall(b"1 ann: wait 0.1\n2 ann: ragdoll")
        client.socket.shutdown(socket.SHUT_WR)
        self.assert_fails(client.reply(2), "syntax", "not run")
        self.assertEqual(client.reply(1)["status"], "succeeded")
        self.assertEqual(client.rest(), b"")

    def test_others_are_heard_during_a_long_step(self) -> None:
        crowd = {"stickmen": [{"id": f"m{i}", "position": [i, 0]} for i in range(100)]}
        client, stepper = self.start("--lockstep", scene=crowd), self.connect()
        stepper.send("subscribe start", "1 step 216000")
        stepper.until(type="start")
        self.assertLess(client.result("state")["tick"], 216000)
        client.result("quit")
        self.assert_fails(stepper.reply(1), "cancelled")

    def test_load_and_restore_cancel_the_step_of_another_client(self) -> None:
        crowd = {"stickmen": [{"id": f"m{i}", "position": [i, 0]} for i in range(100)]}
        client, stepper = self.start("--lockstep", scene=crowd), self.connect()
        client.result("snapshot")
        stepper.result("subscribe start")
        for request in ["restore", "load"]:
            stepper.send("1 step 216000")
            stepper.until(type="start")
            client.result(request)
            self.assert_fails(stepper.reply(1), "cancelled")
            self.assertEqual(stepper.result("state")["tick"], 0)

    def test_one_client_too_many_is_told_so_until_another_leaves(self) -> None:
        clients = [self.start("--lockstep")] + [self.connect() for _ in range(127)]
        self.assert_fails(self.connect().read(), "too_many")
        clients[0].socket.shutdown(socket.SHUT_WR)
        clients[0].rest()
        self.assertEqual(self.connect().result("step"), {"tick": 1})


class Admission(HostTest):
    def test_http_closes_the_connection_before_its_body_runs(self) -> None:
        client = self.start("--lockstep")
        for opening in [
            "POST / HTTP/1.1",
            "get /",
            "PROPFIND / HTTP/1.0",
            "\x16\x03\x01",
            "POST /" + "a" * MEGABYTE + " HTTP/1.1",
        ]:
            with self.subTest(opening[:20]):
                page = self.connect()
                page.send(opening + "\r", "Host: localhost\r", "\r", "1 step")
                self.assertEqual(page.rest(), b"")
        self.assertEqual(client.result("state")["tick"], 0)

    def test_nothing_is_done_before_the_token_is_given(self) -> None:
        client = self.start("--lockstep", "--token", "#open sesame")
        for request in ["state", "step", "subscribe", "quit", "anne: stop"]:
            self.assert_fails(client.ask(request), "unauthorized")
        for wrong in ["", "#open", "#open sesame#open sesame", "#open sesamE"]:
            guesser = self.connect()
            guesser.send(f"1 auth {wrong}", "auth #open sesame", "step")
            self.assert_fails(guesser.reply(1), "unauthorized")
            self.assertEqual(guesser.rest(), b"")
        client.result("auth #open sesame")
        self.assertEqual(client.result("state")["tick"], 0)

    def test_clients_without_the_token_cannot_fill_the_server(self) -> None:
        admitted = self.start("--lockstep", "--token", "key")
        admitted.result("auth key")
        for _ in range(130):
            self.connect()
        self.connect().result("auth key")
        admitted.result("state")

    def test_bad_flags_are_refused(self) -> None:
        # The scene is missing, so that even a broken guard would open no socket.
        missing = str(self.folder / "missing.json")
        for flags, words in [
            (["serve", "--port", "0", "--host", "0.0.0.0"], "needs a --token"),
            (["serve", "--port", "0", "--host", "::"], "needs a --token"),
            (["serve", "--port", "0", "--host", "my stage"], "an IP address"),
            (["serve", "--port", "0", "--token", ""], "--token needs"),
            (["serve", "--port", "65536"], "0 to 65535"),
            (["serve", "--port", "0"], "missing.json: No such file"),
            (["play", "--lockstep"], "--lockstep needs --port"),
        ]:
            with self.subTest(flags):
                ended = self.run_program(*flags, missing)
                self.assertEqual((ended.returncode, ended.stdout), (2, ""))
                self.assertIn(words, ended.stderr)

    def test_a_port_in_use_is_named(self) -> None:
        self.start()
        ended = self.run_program("serve", self.write("empty.json", {}), "--port", str(self.port))
        self.assertEqual(ended.returncode, 2)
        self.assertIn(f"cannot listen on 127.0.0.1:{self.port}", ended.stderr)
