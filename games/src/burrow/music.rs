//! One tune in three layers, which follow the danger.

use blitpunk::prelude::*;

use super::BUG;
use super::trip::Trip;
use crate::arcade;

const BEATS_A_MINUTE: f32 = 125.0;
/// How many bugs bring the drums in, and how many the melody.
const SKIRMISH: usize = 5;
const BATTLE: usize = 30;

pub(super) fn play(trip: &Trip, is_in_panel: bool, tick: &mut Tick) {
    let (bugs, is_home) = (trip.world.count(BUG), trip.expedition.depth == 0);
    tick.music(arcade::MUSIC).tempo(BEATS_A_MINUTE, 4);
    tick.stem("stems/drums.xm").volume(f32::from(bugs >= SKIRMISH)).on_bar().fade(0);
    tick.stem("stems/lead.xm").volume(f32::from(bugs >= BATTLE || is_home)).on_bar();
    filter(is_in_panel, !is_home, tick);
}

pub(super) fn filter(is_muffled: bool, echoes: bool, tick: &mut Tick) {
    tick.group_lowpass("music", if is_muffled { 900.0 } else { 20_000.0 }, 20);
    tick.group_echo("effects", 0.16, if echoes { 0.22 } else { 0.0 });
    tick.group_duck("music", "alerts", 0.5);
}
