"""Starts the program that STICKSTAGE names, and talks to it on loopback."""
import json
import os
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

PROGRAM = os.environ.get("STICKSTAGE", "build/native/stickstage")
# Only a test that has hung waits this long.
PATIENCE_SECONDS = 60
CAST = {
    "stickmen": [{"id": "ann", "position": [0, 0]}, {"id": "bob", "position": [-2, 0]}],
    "props": [{"id": "ball", "kind": "ball", "position": [2, 0.12]}],
}


class Client:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.lines = self.socket.makefile("rb")
        self.heard: list[Any] = []

    def send(self, *lines: str) -> None:
        self.socket.sendall("".join(line + "\n" for line in lines).encode())

    def read(self) -> Any:
        self.heard.append(json.loads(self.lines.readline()))
        return self.heard[-1]

    def until(self, **fields: Any) -> Any:
        """Reads up to the next message that has these fields."""
        while not fields.items() <= self.read().items():
            pass
        return self.heard[-1]

    def reply(self, id: Any) -> Any:
        return self.until(type="reply", id=id)

    def ask(self, request: str) -> Any:
        self.send(f"999 {request}")
        return self.reply(999)

    def result(self, request: str) -> Any:
        reply = self.ask(request)
        assert reply["status"] == "succeeded", reply
        return reply.get("result")

    def rest(self) -> bytes:
        """All that comes before the server closes the connection."""
        try:
            return self.lines.read()
        except ConnectionResetError:
            return b""

    def close(self) -> None:
        self.lines.close()
        self.socket.close()


class HostTest(unittest.TestCase):
    """Each test ends by stopping its server, which must then exit cleanly."""

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = dict(os.environ)

    def write(self, name: str, content: Any) -> str:
        path = self.folder / name
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return str(path)

    def start(self, *flags: str, scene: Any = CAST, command: str = "serve") -> Client:
        call = [PROGRAM, command, self.write("scene.json", scene), "--port", "0", *flags]
        self.server = subprocess.Popen(call, stdout=subprocess.PIPE, env=self.environment)
        self.addCleanup(self.stop, self.server)
        assert self.server.stdout
        announcement = self.server.stdout.readline().decode()
        self.assertRegex(announcement, r"^listening on 127\.0\.0\.1:\d+\n$")
        self.port = int(announcement.split(":")[1])
        return self.connect()

    def stop(self, server: "subprocess.Popen[bytes]") -> None:
        server.terminate()
        try:
            server.communicate(timeout=PATIENCE_SECONDS)
        finally:
            server.kill()
        self.assertEqual(server.returncode, 0)

    def connect(self) -> Client:
        client = Client(self.port)
        self.addCleanup(client.close)
        return client

    def run_program(self, *words: str) -> "subprocess.CompletedProcess[str]":
        return subprocess.run(
            [PROGRAM, *words],
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            env=self.environment,
        )

    def assert_fails(self, reply: Any, reason: str, words: str = "") -> None:
        self.assertEqual((reply["status"], reply.get("reason")), ("failed", reason), reply)
        self.assertIn(words, reply["message"])
