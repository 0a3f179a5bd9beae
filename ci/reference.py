#!/usr/bin/env python3
"""Writes docs/reference.md from the catalogue that `stickstage describe` prints."""
import argparse
import difflib
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

Record = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/reference.md"
HEAD = """\
# Reference

Every command, event, condition and scene key. `ci/reference.py` makes this page from
`stickstage describe`, so to change it, edit the rows in `src` and run that.

A name in **bold** is required, and "or" marks a stand-in for the one above it. A place is a point
`[x, y]` or a bare x. A group is `kind:NAME` or `tag:NAME`. Points and places lie within {radius} m
of the origin along each axis."""
THINGS = ["stickman", "prop", "solid", "zone", "label", "scenery"]
TYPE_WORDS = {
    "flag": "true or false",
    "key": "key code",
    "entry": "name",
    "change": "as the property",
    "value": "number, text or flag",
    "variables": "values by name",
}


def show(value: Any) -> str:
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        return f"{value:,}".replace("-", "−")
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def names(records: list[Record]) -> str:
    return ", ".join(show(record["name"]) for record in records)


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


def table(head: list[str], rows: list[list[str]]) -> str:
    return "\n".join([row(*head), "|---" * len(head) + "|", *(row(*cells) for cells in rows)])


def link(text: str, heading: str) -> str:
    return f"[{text}](#{re.sub(r'[^a-z0-9_ ]', '', heading.lower()).replace(' ', '-')})"


def accepted(kinds: list[str]) -> str:
    if all(kind in kinds for kind in THINGS):
        kinds = ["any thing", *(kind for kind in kinds if kind not in THINGS)]
    return ", ".join(kinds)


def nested(field: Record) -> str:
    if "of" in field:
        inner = link(field["of"], f"{field['of']} keys")
    else:
        family = "event" if field["family"] == "trigger" else field["family"]
        inner = link(family, f"{family}s")
    return {"list": f"list of {inner}", "map": f"{inner} by name"}.get(field["type"], inner)


def bounds(field: Record, radius: int) -> str:
    if "max" not in field or (field.get("min"), field["max"]) == (-radius, radius):
        return f", in {field['unit']}" if field.get("unit", "m") != "m" else ""
    if field["type"] in ("text", "list", "map", "names", "variables") or "min" not in field:
        return f", up to {show(field['max'])}" + (" characters" if field["type"] == "text" else "")
    return f", {show(field['min'])} to {show(field['max'])} {field.get('unit', '')}".rstrip()


def takes(field: Record, radius: int) -> str:
    if "choices" in field:
        return ", ".join(map(show, field["choices"]))
    if "accepts" in field:
        return accepted(field["accepts"])
    is_nested = "of" in field or "family" in field
    words = nested(field) if is_nested else TYPE_WORDS.get(field["type"], field["type"])
    return f"{words}{bounds(field, radius)}"


def key(field: Record) -> str:
    name = f"**{show(field['name'])}**" if field["required"] else show(field["name"])
    return ("or " if field["alternative"] else "") + name + (" †" if field["changes"] else "")


