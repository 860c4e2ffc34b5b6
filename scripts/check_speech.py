"""Has Whisper listen to the quiz's words, and prints each one that it gets wrong.

It needs ctranslate2, faster-whisper, torch and transformers from PyPI.
"""

import argparse
import io
import random
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RATE = 16_000
# A third of Whisper's usual window, which is three times as fast.
WINDOW_SECONDS = 10
PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
MOST_TOKENS = 40


class Listener:
    """One of OpenAI's Whisper models, converted once and kept under target/."""

    def __init__(self, size: str) -> None:
        ctranslate2 = import_module("ctranslate2")
        name, folder = f"openai/whisper-{size}", ROOT / f"target/whisper-{size}"
        if not folder.is_dir():
            converter = ctranslate2.converters.TransformersConverter(name)
            converter.convert(str(folder), quantization="int8")
        self._view = ctranslate2.StorageView.from_array
        self._model = ctranslate2.models.Whisper(str(folder), intra_threads=1)
        self._text = import_module("transformers").WhisperProcessor.from_pretrained(
            name
        )
        self._decode = import_module("faster_whisper").decode_audio

    def transcribe(self, clip: bytes) -> str:
        """Return what it hears in an Ogg file."""
        features = self._text.feature_extractor(
            self._decode(io.BytesIO(clip)),
            sampling_rate=RATE,
            max_length=WINDOW_SECONDS * RATE,
            return_tensors="np",
        ).input_features
        (heard,) = self._model.generate(
            self._view(features.copy()), [PROMPT], beam_size=1, max_length=MOST_TOKENS
        )
        return str(self._text.decode(heard.sequences_ids[0]))


def main() -> None:
    """Print the misses, and then the score on standard error."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the path of wordhaunt")
    parser.add_argument("sizes", nargs="+", help="models to try in turn, such as small")
    parser.add_argument("--sample", type=int, help="try only so many words")
    arguments = parser.parse_args()
    lines = (ROOT / "data/correct.txt").read_text(encoding="utf-8").splitlines()
    words = [line.split()[0] for line in lines]
    if arguments.sample:
        words = random.Random(1).sample(words, arguments.sample)
    listeners = [Listener(size) for size in arguments.sizes]
    misses = 0
    for word in words:
        command = [arguments.binary, "words", "say", word]
        clip = subprocess.run(command, check=True, capture_output=True).stdout
        for listener in listeners:
            heard = listener.transcribe(clip)
            if word in re.findall("[a-z]+", heard.lower()):
                break
        else:
            misses += 1
            print(f"{word}\t{heard.strip()}", flush=True)
    print(f"{len(words) - misses} of {len(words)} right", file=sys.stderr)


if __name__ == "__main__":
    main()
