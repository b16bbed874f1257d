"""Words to one typed move. `hearing` finds what they mention; this decides what they are for."""
