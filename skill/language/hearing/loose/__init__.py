"""Loose talk: what the rules cannot follow is put to a small model. See docs/hearing.md."""
