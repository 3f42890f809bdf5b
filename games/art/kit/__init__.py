"""Drawing tools shared by the games."""
