use std::io::{self, Write};

/// Somewhere to write a replay or a GIF: a file, or whatever the platform has in place of one.
pub struct Output {
    /// What messages call it.
    pub name: String,
    /// Opens it, empty. It is called again to start over.
    pub create: Box<dyn Fn() -> io::Result<Box<dyn Write>>>,
}
