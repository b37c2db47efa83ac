#!/usr/bin/env python3
"""Prints the licences of every crate that is linked into the program for the given platforms."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Iterator, NamedTuple

MANIFEST = Path(__file__).resolve().parent.parent / "Cargo.toml"
LICENCE_FILE = re.compile(r"licen[sc]e|copying|copyright|notice|^ofl", re.IGNORECASE)


class Crate(NamedTuple):
    name: str
    version: str
    licence: str
    authors: str
    folder: Path


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--manifest-path", str(MANIFEST)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates(platform: str) -> Iterator[Crate]:
    tree = cargo("tree", "--target", platform, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", platform))
    for package in metadata["packages"]:
        if package["source"] and (package["name"], "v" + package["version"]) in linked:
            authors = ", ".join(package["authors"]) or package["repository"] or "its authors"
            licence = package["license"] or "see its text below"
            yield Crate(package["name"], package["version"], licence, authors, Path(package["manifest_path"]).parent)


def texts(crate: Crate) -> Iterator[str]:
    """Fonts keep theirs in a folder of their own."""
    for path in sorted(crate.folder.rglob("*")):
        if path.is_file() and path.suffix not in (".rs", ".toml") and LICENCE_FILE.search(path.name):
            yield path.read_text(encoding="utf-8", errors="replace").strip()


def main(platforms: list[str]) -> None:
    crates = sorted({crate for platform in platforms for crate in linked_crates(platform)})
    lines = ["Chess Tutor contains these works of others. The texts of their licences follow.", ""]
    users: dict[str, list[str]] = defaultdict(list)
    for crate in crates:
        lines.append(f"{crate.name} {crate.version}, by {crate.authors}: {crate.licence}")
        for text in texts(crate):
            users[text].append(crate.name)
    for text, names in users.items():
        lines += ["", "=" * 80, ", ".join(sorted(set(names))), "=" * 80, text]
    sys.stdout.buffer.write(("\n".join(lines) + "\n").encode())


if __name__ == "__main__":
    main(sys.argv[1:])
