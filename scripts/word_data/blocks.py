"""Packs sorted lines into deflated blocks, so that a look-up inflates only one.

The index comes first: a `LAST_WORD SIZE` line for each block, then a blank line.
"""

import zlib

LINES_IN_BLOCK = 192
# Deflate with no header or checksum.
RAW = -zlib.MAX_WBITS


def pack(text: str) -> bytes:
    """Pack lines that each begin with a word and a tab."""
    lines = text.splitlines(keepends=True)
    index, blocks = [], []
    for start in range(0, len(lines), LINES_IN_BLOCK):
        group = lines[start : start + LINES_IN_BLOCK]
        block = zlib.compress("".join(group).encode(), zlib.Z_BEST_COMPRESSION, RAW)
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
