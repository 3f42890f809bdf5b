//! The CPU blitter of the blitpunk game engine.
