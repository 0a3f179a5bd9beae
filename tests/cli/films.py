"""`stickstage render` as a maker of films, judged by decoding what it writes."""
import array
import base64
import json
import math
import os
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from hosting import PATIENCE_SECONDS, PROGRAM

RATE = 48000
SMALL = ("--size", "160x90")
PUCK = {
    "duration": 1,
    "world": {"gravity": 0, "background": "#336699"},
    "camera": {"center": [0, 1.5], "width": 8},
    "props": [
        {
            "id": "puck",
            "position": [-3, 1.5],
            "velocity": [6, 0],
            "shapes": [{"circle": 0.6}],
            "color": "#ff0000",
        }
    ],
}
BOUNCES = {
    "duration": 2.2,
    "world": {"sounds": True},
    "camera": {"center": [0, 2], "width": 8},
    "props": [{"id": "ball", "kind": "ball", "position": [-3, 3]}],
}


def ffmpeg(*words, feed=None):
    call = ["ffmpeg", "-loglevel", "error", *map(str, words)]
    return subprocess.run(call, input=feed, stdout=subprocess.PIPE, check=True).stdout


def frames_of(source, feed=None):
    pixels = ffmpeg("-i", source, "-f", "rawvideo", "-pix_fmt", "rgb24", "-", feed=feed)
    size = 160 * 90 * 3
    return [pixels[at : at + size] for at in range(0, len(pixels), size)]


def channels_of(path):
    samples = array.array("f", ffmpeg("-i", path, "-f", "f32le", "-"))
    return samples[0::2], samples[1::2]


def onsets(samples):
    found, last = [], -RATE
    for i, sample in enumerate(samples):
        if abs(sample) > 0.02:
            found += [i / RATE] if i - last > RATE / 20 else []
            last = i
    return found


