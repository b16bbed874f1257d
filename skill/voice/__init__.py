"""Speech recognition on this computer. Most of it needs the optional extra `voice`."""
