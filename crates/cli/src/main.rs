//! The `blitpunk` command.

fn main() {}
