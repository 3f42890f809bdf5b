//! Stands in for network play in a browser, which has no UDP. A game's menus stay as they are, so that its replays do.

use blitpunk_content::{Error, Result};
use blitpunk_raster::Bitmap;

use super::console::Desk;
use crate::run::flags::Flags;
use crate::run::session::Session;
use crate::sim::Side;

pub(super) struct Online;

impl Online {
    pub(super) fn dial(_: &Flags) -> Self {
        Online
    }

    pub(super) fn lobby(_: Side, _: Desk) -> Self {
        Online
    }

    pub(super) fn is_over(&self) -> bool {
        false
    }

    pub(super) fn tick(self, _: Desk) -> Result<Self> {
        Err(Error::new("A browser cannot play over the network"))
    }

    pub(super) fn into_run(self) -> Option<Session> {
        None
    }

    pub(super) fn draw<'a>(&mut self, session: &'a mut Session) -> Result<&'a Bitmap> {
        session.machine.draw()
    }
}
