//! A deterministic 2D pixel game engine that draws on the CPU.
