"""Builds the folders under data/languages/."""
