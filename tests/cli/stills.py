"""What `stickstage render` draws in a still, pixel by pixel."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from films import ffmpeg
from hosting import PROGRAM


def render(scene, *words, **options):
    call = [PROGRAM, "render", "-", "-o", "-", *words]
    return subprocess.run(call, input=json.dumps(scene).encode(), capture_output=True, **options)


def pixels(scene, *words):
    data = ffmpeg(
        "-i", "-", "-f", "rawvideo", "-pix_fmt", "rgb24", "-", feed=render(scene, *words).stdout
    )
    return list(zip(data[0::3], data[1::3], data[2::3]))


class Stills(unittest.TestCase):
    def test_solids_that_touch_look_like_one(self):
        camera = {"center": [0, 1], "width": 4.3}
        for look in ("plain", "grass", "brick", "wood", "metal"):

            def picture(*boxes):
                solids = [
                    {"id": f"s{i}", "position": [x, y], "size": [w, h], "look": look}
                    for i, (x, y, w, h) in enumerate(boxes)
                ]
                scene = {"world": {"backdrop": "snow"}, "camera": camera, "solids": solids}
                return pixels(scene, "--size", "320x180")

            whole = picture((0, 0.8, 3, 1.6))
            parts = picture((-0.9, 0.8, 1.2, 1.6), (0.6, 0.35, 1.8, 0.7), (0.6, 1.15, 1.8, 0.9))
            unlike = sum(abs(sum(a) - sum(b)) > 45 for a, b in zip(whole, parts, strict=True))
            self.assertLess(unlike, 40, look)

    def test_a_filmstrips_cells_keep_the_aspect(self):
        scene = {"aspect": "9:16", "world": {"background": "#ff0000", "floor": False}}
        sheet = pixels(scene, "--filmstrip", "0:1:2", "--size", "600x300")
        red = [divmod(i, 600) for i, color in enumerate(sheet) if color == (255, 0, 0)]
        rows, columns = (len(set(each)) for each in zip(*red))
        self.assertAlmostEqual(columns / 2 / rows, 9 / 16, delta=0.01)

    def test_emoji_are_in_colour(self):
        for text, is_red in (("🍎", True), ("Apple", False)):
            scene = {"labels": [{"id": "a", "anchor": "center", "text": text, "size": 2}]}
            reds = sum(r > g + 90 for r, g, _ in pixels(scene, "--size", "160x90"))
            self.assertEqual(reds > 200, is_red)

    def test_a_font_that_is_cut_short_crashes_nothing(self):
        font = Path(subprocess.check_output(["fc-match", "-f", "%{file}", "DejaVu Sans"]).decode())
        scene = {"labels": [{"id": "a", "anchor": "center", "text": "Hello"}]}
        for size in (100, 5000, font.stat().st_size // 2):
            with tempfile.NamedTemporaryFile(suffix=".ttf") as cut:
                cut.write(font.read_bytes()[:size])
                cut.flush()
                done = render(
                    scene, "--size", "64x36", env={**os.environ, "STICKSTAGE_FONT": cut.name}
                )
            self.assertEqual(done.returncode, 2 if b"STICKSTAGE_FONT" in done.stderr else 0)
