//! Cuts a canvas into bands of rows. A band stays in the cache while all its commands are drawn, and is one thread's.

use super::{Canvas, Sources};
use crate::{Region, command::Command};

const BAND_HEIGHT: i32 = 64;

/// Some rows of a canvas, and what is to be drawn on them.
pub(crate) struct Band<'a> {
    pub(crate) canvas: Canvas<'a>,
    pub(crate) sources: Sources<'a>,
    pub(crate) commands: &'a [Command],
    /// A bit for each command, set if it may reach this band.
    pub(crate) members: &'a [u64],
}

/// Which commands reach which band. As bits, its size depends only on the number of commands and not on where they are,
/// so moving sprites never make it grow.
#[derive(Debug, Default)]
pub(super) struct Bins {
    members: Vec<u64>,
    words_a_band: usize,
}

impl Bins {
    /// Sorts `commands` into the bands of `region`, and says how many pixels they cover in all.
    pub(super) fn sort(&mut self, commands: &[Command], region: Region) -> u64 {
        let band_of = |y: i32| (y - region.y) as usize / BAND_HEIGHT as usize;
        self.words_a_band = commands.len() / 64 + 1;
        self.members.clear();
        self.members.resize((band_of(region.bottom() - 1) + 1) * self.words_a_band, 0);

        let mut pixels = 0;
        for (index, command) in commands.iter().enumerate() {
            let shown = command.bounds.overlap(region);
            if shown.is_empty() {
                continue;
            }
            pixels += (shown.width * shown.height) as u64;
            let mut add_to = |band: usize| self.members[band * self.words_a_band + index / 64] |= 1 << (index % 64);
            // Whether a sprite is in one band or two is a coin toss, so both ends are set without asking.
            let (first, last) = (band_of(shown.y), band_of(shown.y + shown.height - 1));
            add_to(first);
            add_to(last);
            if last - first > 1 {
                (first + 1..last).for_each(add_to);
            }
        }
        pixels
    }

    pub(super) fn bands<'a>(
        &'a self,
        commands: &'a [Command],
        sources: Sources<'a>,
        Canvas { pixels, region }: Canvas<'a>,
    ) -> impl ExactSizeIterator<Item = Band<'a>> {
        let rows = pixels.chunks_mut((BAND_HEIGHT * region.width) as usize);
        rows.zip(self.members.chunks(self.words_a_band)).enumerate().map(move |(index, (pixels, members))| {
            let (y, height) = (region.y + index as i32 * BAND_HEIGHT, pixels.len() as i32 / region.width);
            Band { canvas: Canvas { pixels, region: Region { y, height, ..region } }, sources, commands, members }
        })
    }
}
