"""What the host notices in this game, and remembers of earlier ones."""
