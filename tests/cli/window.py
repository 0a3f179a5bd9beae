"""`stickstage play`, on an X server of its own, with a real pointer and real keys."""
import struct
import subprocess
import time
from typing import Callable

from hosting import PATIENCE_SECONDS, Client, HostTest

WIDTH, HEIGHT = 800, 600
# 100 pixels a metre, with the origin at (400, 500).
SCENE = {
    "camera": {"center": [0, 2], "width": 8},
    "world": {"background": "#ffffff"},
    "props": [{"id": "crate", "kind": "crate", "position": [1, 0.25], "color": "#ff0000"}],
}
RED, BLUE, WHITE = 0xFF0000, 0x0000FF, 0xFFFFFF


class Window(HostTest):
    def play(self, *flags: str) -> Client:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(self.folder)]
        call = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
        display = subprocess.Popen(call, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(self.stop, display)
        assert display.stdout
        self.environment.update(
            DISPLAY=f":{int(display.stdout.readline())}",
            SDL_VIDEODRIVER="x11",
            # OpenGL's drivers and D-Bus hold memory to the end, which counts as a leak.
            SDL_RENDER_DRIVER="software",
            SDL_FRAMEBUFFER_ACCELERATION="0",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            DBUS_SYSTEM_BUS_ADDRESS="disabled:",
        )
        client = self.start("--size", f"{WIDTH}x{HEIGHT}", *flags, scene=SCENE, command="play")
        self.use("search --name ^Stickstage windowfocus --sync")
        client.result("subscribe")
        return client

    def use(self, words: str) -> None:
        call = ["xdotool", *words.split()]
        subprocess.run(call, env=self.environment, check=True, timeout=PATIENCE_SECONDS)

    def pixel(self, x: int, y: int) -> int:
        dump = (self.folder / "Xvfb_screen0").read_bytes()
        at = len(dump) - 4 * (WIDTH * (HEIGHT - y) - x)
        return int(struct.unpack_from("<I", dump, at)[0]) & 0xFFFFFF

    def eventually(self, holds: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)

    def test_the_window_shows_what_a_client_does(self) -> None:
        client = self.play("--lockstep")
        self.eventually(lambda: self.pixel(500, 475) == RED)
        client.send("crate: teleport (-2, 0.25)", "step")
        self.eventually(lambda: (self.pixel(200, 475), self.pixel(500, 475)) == (RED, WHITE))

    def test_the_pointer_clicks_and_drags(self) -> None:
        client = self.play()
        self.use("mousemove 510 480 click 1")
        click = client.until(type="clicked")
        self.assertEqual((click["target"], click["position"]), ("crate", [1.1, 0.2]))
        self.use("mousedown 1 mousemove 300 200")
        self.eventually(lambda: client.result("state")["props"][0]["position"][1] > 2.5)
        self.use("mouseup 1")
        self.eventually(lambda: client.result("state")["props"][0]["position"][1] < 0.5)

    def test_keys_reach_the_scene_by_their_browser_names(self) -> None:
        client = self.play()
        self.use("key z 0 space Left F1 slash Shift_L")
        client.until(type="key_released", key="ShiftLeft")
        pressed = [event["key"] for event in client.heard if event["type"] == "key_pressed"]
        self.assertEqual(pressed, ["KeyZ", "Digit0", "Space", "ArrowLeft", "Slash", "ShiftLeft"])

    def test_balloons_show_and_function_keys_switch_overlays(self) -> None:
        client = self.play("--lockstep")
        client.send(
            "world: set background #0000ff", 'spawn stickman={"id": "ann", "position": [-2, 0]}'
        )
        client.send('ann: say "Hello there" duration=9', "step 30")
        panel_corner = (WIDTH - 12, 20)
        self.eventually(lambda: self.pixel(*panel_corner) == BLUE)
        self.eventually(lambda: WHITE in [self.pixel(200, y) for y in range(260, 300, 3)])
        self.use("key F6")
        self.eventually(lambda: self.pixel(*panel_corner) != BLUE)
        self.use("key F6")
        self.eventually(lambda: self.pixel(*panel_corner) == BLUE)

    def test_the_windows_own_keys_pause_step_reload_and_quit(self) -> None:
        client = self.play()
        self.write("scene.json", {"variables": {"edited": True}})
        self.use("key F9 F7 search --sync --name paused windowfocus")
        state = client.result("state")
        self.assertEqual(state["variables"], {"edited": True})
        self.use("key F8 F8")
        self.eventually(lambda: client.result("state")["tick"] == state["tick"] + 2)
        self.use("key Escape")
        self.assertEqual(self.server.wait(PATIENCE_SECONDS), 0)

    def test_a_scene_with_sound_is_heard_and_one_without_opens_no_device(self) -> None:
        heard = self.folder / "heard.raw"
        self.environment.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))
        client = self.play()
        client.result("wait 0.2")
        self.assertFalse(heard.exists())
        client.result("sound ding")
        self.eventually(lambda: heard.exists() and len(set(heard.read_bytes())) > 200)
