#!/usr/bin/env python3
"""Draws the manual's pictures, and the README's film, into docs/pictures. Needs ffmpeg."""
import argparse
import json
import math
import re
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Record = dict[str, Any]
Cell = tuple[Record, float]  # A scene, and the second at which to draw it

ROOT = Path(__file__).resolve().parent.parent
PICTURES = ROOT / "docs/pictures"
PAPER = "#faf8f3"
INK = "#1f6fb2"
TICKS_A_SECOND = 60


def output_of(*call: str | Path, scene: Record | None = None) -> str:
    given = json.dumps(scene) if scene else ""
    return subprocess.run(call, input=given, stdout=subprocess.PIPE, text=True, check=True).stdout


def named(catalogue: Record, shelf: str, name: str, field: str) -> Any:
    record = next(row for row in catalogue[shelf] if row["name"] == name)
    return next(row for row in record["fields"] if row["name"] == field)


def solo(name: str, script: list[str], height: float = 1.1, width: float = 2.5) -> Record:
    return {
        "camera": {"center": [0.1, height], "width": width},
        "stickmen": [{"id": "ann", "position": [0, 0], "color": INK}],
        "labels": [{"id": "name", "text": name, "anchor": "bottom", "size": 0.7}],
        "script": script,
    }


def at_its_fullest(program: Path, name: str) -> Cell:
    """The tick at which the figure is least like one that stands, with the camera on it."""
    scene = solo(name, [f"ann: play {name}"], height=0.9)
    trace = output_of(program, "run", "-", "--trace", "--seconds", "3", scene=scene)
    states = [row for row in map(json.loads, trace.splitlines()) if row["type"] == "state"]
    poses = [state["stickmen"][0]["joints"] for state in states]

    def from_pelvis(pose: Record) -> list[float]:
        return [v for x, y in pose.values() for v in (x - pose["pelvis"][0], y)]

    tick = max(range(len(poses)), key=lambda t: math.dist(*map(from_pelvis, (poses[0], poses[t]))))
    across, up = zip(*poses[tick].values())
    scene["camera"]["center"] = [(min(across) + max(across)) / 2, max(0.9, max(up) - 1.25)]
    return scene, tick / TICKS_A_SECOND


def moves(program: Path, catalogue: Record) -> list[Cell]:
    """What is written to be played or struck with; the engine starts the other clips itself."""
    library = json.loads((ROOT / "assets/clips.json").read_text("utf-8"))
    blows = named(catalogue, "commands", "attack", "move")["choices"]
    names = [pose["name"] for pose in catalogue["poses"]] + [
        clip["name"]
        for clip in catalogue["clips"]
        if clip.get("profile", "gesture") == "gesture"
        and not clip["name"].startswith("talk")
        and (clip["name"] in library or clip["name"] in blows)
    ]
    return [at_its_fullest(program, name) for name in dict.fromkeys(names)]


def moods(catalogue: Record) -> list[Cell]:
    """A row of faces over a row of walks."""
    names = named(catalogue, "objects", "stickman", "mood")["choices"]
    faces = [solo("", [f"ann: set mood {name}"], height=1.55, width=0.9) for name in names]
    walks = [solo(name, [f"ann: set mood {name}", "ann: walk 1"], 0.8, 2) for name in names]
    for scene in walks:
        scene["stickmen"][0]["position"] = [-1.3, 0]
    return [(scene, 1.5) for scene in faces + walks]


def sets(catalogue: Record) -> list[Cell]:
    cells: list[Cell] = []
    for row in catalogue["backdrops"]:
        scene = solo(row["name"], [], height=2.2, width=8)
        band = {"box": [20, 2], "color": PAPER}
        scene["scenery"] = [
            {"id": "band", "anchor": "bottom", "offset": [0, -1.3], "shapes": [band]}
        ]
        scene["labels"][0] |= {"size": 0.55, "offset": [0, -0.15], "color": "#222"}
        cells.append((scene | {"world": {"backdrop": row["name"]}}, 1))
    return cells


def figures(catalogue: Record) -> list[Cell]:
    cells: list[Cell] = []
    for name in [None] + [row["name"] for row in catalogue["figures"]]:
        scene = solo(name or "plain", ["ann: play wave"], height=1.55, width=2.4)
        scene["stickmen"] = [{"id": "ann", "position": [0, 0], "figure": name}]
        cells.append((scene, 0.8))
    return cells


def palette(colors: int) -> str:
    """A filter for ffmpeg. Few colours and no dither keep the files small."""
    return f"split[a][b];[a]palettegen=max_colors={colors}[p];[b][p]paletteuse=dither=none"


def draw_sheet(program: Path, name: str, cells: list[Cell], size: str, columns: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for index, (scene, time) in enumerate(cells):
            still = ["-o", f"{folder}/{index}.png", "--at", str(time), "--size", size]
            output_of(program, "render", "-", *still, scene=scene)
        tile = f"tile={columns}x{math.ceil(len(cells) / columns)}:padding=4:color={PAPER}"
        sheet = ["-i", f"{folder}/%d.png", "-vf", f"{tile},{palette(256)}", "-update", "1"]
        output_of("ffmpeg", "-v", "error", "-y", *sheet, PICTURES / f"{name}.png")


def draw_film(program: Path) -> None:
    """Films just the lines that the README quotes, which it times by a signal at each end."""
    readme = (ROOT / "README.md").read_text("utf-8")
    path, quoted = re.findall(r"```stickstage from=(\S+)\n(.*?)\n```", readme, re.S)[0]
    scene = json.loads((ROOT / path).read_text("utf-8"))
    before, after = "\n".join(scene["script"]).split(quoted)
    marked = scene | {"script": f"{before}signal cut\n{quoted}\nsignal cut{after}"}
    events = map(json.loads, output_of(program, "run", "-", scene=marked).splitlines())
    start, end = (str(e["tick"] / TICKS_A_SECOND) for e in events if e.get("name") == "cut")
    film = ["--from", start, "--to", end, "--size", "216x384", "--fps", "20"]
    with tempfile.TemporaryDirectory() as folder:
        output_of(program, "render", ROOT / path, "-o", f"{folder}/film.gif", *film)
        smaller = ["-i", f"{folder}/film.gif", "-vf", palette(64)]
        output_of("ffmpeg", "-v", "error", "-y", *smaller, PICTURES / "film.gif")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", type=Path, default=ROOT / "build/native/stickstage")
    program = parser.parse_args().program.resolve()
    if not program.is_file():
        parser.error(f"there is no {program}; run `ci/build native`")
    catalogue = json.loads(output_of(program, "describe"))
    draw_sheet(program, "moves", moves(program, catalogue), "96x112", 9)
    draw_sheet(program, "moods", moods(catalogue), "108x140", 8)
    draw_sheet(program, "sets", sets(catalogue), "176x150", 5)
    draw_sheet(program, "figures", figures(catalogue), "144x260", 6)
    draw_film(program)


if __name__ == "__main__":
    main()
