//! Reads levels, sprite sheets, fonts and data files for the blitpunk game engine.
