"""The programs that draw the games' pictures and lay out their levels."""
