"""Command line: writes the generated files, or checks them."""

import argparse
import sys
from pathlib import Path

from .build import build_files
from .fetch import FetchError

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"
CACHE = ROOT / "target/word-sources"

EXIT_STALE = 1
EXIT_FAILED = 2


def main() -> int:
    """Run the command and return its exit status."""
    parser = argparse.ArgumentParser(
        prog="python3 -m scripts.word_data",
        description="Rebuild the word lists and licences under data/.",
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="leave data/ alone, and exit 1 if a file there differs from a rebuild",
    )
    arguments = parser.parse_args()
    try:
        files = build_files(CACHE)
        return _check(files) if arguments.check else _write(files)
    except (FetchError, OSError, ValueError) as error:
        print(f"error: {error}", file=sys.stderr)
        return EXIT_FAILED


def _check(files: dict[str, str]) -> int:
    status = 0
    for name, text in files.items():
        path = DATA / name
        if not path.is_file() or path.read_bytes() != text.encode():
            print(f"data/{name} differs from a rebuild", file=sys.stderr)
            status = EXIT_STALE
    return status


def _write(files: dict[str, str]) -> int:
    for name, text in files.items():
        path = DATA / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        print(f"data/{name}: {len(text.splitlines()):,} lines")
    return 0


if __name__ == "__main__":
    sys.exit(main())
