//! A private X server, for tests that need a real window and real key events.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use blitpunk::Bitmap;

pub(crate) struct Display {
    server: Child,
    name: String,
}

impl Display {
    pub(crate) fn start() -> Display {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).spawn().expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Display { server, name: format!(":{}", number.trim()) }
    }

    /// Starts the command, and waits until its window has focus. It gives the process and the window's id.
    pub(crate) fn open(&self, command: &mut Command, title: &str) -> (Child, String) {
        let child = command.env("DISPLAY", &self.name).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let window = self.xdotool(&format!("search --sync --onlyvisible --name {title}"));
        self.xdotool(&format!("windowfocus --sync {window}"));
        (child, window)
    }

    pub(crate) fn xdotool(&self, words: &str) -> String {
        let mut command = Command::new("timeout");
        let output =
            command.args(["60", "xdotool"]).args(words.split_whitespace()).env("DISPLAY", &self.name).output().unwrap();
        assert!(output.status.success(), "xdotool {words}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// What the window shows now.
    pub(crate) fn screenshot(&self, window: &str, folder: &Path) -> Bitmap {
        let file = folder.join("window.png");
        let mut import = Command::new("import");
        assert!(
            import
                .args(["-silent", "-window", window])
                .arg(&file)
                .env("DISPLAY", &self.name)
                .status()
                .unwrap()
                .success()
        );
        Bitmap::from_png(&std::fs::read(file).unwrap()).unwrap()
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        // Asked politely, so that it removes its lock and its socket.
        _ = Command::new("kill").arg(self.server.id().to_string()).status();
        _ = self.server.wait();
    }
}
