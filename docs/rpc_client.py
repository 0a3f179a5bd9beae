"""Directs a stage. Usage: python3 rpc_client.py PORT"""
import json
import socket
import sys
from typing import Any


class Stage:
    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.lines = self.socket.makefile(encoding="utf-8")
        self.last_id = 0

    def do(self, request: str) -> Any:
        """Sends one line, waits for it to end, and returns its result."""
        self.last_id += 1
        self.socket.sendall(f"{self.last_id} {request}\n".encode())
        for message in map(json.loads, self.lines):
            if message["type"] != "reply":
                print("event:", message["type"])
            elif message["status"] == "failed":
                raise RuntimeError(message["message"])
            else:
                return message.get("result")
        raise ConnectionError("the stage has closed")


stage = Stage(int(sys.argv[1]))
stage.do('load {"stickmen": [{"id": "ann", "position": [0, 0]}]}')
stage.do("subscribe arrived said")
stage.do("ann: walk_to 1")
stage.do('ann: say "Here I am" duration=0.5')
print(f"ann is at x = {stage.do('state')['stickmen'][0]['position'][0]:.1f}")
