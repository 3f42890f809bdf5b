//! The blitter, through its public interface.

mod equivalence;
mod scenes;
