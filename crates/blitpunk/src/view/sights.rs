//! What a frame showed, for the debug overlay to draw over.

use super::Screen;
use crate::sim::{Camera, Space};

#[derive(Default)]
pub(crate) struct Sights {
    /// Each world that was drawn, with the camera that puts it on the back buffer.
    pub(crate) worlds: Vec<(Camera, Space)>,
    /// The first camera that was drawn through, for a game that has no world.
    pub(crate) first_camera: Option<Camera>,
    /// The game's cameras that drawing is inside, from the outermost.
    cameras: Vec<Camera>,
}

impl Screen {
    pub(super) fn note_camera(&mut self, camera: Camera) {
        if let Some(sights) = &mut self.sights {
            sights.first_camera.get_or_insert(camera);
            sights.cameras.push(camera);
        }
    }

    pub(super) fn note_camera_left(&mut self) {
        self.sights.as_mut().map(|sights| sights.cameras.pop());
    }

    pub(super) fn note_world(&mut self, space: &Space) {
        if let Some(sights) = &mut self.sights {
            sights.worlds.push((sights.cameras.last().copied().unwrap_or(self.camera), space.clone()));
        }
    }
}
