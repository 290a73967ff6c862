"""Runs clang-tidy on every source folder: tidy.py BUILD_DIR [FOLDER...].

Most of clang-tidy's time goes to Qt's headers, so each folder is checked as one unit. A unit is skipped
when its files, the project headers that they reach, the flags and the configuration have passed before.
"""

from __future__ import annotations

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "orgdesk-tidy"
QUOTED_INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
LAYERS = ("api", "app", "models", "ui", "tests")
CLANG_TIDY = "clang-tidy-16"  # Debian's default, 14, cannot read std::source_location


@dataclass
class Unit:
    name: str
    flags: list[str]
    sources: set[Path] = field(default_factory=set)


def includes(path: Path) -> list[Path]:
    named = (ROOT / name for name in QUOTED_INCLUDE.findall(path.read_text(encoding="utf-8")))
    return [candidate for candidate in named if candidate.is_file()]


def language_flags(command: str) -> list[str]:
    """The flags that decide what the code means. Without the precompiled header, a missing include shows."""
    words = shlex.split(command)
    return [word for before, word in zip(["", *words], words)
            if (before == "-isystem" or word.startswith(("-D", "-I", "-isystem", "-std=", "-fPI")))
            and not word.startswith(("-DNDEBUG", "-DQT_NO_DEBUG", "-DQT_TESTCASE_"))]  # the same for every preset


def read_units(build: Path) -> list[Unit]:
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        compiled = Path(entry["file"])
        for source in includes(compiled) if compiled.parent.name == "Unity" else [compiled]:
            relative = source.relative_to(ROOT)
            if relative.parts[0] in LAYERS:
                name = str(relative if source.name == "main.cpp" else relative.parent)
                units.setdefault(name, Unit(name, language_flags(entry["command"]))).sources.add(source)
    return list(units.values())


def fingerprint(unit: Unit, build: Path, version: bytes) -> str:
    reached: set[Path] = set()
    waiting = [ROOT / ".clang-tidy", Path(__file__).resolve(), *unit.sources]
    while waiting:
        path = waiting.pop()
        if path not in reached:
            reached.add(path)
            waiting += includes(path)
    digest = hashlib.sha256(version + " ".join(unit.flags).replace(str(build), "").replace(str(ROOT), "").encode())
    for path in sorted(reached):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def check(unit: Unit, build: Path, version: bytes) -> bool:
    stamp = PASSED / fingerprint(unit, build, version)
    if stamp.exists():
        return True
    combined = build / "tidy" / (unit.name.replace("/", "_") + ".cpp")
    combined.parent.mkdir(exist_ok=True)
    combined.write_text("".join(f'#include "{source}"\n' for source in sorted(unit.sources)), encoding="utf-8")
    result = subprocess.run(
        [CLANG_TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
         f"--header-filter=^{re.escape(str(ROOT))}/({'|'.join(LAYERS)})/", str(combined), "--", *unit.flags],
        capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(f"clang-tidy: {unit.name} failed\n{result.stdout}{result.stderr}", flush=True)
        return False
    print(f"clang-tidy: {unit.name} passed", flush=True)
    stamp.touch()
    return True


def main(arguments: list[str]) -> int:
    build = Path(arguments[0]).resolve()
    folders = tuple(folder.rstrip("/") for folder in arguments[1:]) or ("",)
    units = [unit for unit in read_units(build) if unit.name.startswith(folders)]
    version = subprocess.run([CLANG_TIDY, "--version"], capture_output=True, check=True).stdout
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: check(unit, build, version), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} units are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
