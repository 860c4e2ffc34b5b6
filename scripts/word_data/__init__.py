"""Builds the word lists and notices under data/ from pinned public sources."""
