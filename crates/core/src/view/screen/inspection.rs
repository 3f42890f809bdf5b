//! What a frame showed, for the debug overlay to draw over.

use super::Screen;
use crate::sim::{Camera, Space};

/// The worlds and cameras that a frame was drawn with.
#[derive(Default)]
pub struct Inspection {
    /// Each world that was drawn, with the camera that puts it on the back buffer.
    pub(crate) worlds: Vec<(Camera, Space)>,
    /// The first camera that was drawn through, for a game that has no world.
    pub(crate) first_camera: Option<Camera>,
    /// The game's cameras that drawing is inside, from the outermost.
    cameras: Vec<Camera>,
}

impl Screen {
    pub(crate) fn note_camera(&mut self, camera: Camera) {
        if let Some(inspection) = &mut self.inspection {
            inspection.first_camera.get_or_insert(camera);
            inspection.cameras.push(camera);
        }
    }

    pub(crate) fn note_camera_left(&mut self) {
        self.inspection.as_mut().map(|inspection| inspection.cameras.pop());
    }

    pub(crate) fn note_world(&mut self, space: &Space) {
        if let Some(inspection) = &mut self.inspection {
            inspection.worlds.push((inspection.cameras.last().copied().unwrap_or(self.camera), space.clone()));
        }
    }
}
