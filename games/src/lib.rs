//! The games that come with the blitpunk engine.
