//! `--gif`: a run as an animated picture.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};
use std::time::Duration;

use blitpunk_content::{Error, Result};
use blitpunk_raster::GifEncoder;

use super::Config;
use super::machine::Machine;

/// Viewers show no more frames of a GIF in a second than this.
const MAX_FRAME_RATE: u32 = 50;

/// A GIF that is being written. It follows ticks, not the display, so it is the same with a window and without.
pub(crate) struct Film {
    path: PathBuf,
    encoder: GifEncoder<BufWriter<File>>,
    ticks_per_frame: u32,
    frame_time: Duration,
    /// How many ticks go by before the next frame is taken.
    wait: u32,
}

impl Film {
    /// Starts the file with the game as it is now.
    pub(crate) fn create(path: &Path, config: &Config, machine: &mut Machine) -> Result<Self> {
        let encoder = File::create(path).and_then(|file| GifEncoder::new(BufWriter::new(file), config.size));
        let encoder = encoder.map_err(|cause| failure(path, &cause))?;
        let ticks_per_frame = config.tick_rate.div_ceil(MAX_FRAME_RATE);
        let frame_time = Duration::from_secs(ticks_per_frame.into()) / config.tick_rate;
        let mut film = Film { path: path.to_owned(), encoder, ticks_per_frame, frame_time, wait: 0 };
        film.ticked(machine).map(|()| film)
    }

    /// Call it after each tick.
    pub(crate) fn ticked(&mut self, machine: &mut Machine) -> Result {
        if self.wait == 0 {
            self.wait = self.ticks_per_frame;
            self.encoder.add_frame(machine.draw()?, self.frame_time).map_err(|cause| failure(&self.path, &cause))?;
        }
        self.wait -= 1;
        Ok(())
    }

    pub(crate) fn finish(self) -> Result {
        self.encoder.finish().map(drop).map_err(|cause| failure(&self.path, &cause))
    }
}

fn failure(path: &Path, cause: &io::Error) -> Error {
    Error::new(format!("cannot write the GIF: {cause}")).in_file(&path.display().to_string())
}
