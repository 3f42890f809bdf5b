mod like_ldtk;
mod rules;
mod saving;
mod stamping;
mod terrain;

use blitpunk_content::Files;
use blitpunk_content::level::{LevelOptions, Tile};
use blitpunk_raster::{Bitmap, Color, Region};
use glam::{IVec2, ivec2};

use crate::sim::{Assets, Noise, Random, Tags, Tilemap};

type Sides = [u8; 8];

/// These files, and two pictures of 256 tiles of 4 pixels, each of its own colour.
fn assets(files: &[(&str, &str)]) -> Assets {
    let picture = |blue| Bitmap::from_fn((64, 64), |at| Color::rgb(at.x as u8 * 4, at.y as u8 * 4, blue));
    let pictures = [("set.png", 0), ("other.png", 255)].map(|(name, blue)| (name, picture(blue).to_png().unwrap()));
    Assets::new(Files::memory(files.iter().map(|&(name, text)| (name, text.into())).chain(pictures)))
}

/// A tileset whose first tiles have these sides, of the terrains `A`, `B` and `C`. `A` is pictured by tile 255.
fn tsx(kind: &str, tiles: &[Sides], more: &str) -> String {
    let tile = |(id, sides): (usize, &Sides)| {
        format!(r#"<wangtile tileid="{id}" wangid="{}"/>"#, sides.map(|side| side.to_string()).join(","))
    };
    format!(
        r#"<tileset name="set" tilewidth="4" tileheight="4"><image source="set.png"/>{more}<wangsets>
        <wangset name="Ground" type="{kind}"><wangcolor name="A" tile="255"/><wangcolor name="B" probability="3"/>
        <wangcolor name="C" probability="0"/>{}</wangset></wangsets></tileset>"#,
        tiles.iter().enumerate().map(tile).collect::<String>()
    )
}

/// Every tile with these terrains at every other side, from the side `first`.
fn complete(first: usize, terrains: &[u8]) -> Vec<Sides> {
    let count = terrains.len();
    let tile = |number: usize| {
        std::array::from_fn(
            |side| if side % 2 == first { terrains[number / count.pow(side as u32 / 2) % count] } else { 0 },
        )
    };
    (0..count.pow(4)).map(tile).collect()
}

/// The 47 tiles of one terrain on another.
fn blob(top: u8, ground: u8) -> Vec<Sides> {
    let all = (0..256).map(|bits| std::array::from_fn(|side| if bits >> side & 1 == 1 { top } else { ground }));
    let is_sound = |sides: &Sides| {
        [1, 3, 5, 7].iter().all(|&at| sides[at] != top || [sides[at - 1], sides[(at + 1) % 8]] == [top; 2])
    };
    all.filter(is_sound).collect()
}

fn blank(assets: &Assets, size: (i32, i32)) -> Tilemap {
    Tilemap::blank(assets, "set.tsx", size.into()).unwrap().with_layers(["Floor", "Walls"]).unwrap()
}

/// Walls of the blob `A`.
fn cave(assets: &Assets, side: i32) -> Tilemap {
    let (mut map, noise) = (blank(assets, (side, side)), Noise::new(1).scale(9.0).octaves(2));
    map.fill_terrain("Walls", map.cells(), |cell| (noise.at(cell.as_vec2()) > 0.0).then_some("A")).unwrap();
    map
}

fn cave_assets(more: &[(&str, &str)]) -> Assets {
    let tileset = tsx("mixed", &blob(1, 0), "");
    assets(&[&[("set.tsx", tileset.as_str())], more].concat())
}

fn tiles(map: &Tilemap, layer: &str) -> Vec<Tile> {
    map.cells().cells().map(|cell| map.tile(layer, cell)).collect()
}

fn walls(map: &Tilemap) -> String {
    let row =
        |y| (0..map.cells().width).map(move |x| if map.tags_at(ivec2(x, y)).any(Tags::SOLID) { '#' } else { '.' });
    (0..map.cells().height).map(|y| row(y).collect::<String>()).collect::<Vec<_>>().join("/")
}

fn picture(map: &Tilemap) -> Vec<u32> {
    let mut bitmap = Bitmap::new(map.level().bounds.size());
    map.paint(&mut bitmap, IVec2::ZERO, false);
    bitmap.pixels().to_vec()
}

/// Reading a save picks every tile afresh.
fn saved_and_read(assets: &Assets, map: &Tilemap) -> Tilemap {
    let text = serde_json::to_string(map).unwrap();
    let read: Tilemap = assets.bind(|| serde_json::from_str(&text)).unwrap();
    assert_eq!(serde_json::to_string(&read).unwrap(), text);
    read
}

fn any_cell(random: &mut Random, cells: Region) -> IVec2 {
    ivec2(random.range(cells.x..cells.right()), random.range(cells.y..cells.bottom()))
}

#[test]
fn a_blank_map_takes_its_tiles_from_a_tileset_a_picture_or_a_level() {
    let level = r#"<map width="1" height="1" tilewidth="4" tileheight="4"><tileset source="set.tsx"/>
        <layer name="Walls"><data encoding="csv">1</data></layer><objectgroup><object id="1"/></objectgroup></map>"#;
    let assets =
        cave_assets(&[("level.tmx", level), ("set.tsj", r#"{"tilewidth":4,"tileheight":4,"image":"set.png"}"#)]);
    for pattern in ["set.tsx", "set.tsj", "set.png", "level.tmx"] {
        let map = Tilemap::blank_with(&assets, pattern, ivec2(3, 2), LevelOptions::default().tile_size(4));
        let mut map = map.unwrap().with_layers(["Walls"]).unwrap();
        map.set_tile("Walls", ivec2(2, 1), Tile::new(17)).unwrap();
        let map = saved_and_read(&assets, &map);
        assert_eq!((walls(&map).as_str(), map.objects().count()), (".../..#", 0), "{pattern}");
        assert_eq!(picture(&map)[4 * 12 + 8], 0xff10_1000);
    }
}

#[test]
fn a_size_or_a_pattern_that_makes_no_map_is_an_error() {
    let assets = cave_assets(&[]);
    let error = |pattern, size| Tilemap::blank(&assets, pattern, size).unwrap_err().to_string();
    assert!(error("set.tsx", ivec2(0, 5)).contains("cannot be 0 by 5"));
    assert!(error("set.tsx", IVec2::MAX).contains("up to 67108864 cells"));
    assert!(error("set.png", IVec2::ONE).contains("tile_size"));
    assert!(error("lost.tsx", IVec2::ONE).contains("lost.tsx"));
}

#[test]
fn the_largest_map_costs_only_what_is_in_it() {
    let assets = cave_assets(&[]);
    blank(&assets, (1, 1));
    let used = allocation_counter::measure(|| {
        let mut map = blank(&assets, (8192, 8192));
        map.set_terrain("Walls", ivec2(8191, 8191), "A").unwrap();
        assert_eq!(saved_and_read(&assets, &map).tags_at(ivec2(8191, 8191)), Tags::SOLID);
    });
    assert!(used.bytes_max < 100_000, "{used:?}");
}
