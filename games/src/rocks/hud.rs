//! What is drawn over space, and behind the title.

use blitpunk::prelude::*;

use super::SPACE;
use super::thing::Field;
use crate::arcade::palette;

const TEXT: TextStyle = TextStyle::new().color(palette::WHITE).shadow(palette::INK);
/// More lives than this would run into the level's number.
const MOST_ICONS: u32 = 12;

/// `interlude` is how much of the wait for the next level is over.
pub(super) fn draw(screen: &mut Screen, field: &Field, interlude: f32) {
    screen.text_with(format_args!("{:06}", field.score), vec2(8.0, 4.0), TEXT.scale(2).color(palette::GOLD));
    screen.text_with(format_args!("Level {}", field.level), vec2(SPACE.center().x, 7.0), TEXT.centered());
    for life in 0..field.lives.min(MOST_ICONS) {
        screen.animation("sprites/icons.png", "life", vec2(SPACE.max.x - 12.0 - life as f32 * 12.0, 12.0));
    }
    if interlude > 0.0 {
        let banner = TEXT.scale(3).centered().middle().outline(palette::INK).alpha(interlude * 4.0);
        screen.text_with(format_args!("Level {} clear", field.level), SPACE.center() - vec2(0.0, 50.0), banner);
    }
}

pub(super) fn draw_drifting_rocks(screen: &mut Screen) {
    let time = screen.ticks() as f32;
    screen.backdrop("backdrop.png", Backdrop::new(1.0).at(vec2(time * -0.1, 0.0)));
    // Wider than the screen, so that each rock is out of sight when it wraps.
    let lap = SPACE.grown(30.0);
    let mut random = Random::new(3);
    for (sheet, speed) in
        [("sprites/rock_small.png", 0.2), ("sprites/rock_medium.png", 0.3), ("sprites/rock_large.png", 0.4)]
    {
        for spin in ["spin", "spin_ice", "spin"] {
            let position = random.point_in(lap) + math::direction(random.angle()) * speed * time;
            let rock = Graphic::new(sheet).playing(spin).advanced(screen.ticks() + random.range(0..48_u32));
            screen.draw(rock, lap.min + position.rem_euclid(lap.size()));
        }
    }
}
