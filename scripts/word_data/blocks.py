"""Packs sorted lines into deflated blocks, so that a look-up inflates only one.

The index comes first: a `LAST_WORD SIZE` line for each block, then a blank line.
"""

import zlib
from collections.abc import Callable, Iterator
from os.path import commonprefix

LINES_IN_BLOCK = 384
# These lines are far shorter.
SPELLINGS_IN_BLOCK = 2048
# Deflate with no header or checksum.
RAW = -zlib.MAX_WBITS


def pack(text: str) -> bytes:
    """Pack lines that each begin with a word and a tab."""
    return _pack(text, LINES_IN_BLOCK, "".join)


def pack_spellings(text: str) -> bytes:
    """Pack `word<TAB>spelling` lines. A word can be told from its spelling."""

    def write(lines: list[str]) -> str:
        return "".join(front_code([line.partition("\t")[2] for line in lines]))

    return _pack(text, SPELLINGS_IN_BLOCK, write)


def front_code(lines: list[str]) -> Iterator[str]:
    """Replace what each line shares with the one before by a count."""
    for before, line in zip(["", *lines], lines, strict=False):
        shared = len(commonprefix((before, line)))
        yield chr(ord("0") + shared) + line[shared:]


def _pack(text: str, size: int, write: Callable[[list[str]], str]) -> bytes:
    lines = text.splitlines(keepends=True)
    index, blocks = [], []
    for start in range(0, len(lines), size):
        group = lines[start : start + size]
        block = zlib.compress(write(group).encode(), zlib.Z_BEST_COMPRESSION, RAW)
        last_word, _, _ = group[-1].partition("\t")
        index.append(f"{last_word} {len(block)}\n".encode())
        blocks.append(block)
    return b"".join([*index, b"\n", *blocks])


def unpack(packed: bytes) -> list[tuple[bytes, bytes]] | None:
    """Return each block's last word and text, or None if the bytes are damaged."""
    index, _, rest = packed.partition(b"\n\n")
    blocks, start = [], 0
    try:
        for last_word, size in map(bytes.split, index.splitlines()):
            end = start + int(size)
            blocks.append((last_word, zlib.decompress(rest[start:end], RAW)))
            start = end
    except (ValueError, zlib.error):
        return None
    return blocks if start == len(rest) else None
