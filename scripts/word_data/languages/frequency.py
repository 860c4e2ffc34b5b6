"""Reads how common each word is from wordfreq's data."""

import gzip
import io
from pathlib import Path

# The file is MessagePack: an array of this header, then one array of words for
# each hundredth of a power of ten, from the commonest down.
HEADER = b"\x82\xa6format\xa2cB\xa7version\x01"
ARRAY_16, STRING_8 = 0xDC, 0xD9
# On the Zipf scale, a word that made up a whole text would score 9.
HIGHEST = 900


def read(package: Path, code: str) -> dict[str, int]:
    """Return each case-folded word's Zipf frequency times 100, commonest first."""
    packed = (package / f"wordfreq/data/large_{code}.msgpack.gz").read_bytes()
    stream = io.BytesIO(gzip.decompress(packed))
    bands = _length(stream) - 1
    if stream.read(len(HEADER)) != HEADER:
        raise ValueError(f"wordfreq's list for {code} has an unknown format")
    return {
        stream.read(_length(stream)).decode(): HIGHEST - band
        for band in range(bands)
        for _ in range(_length(stream))
    }


def _length(stream: io.BytesIO) -> int:
    """Read the length that opens an array or a string."""
    (tag,) = stream.read(1)
    if tag in (ARRAY_16, STRING_8):
        return int.from_bytes(stream.read(2 if tag == ARRAY_16 else 1))
    if not 0x90 <= tag < 0xC0:
        raise ValueError(f"wordfreq's list has the unknown tag {tag:#x}")
    return tag & (0x0F if tag < 0xA0 else 0x1F)
