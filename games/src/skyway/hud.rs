//! What is drawn behind the islands, over them, and behind the title.

use blitpunk::prelude::*;

use super::thing::Sky;
use crate::arcade::palette;

const TEXT: TextStyle = TextStyle::new().color(palette::WHITE).outline(palette::INK);
const ICONS: &str = "sprites/icons.png";
/// From back to front, with their parallax.
const HORIZON: [(&str, f32); 4] = [
    ("backdrops/sky.png", 0.0),
    ("backdrops/far.png", 0.1),
    ("backdrops/middle.png", 0.25),
    ("backdrops/near.png", 0.5),
];

pub(super) fn draw_horizon(screen: &mut Screen) {
    for (picture, parallax) in HORIZON {
        screen.backdrop(picture, parallax);
    }
}

pub(super) fn draw(screen: &mut Screen, sky: &Sky) {
    let view = screen.view();
    screen.text_with(format_args!("{:06}", sky.score()), vec2(8.0, 4.0), TEXT.scale(2).color(palette::GOLD));
    if sky.multiplier() > 1 {
        screen.animation(ICONS, "star", vec2(12.0, 32.0));
        screen.text_with(format_args!("x{}", sky.multiplier()), vec2(20.0, 32.0), TEXT.middle());
    }
    screen.text_with(format_args!("{} m", sky.distance()), vec2(view.center().x, 7.0), TEXT.centered());
    let slot = |column: u32, y| vec2(view.max.x - 12.0 - column as f32 * 11.0, y);
    for heart in 0..sky.stats.plane.most_hearts {
        screen.animation(ICONS, if heart < sky.hearts { "heart" } else { "heart_empty" }, slot(heart, 12.0));
    }
    for gun in 0..sky.power as u32 {
        screen.animation(ICONS, "power", slot(gun, 24.0));
    }
    if sky.news.is_running() {
        let banner = TEXT.scale(2).centered().alpha((1.0 - sky.news.progress()) * 4.0);
        screen.text_with(format_args!("{} m!", sky.gear * sky.stats.pace.every), vec2(view.center().x, 40.0), banner);
    }
}

pub(super) fn draw_points(screen: &mut Screen, points: u32, life: &Alarm, at: Vec2) {
    screen.text_with(points, at, TEXT.centered().bottom().color(palette::CREAM).alpha((1.0 - life.progress()) * 3.0));
}

pub(super) fn draw_fly_past(screen: &mut Screen) {
    let (time, view) = (screen.ticks() as f32, screen.view());
    screen.through(&Camera::covering(screen.size()).looking_at(view.center() + Vec2::X * time), draw_horizon);
    let lap = view.grown(60.0);
    for (sheet, start, speed) in [
        ("sprites/blimp.png", vec2(470.0, 60.0), -0.2),
        ("sprites/gull.png", vec2(430.0, 150.0), -0.7),
        ("sprites/gull.png", vec2(460.0, 132.0), -0.7),
        ("sprites/ray.png", vec2(120.0, 205.0), -1.1),
    ] {
        let x = lap.min.x + (start.x + time * speed).rem_euclid(lap.size().x);
        screen.animation(sheet, "fly", vec2(x, start.y + math::sin(time * 2.0 + start.x) * 5.0));
    }
    screen.animation(
        "sprites/plane.png",
        "fly",
        vec2(80.0 + math::sin(time) * 14.0, 140.0 + math::sin(time * 1.7) * 20.0),
    );
}
