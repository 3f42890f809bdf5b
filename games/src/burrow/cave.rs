//! Makes a cave from a seed: hollows from noise, rooms from Tiled, and tunnels that join the rooms.

use blitpunk::prelude::*;
use blitpunk::procgen::Noise;

use super::ORE;
use super::stats::CaveStats;

/// A cave is cut into plots, and each gets one room.
const PLOTS: IVec2 = ivec2(3, 2);
/// Rock is where the noise, from -1 to 1, is higher than this.
const ROCK_LEVEL: f32 = 0.02;
/// The share of rock that has amber in it.
const ORE_SHARE: f32 = 0.025;

pub(super) fn den(tick: &Tick) -> Result<Tilemap> {
    Tilemap::load(tick, "rooms/den.tmx").map(tagged)
}

pub(super) fn generate(seed: u64, stats: &CaveStats, tick: &Tick) -> Result<Tilemap> {
    let mut map = tagged(Tilemap::blank(tick, "rooms/camp.tmx", stats.size)?).with_seed(seed);
    let (noise, soft) = (Noise::new(seed).scale(8.0).octaves(2), diggable(&map));
    let is_rock = |cell: IVec2| !soft.contains(cell) || noise.at(cell.as_vec2()) > ROCK_LEVEL;
    map.fill_terrain("floor", map.cells(), |_| "earth")?;
    map.fill_terrain("rock", map.cells(), |cell| is_rock(cell).then_some("rock"))?;

    let goal = if stats.quota.is_some() { "exit" } else { "lair" };
    let rooms = stamp_rooms(&mut map, goal, &mut Random::new(seed), tick)?;
    for pair in rooms.windows(2) {
        tunnel(&mut map, pair[0], pair[1], &rooms, noise);
    }

    let ore = map.level().tile_of_class("ore").ok_or_else(|| Error::new("cave.tsx has no tile of class `ore`"))?;
    for cell in soft.cells() {
        if noise.white(cell) < ORE_SHARE && map.tags_at(cell).any(Tags::SOLID) {
            map.set_tile("ore", cell, ore)?;
        }
    }
    Ok(map)
}

/// All but the rim of a cave.
pub(super) fn diggable(map: &Tilemap) -> Region {
    Region::at(IVec2::ONE, map.cells().size() - 2)
}

fn tagged(map: Tilemap) -> Tilemap {
    map.tag("rock", Tags::SOLID).tag("ore", ORE).tag_outside(Tags::SOLID)
}

/// The camp is in a corner and the goal in the opposite one. Gives the rooms' cells, plot by plot.
fn stamp_rooms(map: &mut Tilemap, goal: &str, random: &mut Random, tick: &Tick) -> Result<Vec<Region>> {
    let mut others = [Some("shop"), Some("hoard"), Some("hoard"), None];
    random.shuffle(&mut others);
    let mut names: Vec<_> = [Some("camp")].into_iter().chain(others).chain([Some(goal)]).collect();
    if random.chance(0.5) {
        names.reverse();
    }
    if random.chance(0.5) {
        names.rotate_left(PLOTS.x as usize);
    }

    // The margin leaves a way round every room.
    let (plot_size, margin) = (map.cells().size() / PLOTS, 2);
    let mut rooms = Vec::new();
    for (plot, name) in Region::at(IVec2::ZERO, PLOTS).cells().zip(names) {
        let Some(name) = name else { continue };
        let room = Tilemap::load(tick, format!("rooms/{name}.tmx"))?;
        let spare = plot_size - room.cells().size() - 2 * margin;
        if spare.min_element() < 0 {
            return Err(Error::new(format_args!("a cave in stats.xml is too small for the room `{name}`")));
        }
        let within = ivec2(random.range(0..=spare.x), random.range(0..=spare.y));
        rooms.push(map.stamp(&room, plot * plot_size + margin + within)?);
    }
    Ok(rooms)
}

/// Digs the cheapest way between two rooms, two cells wide. It keeps to hollows where it can, and spares the rooms' walls.
fn tunnel(map: &mut Tilemap, from: Region, to: Region, rooms: &[Region], noise: Noise) {
    let soft = diggable(map);
    let is_in_room = |cell| rooms.iter().any(|room| room.contains(cell));
    let effort = |_, cell| match map.tags_at(cell).any(Tags::SOLID) {
        false => Some(1.0),
        true => (!is_in_room(cell)).then(|| 2.0 + 6.0 * noise.white(cell)),
    };
    let way = Nav::open(soft).four_ways().steps(effort).find(from.center().as_ivec2(), to.center().as_ivec2());
    for cell in way.cells().flat_map(|cell| Region::at(cell, ivec2(2, 2)).cells()) {
        if soft.contains(cell) && !is_in_room(cell) {
            map.clear(cell, Tags::SOLID);
        }
    }
}