class Reference:
    def __init__(self, catalogue: Record) -> None:
        self.catalogue = catalogue
        self.radius = catalogue["limits"]["metres_from_origin"]
        self.described: dict[str, str] = {}

    def fields(self, fields: list[Record]) -> str:
        rows = [
            [key(f), takes(f, self.radius), show(f["default"]) if "default" in f else "", f["help"]]
            for f in fields
        ]
        if any(cells[2] for cells in rows):
            return table(["Name", "Takes", "Default", "Meaning"], rows)
        return table(["Name", "Takes", "Meaning"], [cells[:2] + cells[3:] for cells in rows])

    def commands(self, title: str, records: list[Record]) -> list[str]:
        parts = [f"### {title}", ", ".join(link(r["name"], r["name"]) for r in records)]
        for record in records:
            skips = record["actor"] == "stickman" and not record["queued"]
            parts += [
                f"#### `{record['name']}`",
                record["help"] + (" Skips the queue." if skips else ""),
            ]
            parts += [self.fields(record["fields"])] if record["fields"] else []
        return parts

    def summary(self, title: str, records: list[Record]) -> str:
        def field_line(field: Record) -> str:
            options = f" ({takes(field, self.radius)})" if "choices" in field else ""
            default = f" Left out, {show(field['default'])}." if "default" in field else ""
            return f"{key(field)}{options}: {field['help']}{default}"

        rows = [
            [show(r["name"]), r["help"], "<br>".join(map(field_line, r["fields"]))] for r in records
        ]
        return table([title, "Meaning", "Fields"], rows)

    def scene_object(self, record: Record) -> list[str]:
        """Keys that an earlier object has word for word are named, and not described again."""
        own: list[Record] = []
        shared: dict[str, list[str]] = {}
        for field in record["fields"]:
            owner = self.described.setdefault(json.dumps(field), record["name"])
            if owner == record["name"] or field["required"]:
                own.append(field)
            else:
                shared.setdefault(owner, []).append(key(field))
        parts = [f"### `{record['name']}` keys", record["help"]]
        parts += [self.fields(own)] if own else []
        for owner, keys in shared.items():
            parts.append(f"As in {link(owner, f'{owner} keys')}: {', '.join(keys)}.")
        return parts

    def page(self) -> str:
        all_of = self.catalogue
        actions = [c for c in all_of["commands"] if c["actor"] == "stickman"]
        others = [c for c in all_of["commands"] if c not in actions]
        first = ["scene", *THINGS]
        objects = sorted(all_of["objects"], key=lambda o: [*first, o["name"]].index(o["name"]))
        sections = ["Commands", "Events", "Conditions", "Scenes", "Library", "Limits"]
        library = [
            "kinds",
            "figures",
            "poses",
            "clips",
            "faces",
            "backdrops",
            "scenery_kinds",
            "garments",
            "sounds",
        ]
        parts = [
            HEAD.format(radius=show(self.radius)),
            " · ".join(link(section, section) for section in sections),
            "## Commands",
            "Parameters are in the order that a [script](scenes.md#scripts) takes them. "
            "Any command may also have these:",
            self.fields(all_of["command_fields"]),
            *self.commands("A stickman's actions", actions),
            *self.commands("The stage's commands", others),
            "## Events",
            "Each has a `tick` and a `type`. A rule's `when` can match any field.",
            self.summary("Event", all_of["triggers"]),
            "## Conditions",
            self.summary("Condition", all_of["conditions"]),
            "Any condition may also have:",
            self.fields(all_of["condition_fields"]),
            "## Scenes",
            "`set` can change the keys marked †.",
            *(part for record in objects for part in self.scene_object(record)),
            "## Library",
            table(["Of", "Names"], [[show(part), names(all_of[part])] for part in library]),
            "## Limits",
            table(["Limit", "Most"], [[show(k), show(v)] for k, v in all_of["limits"].items()]),
        ]
        return "\n\n".join(parts) + "\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", default=str(ROOT / "build/native/stickstage"))
    parser.add_argument("--check", action="store_true", help="fail if the page is out of date")
    flags = parser.parse_args()
    if not Path(flags.program).is_file():
        parser.error(f"there is no {flags.program}; `ci/build native` makes it")
    page = Reference(json.loads(subprocess.check_output([flags.program, "describe"]))).page()
    if not flags.check:
        PAGE.write_text(page, encoding="utf-8")
        return 0
    kept = PAGE.read_text(encoding="utf-8")
    if kept == page:
        return 0
    sys.stderr.writelines(difflib.unified_diff(kept.splitlines(True), page.splitlines(True), n=0))
    print("docs/reference.md is stale; run `ci/build native && ci/reference.py`", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