def strength(samples, hertz, start):
    """The amplitude of that tone over a tenth of a second."""
    turn = 2j * math.pi * hertz / RATE
    part = samples[round(start * RATE) :][: RATE // 10]
    return 2 * abs(sum(x * math.e ** (turn * i) for i, x in enumerate(part))) / len(part)


def difference(one, other):
    return sum(abs(a - b) for a, b in zip(one, other, strict=True)) / len(one)


class Films(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.top = Path(scratch.name)
        self.folder = self.top / "film"
        self.folder.mkdir()

    def start(self, scene, *words, command="render", **options):
        (self.folder / "scene.json").write_text(json.dumps(scene))
        call = [os.path.abspath(PROGRAM), command, "scene.json", *words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(call, cwd=self.folder, **pipes, **options)

    def call(self, scene, *words, status=0, **options):
        process = self.start(scene, *words, **options)
        self.out, err = process.communicate(timeout=PATIENCE_SECONDS)
        self.err = err.decode()
        self.assertEqual(process.returncode, status, self.err)

    def render(self, scene, name, *words):
        self.call(scene, "-o", name, *words)
        return self.folder / name

    def tone(self, name, hertz, seconds):
        source = f"aevalsrc=0.25*sin({hertz}*2*PI*t):d={seconds}:s=44100"
        ffmpeg("-f", "lavfi", "-i", source, self.folder / name)
        return {"src": name, "duration": seconds}

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_an_mp4_plays_anywhere(self):
        film = self.render(PUCK, "-a: $(b).MP4", *SMALL)
        self.assertIn("100%  frame 30 of 30", self.err)
        probe = ["ffprobe", "-v", "error", "-show_streams", "-of", "json", film]
        picture, sound = json.loads(subprocess.check_output(probe))["streams"]
        wanted = {"codec_name": "h264", "pix_fmt": "yuv420p", "color_range": "tv"}
        wanted |= {f"color_{key}": "bt709" for key in ["space", "transfer", "primaries"]}
        self.assertEqual({key: picture[key] for key in wanted}, wanted)
        self.assertEqual((sound["codec_name"], sound["channels"]), ("aac", 2))
        self.assertEqual([float(each["duration"]) for each in (picture, sound)], [1, 1])
        self.assertLess(film.read_bytes().index(b"moov"), film.read_bytes().index(b"mdat"))
        self.assertEqual(self.files(), [film.name, "scene.json"])

    def test_frames_are_the_stills_of_the_same_moments(self):
        stills = {}
        for frame in (0, 4, 11):
            self.call(PUCK, "-o", "-", "--at", str(0.2 + frame / 20), *SMALL)
            stills[frame] = frames_of("-", self.out)[0]
        for ending in ("mp4", "webm", "gif"):
            words = ("--from", "0.2", "--to", "0.8", "--fps", "20", *SMALL)
            frames = frames_of(self.render(PUCK, f"a.{ending}", *words))
            self.assertEqual(len(frames), 12)
            for frame, still in stills.items():
                errors = [difference(each, still) for each in frames]
                self.assertEqual(errors.index(min(errors)), frame, ending)
                self.assertLess(errors[frame], 2.5, ending)

    def test_each_onset_is_at_its_event_and_on_its_side_in_slow_motion_too(self):
        scene = {**BOUNCES, "script": ["wait 1", "slow_motion 0.25 0.9"]}
        self.call(scene, "--trace", command="run")
        lines = [json.loads(line) for line in self.out.splitlines()]
        clock = {line["tick"]: line["screen_time"] for line in lines if line["type"] == "state"}
        hits = [clock[line["tick"]] for line in lines if line["type"] == "hit"]
        self.assertEqual(len(hits), 3)
        for ending, start in (("mp4", 0), ("webm", 0), ("wav", 0.505)):
            flags = ("--from", str(start)) if start else SMALL
            left, right = channels_of(self.render(scene, f"a.{ending}", *flags))
            self.assertAlmostEqual(len(left) / RATE, clock[132] - start, delta=1 / 30)
            for heard, hit in zip(onsets(left), hits, strict=True):
                self.assertAlmostEqual(heard, hit - start, delta=0.004)
            self.assertGreater(max(left), 2 * max(right))
        self.assertEqual(len(frames_of(self.folder / "a.mp4")), round(clock[132] * 30))

    def test_each_kind_of_file_plays_at_its_own_level_and_pitch(self):
        names = ["a.wav", "b.mp3", "c.ogg", "d.m4a"]
        assets = {name[0]: self.tone(name, 500 + 200 * i, 0.6) for i, name in enumerate(names)}
        coded = base64.b64encode((self.folder / "d.m4a").read_bytes()).decode()
        assets["d"]["src"] = f"data:audio/mp4;base64,{coded}"
        script = ["slow_motion 0.5"]
        for i, name in enumerate(assets):
            script += [f"wait_until {i + 1}", f"sound {name}"]
        film = self.render({"duration": 2.5, "assets": assets, "script": script}, "out.wav")
        self.assertEqual(self.err, "")
        left, _ = channels_of(film)
        for i, heard in zip(range(4), onsets(left), strict=True):
            self.assertAlmostEqual(heard, i + 1, delta=0.035)
            self.assertAlmostEqual(strength(left, 500 + 200 * i, i + 1.3), 0.25, delta=0.02)

    def test_music_loops_and_ducks_under_a_line(self):
        assets = {"tune": self.tone("a.wav", 300, 0.5), "line": self.tone("b.wav", 1000, 1)}
        script = ["sound tune loop=true", "wait 1", "ann: say Hello sound=line"]
        scene = {"assets": assets, "stickmen": [{"id": "ann", "position": [0, 0]}]}
        left, _ = channels_of(self.render({**scene, "script": script}, "out.wav", "--to", "4"))
        for start, music, line in ((0.45, 0.25, 0), (1.5, 0.07, 0.25), (3.5, 0.25, 0)):
            self.assertAlmostEqual(strength(left, 300, start), music, delta=0.01)
            self.assertAlmostEqual(strength(left, 1000, start), line, delta=0.01)

    def test_check_names_an_image_that_is_missing(self):
        self.call({"assets": {"logo": {"src": "gone.png"}}}, command="check", status=2)
        self.assertIn('cannot show the image "logo": No such file', self.err)

    def test_a_duration_that_is_missing_or_wrong_is_told(self):
        good = self.tone("a.wav", 440, 1.25)
        assets = {"good": good, "long": {**good, "duration": 3}, "bare": {"src": "a.wav"}}
        told = (
            'stickstage: the sound "long" needs "duration": 1.25, not 3\n'
            'stickstage: the sound "bare" needs "duration": 1.25\n'
        )
        self.call({"assets": assets}, command="check", status=2)
        self.assertEqual(self.err, told)
        film = self.render({"duration": 2, "assets": assets, "script": ["sound bare"]}, "out.wav")
        self.assertEqual(self.err, told)
        self.assertAlmostEqual(strength(channels_of(film)[0], 440, 1.1), 0.25, delta=0.01)
        self.call({"assets": {"good": good}}, command="check")

    def test_a_bad_sound_is_named_and_nothing_outside_the_folder_is_read(self):
        self.tone("../private.wav", 440, 1)
        (self.folder / "list.mp3").write_text(
            "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n"
            f"{self.top}/private.wav\n#EXT-X-ENDLIST\n"
        )
        (self.folder / "empty.wav").write_text("")
        causes = {
            "../private.wav": "it is outside the scene's folder",
            "list.mp3": "it is damaged",
            "empty.wav": "it is damaged",
            "gone.ogg": "No such file",
        }
        assets = {f"s{i}": {"src": src, "duration": 1} for i, src in enumerate(causes)}
        script = [*(f"sound {name}" for name in assets), "wait 0.5", "sound ding"]
        film = self.render({"duration": 1, "assets": assets, "script": script}, "out.wav")
        for name, cause in zip(assets, causes.values()):
            self.assertIn(f'cannot play the sound "{name}": {cause}', self.err)
        self.assertEqual([round(each, 2) for each in onsets(channels_of(film)[0])], [0.5])

    def test_subtitles_follow_the_screens_clock_and_keep_text_as_text(self):
        scene = json.loads(Path("tests/scenes/subtitles.json").read_text())
        written = self.render(scene, "a.vtt", "--from", "0.5")
        self.assertEqual(written.read_text(), Path("tests/scenes/subtitles.vtt").read_text())
        self.assertIn(b"1 < 2 & 3 --> 4", ffmpeg("-i", written, "-f", "srt", "-"))

    def test_a_failure_is_named_and_leaves_the_old_file(self):
        (self.folder / "a.mp4").write_text("old")
        self.call(PUCK, "-o", "a.mp4", status=2, env={**os.environ, "PATH": str(self.top)})
        self.assertIn("ffmpeg is not installed", self.err)
        broken = self.top / "ffmpeg"
        broken.write_text("#!/bin/sh\necho Unknown encoder >&2\nexit 1\n")
        broken.chmod(0o755)
        self.call(PUCK, "-o", "a.mp4", status=2, env={**os.environ, "PATH": str(self.top)})
        self.assertIn("cannot write a.mp4: ffmpeg failed: Unknown encoder", self.err)
        for words, cause in [
            ("-o a.mp4 --follow nobody --size 32x32", '"nobody" to follow'),
            ("-o a.mp4 --size 161x90", "must be even"),
            ("-o a.mp4 --from 2", "not before the end"),
            ("-o a.mp4 --at 1", "--at is for a PNG"),
            ("-o a.png --to 1", "--to is for a film"),
            ("-o a.gif --fps 60", "from 1 to 50"),
            ("-o a.mov", "cannot make a .mov file"),
            ("-o nowhere/a.mp4", "No such file or directory"),
        ]:
            self.call(PUCK, *words.split(), status=2)
            self.assertIn(cause, self.err)
        self.assertEqual(self.files(), ["a.mp4", "scene.json"])
        self.assertEqual((self.folder / "a.mp4").read_text(), "old")

    def test_a_signal_leaves_no_file_and_no_process(self):
        for number, send in ((signal.SIGINT, os.killpg), (signal.SIGTERM, os.kill)):
            with self.start(PUCK, "-o", "a.mp4", "--to", "300", start_new_session=True) as process:
                self.assertIn(b"frame 1 of 9000", process.stderr.readline())
                send(process.pid, number)
                self.assertEqual(process.wait(PATIENCE_SECONDS), -number)
            self.assertRaises(ProcessLookupError, os.killpg, process.pid, 0)
            self.assertEqual(self.files(), ["scene.json"])
