//! What a script does with the camera.

use std::collections::BTreeMap;

use blitpunk_raster::Color;
use glam::Vec2;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::Stage;
use super::performer::Performer;
use crate::kits::motion::{Ease, Lerp, Tween};
use crate::sim::{Camera, Name};

/// Until the script's first camera command or fade, the camera is left to the game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Lens {
    /// Where a cutscene that does not keep the camera finds it.
    pub(super) home: Vec2,
    shot: Option<Shot>,
    /// How much black lies over the view.
    darkness: Option<Tween<f32>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Shot {
    from: Vec2,
    subject: Subject,
    progress: Tween<f32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Subject {
    Point(Vec2),
    /// Midway between them.
    Units(SmallVec<[Name; 2]>),
}

impl Lens {
    pub(super) fn turn_to(&mut self, subject: Subject, camera: &Camera, ticks: u32, ease: Ease) {
        self.shot = Some(Shot { from: camera.center(), subject, progress: tween(0.0, 1.0, ticks).ease(ease) });
    }

    pub(super) fn go_home(&mut self, camera: &mut Camera) {
        self.shot = None;
        camera.look_at(self.home);
    }

    /// Fades the view in, to a brightness of 1, or out. One that is clear already is faded in from black.
    pub(super) fn fade(&mut self, brightness: f32, camera: &Camera, ticks: u32) {
        let now = self.darkness.map_or(f32::from(camera.veils()[1].a) / 255.0, |darkness| darkness.value());
        self.darkness = Some(tween(if now == 0.0 { brightness } else { now }, 1.0 - brightness, ticks));
    }

    pub(super) fn advance(&mut self) {
        self.tweens().for_each(|tween| _ = tween.update());
    }

    pub(super) fn finish(&mut self) {
        self.tweens().for_each(Tween::finish);
    }

    pub(super) fn is_still(&self) -> bool {
        self.shot.iter().map(|shot| &shot.progress).chain(&self.darkness).all(Tween::is_finished)
    }

    /// Puts the camera as it should be now.
    pub(super) fn aim(&self, units: &BTreeMap<Name, Performer>, stage: &mut impl Stage) {
        if let Some(darkness) = self.darkness {
            stage.camera().cover(Color::BLACK.with_alpha(darkness.value()));
        }
        let Some(Shot { from, subject, progress }) = &self.shot else { return };
        let target = match subject {
            Subject::Point(point) => *point,
            Subject::Units(names) => {
                let world = &*stage.world();
                let bodies = names.iter().filter_map(|name| world.body(units.get(name)?.entity));
                bodies.clone().map(|body| body.position).sum::<Vec2>() / bodies.count() as f32
            }
        };
        // It is not a number once the game has despawned all that it followed.
        if target.is_finite() {
            let point = if progress.is_finished() { target } else { Lerp::lerp(*from, target, progress.value()) };
            stage.camera().look_at(point);
        }
    }

    fn tweens(&mut self) -> impl Iterator<Item = &mut Tween<f32>> {
        self.shot.iter_mut().map(|shot| &mut shot.progress).chain(&mut self.darkness)
    }
}

/// One of no ticks is over at once, and not on the next update.
fn tween(from: f32, to: f32, ticks: u32) -> Tween<f32> {
    if ticks == 0 { Tween::at(to) } else { Tween::new(from, to, ticks) }
}
