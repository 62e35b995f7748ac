"""Runs Sheetsmith beside its peers, and prints the tables of docs/performance.md."""

import argparse
import multiprocessing
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

PARTS = ("release", "sheets", "tags", "booklet", "kit", "studio")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="run this part alone")
    parser.add_argument("--peers", type=Path, default=Path(sys.executable).parent, help="the peers' bin folder")
    parser.add_argument("--release", type=Path, help="the last release's sheetsmith command, to run beside ours")
    arguments = parser.parse_args()
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    # Every contender runs from compiled bytecode, as it would once installed.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for part in arguments.only or PARTS:
        if not (beside := arguments.release if part == "release" else arguments.peers):
            if arguments.only:
                parser.error("give --release to compare with it")
            continue
        with tempfile.TemporaryDirectory() as scratch:
            os.environ["SHEETSMITH_CACHE"] = str(Path(scratch, "cache"))
            # A child's peak memory starts from its parent's, so no part may run after another's imports.
            with multiprocessing.get_context("spawn").Pool(1) as apart:
                apart.apply(report, (part, Path(scratch), beside))


def report(part: str, scratch: Path, beside: Path) -> None:
    print("", *import_module(part).measure(scratch, beside), sep="\n", flush=True)


if __name__ == "__main__":
    main()
