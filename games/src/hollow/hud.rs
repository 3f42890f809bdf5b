//! What is drawn over the rooms.

use blitpunk::prelude::*;

use super::thing::Quest;
use super::{HAS_DASH, HAS_TORCH};
use crate::arcade::palette;

pub(super) const ICONS: &str = "sprites/icons.png";
pub(super) const TEXT: TextStyle = TextStyle::new().color(palette::WHITE).outline(palette::INK);
/// More hearts than this would run into the score.
const MOST_HEARTS: u32 = 20;

pub(super) fn draw(screen: &mut Screen, quest: &Quest) {
    let icon_at = |place: u32, row: f32| vec2(10.0 + place as f32 * 10.0, 10.0 + row * 11.0);
    for heart in 0..quest.hearts().min(MOST_HEARTS) {
        screen.animation(ICONS, if heart < quest.health { "heart" } else { "heart_empty" }, icon_at(heart, 0.0));
    }
    for (place, gift) in (0..).zip([HAS_TORCH, HAS_DASH].into_iter().filter(|&gift| quest.flags.is_on(gift))) {
        screen.animation(ICONS, gift, icon_at(place, 1.0));
    }
    let right = screen.size().x as f32;
    screen.animation(ICONS, "gem", vec2(right - 10.0, 10.0));
    screen.text_with(quest.score, vec2(right - 18.0, 10.0), TEXT.right().middle().color(palette::GOLD));
}

pub(super) fn draw_iris(screen: &mut Screen, hero: Vec2, progress: f32) {
    screen.transition(Transition::iris(hero).color(palette::INK), progress);
}
