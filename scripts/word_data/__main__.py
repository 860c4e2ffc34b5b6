"""Command line: writes the generated files, or checks them."""

import argparse
import sys
import zlib
from pathlib import Path

from . import blocks
from .build import build_files
from .fetch import FetchError
from .languages.folder import SPELLINGS

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "data"
CACHE = ROOT / "target/word-sources"
DEFLATED = ".deflate"
IN_BLOCKS = ".bin"

EXIT_STALE = 1
EXIT_FAILED = 2


def main() -> int:
    """Run the command and return its exit status."""
    parser = argparse.ArgumentParser(
        prog="python3 -m scripts.word_data",
        description="Rebuild the word lists, definitions and licences under data/.",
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
        if not _is_current(name, _encode(name, text)):
            print(f"data/{name} differs from a rebuild", file=sys.stderr)
            status = EXIT_STALE
    return status


def _write(files: dict[str, str]) -> int:
    for name, text in files.items():
        path = DATA / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = _encode(name, text)
        if not _is_current(name, content):
            path.write_bytes(content)
        print(f"data/{name}: {len(text.splitlines()):,} lines")
    return 0


def _encode(name: str, text: str) -> bytes:
    if name.endswith(DEFLATED):
        return zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION, blocks.RAW)
    if name.endswith(SPELLINGS):
        return blocks.pack_spellings(text)
    return blocks.pack(text) if name.endswith(IN_BLOCKS) else text.encode()


def _is_current(name: str, content: bytes) -> bool:
    path = DATA / name
    if not path.is_file():
        return False
    # Builds of zlib may deflate the same text to different bytes.
    if name.endswith(DEFLATED):
        return _inflate(path.read_bytes()) == _inflate(content)
    if name.endswith(IN_BLOCKS):
        return blocks.unpack(path.read_bytes()) == blocks.unpack(content)
    return path.read_bytes() == content


def _inflate(content: bytes) -> bytes | None:
    try:
        return zlib.decompress(content, blocks.RAW)
    except zlib.error:
        return None


if __name__ == "__main__":
    sys.exit(main())
