use blitpunk_raster::Region;
use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::math::{Rect, floor};

/// A smoothed camera this close to its goal is put on it. Easing alone would never arrive.
const ARRIVED: f32 = 1.0 / 32.0;
/// How far the true lag must stray from the whole pixels that are shown before those change. It is over a half, so
/// that a lag which hovers at a rounding boundary does not flicker.
const LAG_SLACK: f32 = 0.75;

/// Which part of the world is shown, and where on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The rectangle of the back buffer that it draws into.
    pub viewport: Region,
    /// What it never looks beyond. Bounds smaller than the view are centred in it.
    pub bounds: Option<Rect>,
    /// The share of the way to its target that it leaves for the next tick: 0 sticks to it, 0.9 trails lazily.
    pub smoothing: f32,
    /// How far the target can stray from the centre, on each axis, before the camera moves.
    pub dead_zone: IVec2,
    center: Vec2,
    /// The world pixel at the centre of the view. Flooring `center` and a followed sprite apart would make the
    /// sprite jitter, so this is the sprite's own pixel less a whole `lag`.
    pixel: IVec2,
    lag: IVec2,
}

impl Camera {
    /// A camera that draws into this rectangle of the back buffer, with the world's origin at its top left.
    pub fn new(viewport: Region) -> Self {
        let pixel = viewport.size() / 2;
        let center = pixel.as_vec2();
        Camera { viewport, bounds: None, smoothing: 0.0, dead_zone: IVec2::ZERO, center, pixel, lag: IVec2::ZERO }
    }

    /// The point of the world at the centre of the view.
    pub fn center(&self) -> Vec2 {
        self.center
    }

    /// Jumps to this point, as nearly as the bounds allow.
    pub fn look_at(&mut self, point: Vec2) {
        self.center = self.clamp(point);
        self.pixel = floor(self.center);
        self.lag = IVec2::ZERO;
    }

    /// Moves toward the target by one tick's worth. Call it after the target has moved.
    pub fn follow(&mut self, target: Vec2) {
        if !target.is_finite() {
            return;
        }
        let slack = self.dead_zone.as_vec2();
        let goal = self.clamp(self.center.min(target + slack).max(target - slack));
        let goal_pixel = floor(goal);
        for axis in 0..2 {
            let eased = (goal[axis] - self.center[axis]) * self.smoothing.clamp(0.0, 1.0);
            let stalled = self.smoothing < 1.0 && goal[axis] - eased == self.center[axis];
            let lag = if eased.abs() < ARRIVED || stalled { 0.0 } else { eased };
            if (lag - self.lag[axis] as f32).abs() > LAG_SLACK || lag == 0.0 {
                self.lag[axis] = libm::roundf(lag) as i32;
            }
            let (center, pixel) = (goal[axis] - lag, goal_pixel[axis].saturating_sub(self.lag[axis]));
            // The view only ever steps the way that the camera is going.
            if center > self.center[axis] {
                self.pixel[axis] = self.pixel[axis].max(pixel);
            } else if center < self.center[axis] {
                self.pixel[axis] = self.pixel[axis].min(pixel);
            } else if lag == 0.0 {
                self.pixel[axis] = pixel;
            }
            self.center[axis] = center;
        }
        let (inside, pixel) = (self.clamp(self.center), self.clamp(self.pixel.as_vec2()));
        (self.center, self.pixel) = (inside, floor(pixel));
    }

    /// The part of the world that is in view.
    pub fn view(&self) -> Rect {
        Region::at(self.top_left(), self.viewport.size()).into()
    }

    /// The point of the world that is drawn on this back-buffer pixel, such as the one under the pointer.
    pub fn to_world(&self, pixel: IVec2) -> Vec2 {
        pixel.saturating_sub(self.offset()).as_vec2()
    }

    /// The back-buffer pixel that this point of the world is drawn on.
    pub fn to_screen(&self, point: Vec2) -> IVec2 {
        floor(point).saturating_add(self.offset())
    }

    /// What is added to a world pixel to get its back-buffer pixel.
    pub(crate) fn offset(&self) -> IVec2 {
        self.viewport.position().saturating_sub(self.top_left())
    }

    fn top_left(&self) -> IVec2 {
        self.pixel.saturating_sub(self.viewport.size() / 2)
    }

    fn clamp(&self, center: Vec2) -> Vec2 {
        let Some(bounds) = self.bounds else { return center };
        let before = self.viewport.size() / 2;
        let (least, most) = (bounds.min + before.as_vec2(), bounds.max - (self.viewport.size() - before).as_vec2());
        Vec2::select(least.cmple(most), center.min(most).max(least), (least + most) * 0.5)
    }
}

#[cfg(test)]
mod tests {
    use glam::{ivec2, vec2};

    use super::*;
    use crate::math::direction;

    fn camera(smoothing: f32) -> Camera {
        Camera { smoothing, ..Camera::new(Region::new(10, 20, 101, 60)) }
    }

    #[test]
    fn a_followed_sprite_never_jitters_by_a_pixel() {
        for smoothing in [0.0, 0.5, 0.8, 0.95] {
            for speed in [0.1, 0.37, 1.0, 1.5, 2.3, -0.37, -1.5, -3.7] {
                let mut camera = camera(smoothing);
                let mut sprite = vec2(-40.3, 0.0);
                camera.look_at(sprite);
                let way = if speed > 0.0 { 1 } else { -1 };
                for tick in 0..600 {
                    let (on_screen, view) = (camera.to_screen(sprite).x, camera.top_left().x);
                    sprite.x += speed;
                    camera.follow(sprite);
                    let (drift, scroll) = (camera.to_screen(sprite).x - on_screen, camera.top_left().x - view);
                    // The sprite may pull ahead while the camera gathers speed, but nothing ever steps back.
                    assert!(drift * way >= 0 && scroll * way >= 0, "{smoothing} {speed} {tick}");
                    assert!(drift == 0 || smoothing > 0.0 && tick < 300, "{smoothing} {speed} {tick}");
                }
            }
        }
    }

    #[test]
    fn a_smoothed_camera_arrives_from_every_side() {
        for target in [vec2(7.25, -3.0), vec2(70_000.5, -90_000.0)] {
            for side in (0..360).step_by(45) {
                let mut camera = camera(0.95);
                camera.look_at(target + direction(side as f32) * 200.0);
                (0..300).for_each(|_| camera.follow(target));
                assert_eq!((camera.center(), camera.to_screen(target)), (target, ivec2(60, 50)), "from {side}");
            }
        }
    }

    #[test]
    fn the_view_stops_at_the_bounds_and_centres_smaller_ones() {
        let mut camera = Camera { bounds: Some(Rect::new(0.0, 0.0, 500.0, 20.0)), ..camera(0.5) };
        for (target, left) in [(-50.0, 0.0), (9000.0, 399.0)] {
            (0..100).for_each(|_| camera.follow(vec2(target, 300.0)));
            assert_eq!(camera.view(), Rect::new(left, -20.0, 101.0, 60.0));
        }
    }

    #[test]
    fn a_target_moves_the_camera_only_once_it_leaves_the_dead_zone() {
        let mut camera = Camera { dead_zone: ivec2(8, 8), ..camera(0.0) };
        camera.look_at(Vec2::ZERO);
        camera.follow(vec2(8.0, -11.5));
        assert_eq!(camera.center(), vec2(0.0, -3.5));
        assert_eq!(camera.to_world(camera.to_screen(vec2(-5.0, 9.0))), vec2(-5.0, 9.0));
    }
}
