//! Draws scenes, and the transitions between them.

use blitpunk_raster::{Color, Region, Shape};
use glam::{IVec2, Vec2, ivec2};

use super::Screen;
use crate::kits::interface::{Pattern, Scenes, Transition};
use crate::math::floor;

/// How many diamonds span the longer side.
const DIAMONDS: i32 = 16;

impl Screen {
    /// Draws every scene from the bottom up, and then any transition that is under way.
    pub fn scenes<S>(&mut self, scenes: &Scenes<S>, mut draw: impl FnMut(&mut Screen, &S)) {
        scenes.iter().for_each(|scene| draw(self, scene));
        if let Some((transition, progress)) = scenes.transition() {
            self.transition(transition, progress);
        }
    }

    /// Draws a transition over all that can be seen, for a change that is not one of [`Scenes`], such as a new room.
    /// As `progress` goes from 0.0 to 0.5 it covers the screen, and by 1.0 it has uncovered it.
    pub fn transition(&mut self, transition: Transition, progress: f32) {
        let (area, color) = (self.list.clip(), transition.color);
        let cover = 1.0 - (progress * 2.0 - 1.0).abs();
        if cover >= 1.0 {
            self.list.fill(area, color);
        } else if cover > 0.0 {
            let leaving = progress > 0.5;
            match transition.pattern {
                Pattern::Fade => self.list.fill(area, color.with_alpha(cover * f32::from(color.a) / 255.0)),
                Pattern::Wipe(way) => {
                    let shift = way.signum().as_vec2() * area.size().as_vec2() * (progress * 2.0 - 1.0);
                    self.list.fill(area.moved(floor(shift)), color);
                }
                Pattern::Iris(center) => self.iris(area, center, cover, color),
                Pattern::Diamonds => self.diamonds(area, cover, leaving, color),
            }
        }
    }

    fn iris(&mut self, area: Region, center: Vec2, cover: f32, color: Color) {
        let (near, far) = (area.position().as_vec2(), (area.position() + area.size()).as_vec2());
        let radius = (center - near).max(far - center).length() * (1.0 - cover);
        for y in area.y..area.bottom() {
            let rise = y as f32 + 0.5 - center.y;
            let half = (radius * radius - rise * rise).max(0.0).sqrt();
            let gap = floor(Vec2::new(center.x - half, center.x + half))
                .clamp(IVec2::splat(area.x), IVec2::splat(area.right()));
            self.list.fill(Region::new(area.x, y, gap.x - area.x, 1), color);
            self.list.fill(Region::new(gap.y, y, area.right() - gap.y, 1), color);
        }
    }

    fn diamonds(&mut self, area: Region, cover: f32, leaving: bool, color: Color) {
        let side = (area.size().max_element() / DIAMONDS).max(2);
        let last = area.size() / side + 1;
        for cell in (0..=last.y).flat_map(|row| (0..=last.x).map(move |column| ivec2(column, row))) {
            let along = cell.element_sum() as f32 / last.element_sum() as f32;
            let growth = (cover * 2.0 - if leaving { 1.0 - along } else { along }).min(1.0);
            if growth > 0.0 {
                let (center, radius) = ((area.position() + cell * side).as_vec2(), ((side + 1) as f32 * growth).ceil());
                let corners = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| center + way * radius);
                self.list.fill(Shape::Polygon(&corners), color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use blitpunk_raster::Bitmap;
    use glam::vec2;

    use super::*;
    use crate::sim::Assets;

    const SIZE: IVec2 = ivec2(97, 55);

    fn drawn(transition: Transition, progress: f32) -> Bitmap {
        let (mut screen, mut frame) = (Screen::new(Assets::default(), SIZE, 60), Bitmap::new(SIZE));
        screen.begin(0);
        screen.transition(transition.color(Color::WHITE), progress);
        screen.finish(&mut frame);
        frame
    }

    #[test]
    fn every_transition_covers_more_and_more_of_the_screen_and_then_less_and_less() {
        let full = 255 * SIZE.element_product() as u32;
        let (wipe, iris) = (Transition::wipe(IVec2::NEG_Y), Transition::iris(vec2(10.0, 40.0)));
        for transition in [Transition::fade(), wipe, iris, Transition::diamonds()] {
            let cover = |progress| drawn(transition, progress).pixels().iter().map(|pixel| pixel & 0xff).sum::<u32>();
            for half in [[0.0, 0.15, 0.3, 0.5], [1.0, 0.85, 0.7, 0.5]].map(|half| half.map(cover)) {
                assert!(half.is_sorted_by(|less, more| less < more), "{transition:?}: {half:?}");
                assert_eq!([half[0], half[3]], [0, full], "{transition:?}");
            }
            assert_eq!([f32::NAN, -1.0, 7.0].map(cover), [0; 3]);
        }
    }

    #[test]
    fn a_wipe_leaves_by_the_far_side() {
        let ends = |progress| [0, SIZE.x - 1].map(|x| drawn(Transition::wipe(IVec2::X), progress).get((x, 9)));
        assert_eq!([ends(0.25), ends(0.75)], [[Color::WHITE, Color::BLACK], [Color::BLACK, Color::WHITE]]);
    }
}
