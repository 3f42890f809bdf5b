use blitpunk_content::Files;
use blitpunk_raster::{Bitmap, Color};
use glam::{ivec2, vec2};

use super::*;

crate::tags!(WATER, BRICK);

/// Tile 0 is plain, 1 is of the class `Water`, 2 has a shape, 3 says it is solid and 4 says it is not.
const TILESET: &str = r#"<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="set.png"/>
    <tile id="1" type="Water"><properties><property name="depth" type="int" value="3"/></properties></tile>
    <tile id="2"><objectgroup><object width="8" height="8"/></objectgroup></tile>
    <tile id="3"><properties><property name="collides" type="bool" value="true"/></properties></tile>
    <tile id="4"><properties><property name="solid" type="bool" value="false"/></properties></tile></tileset>"#;

fn assets(name: &str, text: &str) -> Assets {
    let picture = Bitmap::filled((64, 8), Color::WHITE).to_png().unwrap();
    Assets::new(Files::memory([(name, text.as_bytes().to_vec()), ("set.png", picture)]))
}

fn tmx(width: usize, height: usize, layers: &str) -> String {
    format!(r#"<map width="{width}" height="{height}" tilewidth="8" tileheight="8">{TILESET}{layers}</map>"#)
}

fn map(width: usize, height: usize, layers: &str) -> Tilemap {
    Tilemap::load(&assets("map.tmx", &tmx(width, height, layers)), "map.tmx").unwrap()
}

fn layer(name: &str, ids: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{ids}</data></layer>"#)
}

fn picture(map: &Tilemap, letter: impl Fn(IVec2) -> char) -> String {
    let row = |y| (0..map.cells().width).map(|x| letter(ivec2(x, y))).collect::<String>();
    (0..map.cells().height).map(row).collect::<Vec<_>>().join("/")
}

fn tags(map: &Tilemap) -> String {
    let letters = [(Tags::NONE, '.'), (Tags::SOLID, '#'), (WATER, 'w'), (BRICK, 'b')];
    picture(map, |cell| letters.iter().find(|(tags, _)| *tags == map.tags_at(cell)).map_or('+', |found| found.1))
}

fn tiles(map: &Tilemap) -> String {
    picture(map, |cell| map.tile(0, cell).index().map_or('.', |index| char::from(b'0' + index as u8)))
}

#[test]
fn layer_names_shapes_and_properties_make_cells_solid_by_default() {
    for (name, expected) in [
        ("Ground", "...##."),
        ("wall_shadows", "...##."),
        ("No collision", "...##."),
        ("Walls 2", ".####."),
        ("CollisionLayer", ".####."),
    ] {
        assert_eq!(tags(&map(6, 1, &layer(name, "0,1,2,3,4,5"))), expected, "{name}");
    }
    assert_eq!(tags(&map(1, 1, &format!(r#"<group name="solid">{}</group>"#, layer("rocks", "1")))), "#");
    assert_eq!(tags(&map(1, 1, &layer("far", "3").replace("name", r#"parallaxx="0.5" name"#))), ".");
}

#[test]
fn a_games_tags_replace_the_default_and_a_tiles_replace_its_layers() {
    let walls = map(4, 1, &layer("walls", "0,1,2,4"));
    assert_eq!(tags(&walls.clone().tag("water", WATER)), ".#w#");
    assert_eq!(tags(&walls.clone().tag("Walls", BRICK).tag("Water", WATER)), ".bwb");
    assert_eq!(tags(&walls.clone().tag("collides", BRICK | Tags::SOLID).tag_tiles(0..=1, Tags::NONE)), "...+");
    assert_eq!(walls.tags_at(ivec2(-1, 0)), Tags::NONE);
    assert_eq!(walls.tag_outside(WATER).tags_at(ivec2(i32::MIN, i32::MAX)), WATER);
}

#[test]
fn shapes_in_a_collision_layer_cover_the_cells_whose_middles_they_hold() {
    let mut map = map(
        6,
        3,
        r#"<objectgroup name="Collisions"><object x="-1e30" width="5"/><object x="-100" width="113" height="7"/>
        <object type="pond" x="28" y="4" width="20" height="20"><ellipse/></object>
        <object y="24"><polygon points="0,0 18,0 0,-10"/></object><object x="20" y="4"><point/></object></objectgroup>"#,
    )
    .tag("pond", WATER);
    assert_eq!(tags(&map), "##..../....ww/#...ww");
    map.clear(ivec2(1, 0), Tags::SOLID);
    assert_eq!(tags(&map), "#...../....ww/#...ww");
}

#[test]
fn an_intgrid_is_solid_unless_a_value_is_named_otherwise() {
    let ldtk = r##"{"jsonVersion": "1.5.3", "defaultGridSize": 16, "defs": {"tilesets": [], "layers": [{"uid": 1,
        "intGridValues": [{"value": 1, "identifier": "rock"}, {"value": 2, "identifier": "water"}]}]},
        "levels": [{"identifier": "Cave", "iid": "a", "uid": 2, "pxWid": 32, "pxHei": 8, "layerInstances": [
        {"__identifier": "Ground", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 8, "__cWid": 4, "__cHei": 1,
         "intGridCsv": [0, 1, 2, 3]}]}]}"##;
    let plain = Tilemap::load(&assets("cave.ldtk", ldtk), "cave.ldtk").unwrap();
    assert_eq!((tags(&plain).as_str(), plain.tile_size()), (".###", ivec2(8, 8)));
    let mut map = plain.tag("Water", WATER).tag_value(3, BRICK);
    map.set_value("Ground", ivec2(0, 0), 2).unwrap();
    assert_eq!((tags(&map).as_str(), map.terrain_at(ivec2(0, 0))), ("w#wb", Some("water")));
}

#[test]
fn a_moved_map_and_an_offset_layer_collide_where_they_are_drawn() {
    let mut map = map(3, 1, &layer("walls", "2,0,0").replace("name", r#"offsetx="8" name"#));
    map.position = vec2(-100.0, 0.0);
    let cell = map.cell_at(vec2(-91.5, 7.9));
    assert_eq!((tags(&map).as_str(), cell, map.cell_at(vec2(-100.1, -0.1))), (".#.", ivec2(1, 0), ivec2(-1, -1)));
    assert_eq!(map.cell_rect(cell), Rect::new(-92.0, 0.0, 8.0, 8.0));
    assert_eq!(map.terrain_at(cell), Some("Water"));
    assert_eq!(map.property_at(cell, "depth"), Some(&blitpunk_content::level::Value::Int(3)));
}

#[test]
fn tiles_are_set_filled_flooded_and_shifted_within_the_level() {
    let mut map = map(4, 3, &layer("ground", "0,2,0,0, 0,0,2,0, 2,2,0,0"));
    map.flood("ground", ivec2(0, 0), Tile::new(0)).unwrap();
    map.flood("ground", ivec2(0, 0), Tile::new(0)).unwrap();
    assert_eq!(tiles(&map), "01../001./11..");
    map.fill("ground", Region::new(3, 1, i32::MAX / 2, 99), Tile::new(2)).unwrap();
    map.set_tile("ground", ivec2(-1, 0), Tile::new(3)).unwrap();
    assert_eq!((tiles(&map).as_str(), map.tile("ground", ivec2(-1, 0))), ("01../0012/11.2", Tile::EMPTY));
    map.shift_wrapping("ground", Region::EVERYWHERE, ivec2(-7, 0)).unwrap();
    assert_eq!(tiles(&map), ".01./2001/211.");
    map.shift("ground", Region::new(0, 0, 2, 3), ivec2(0, -1)).unwrap();
    assert_eq!(tiles(&map), "201./2101/..1.");
    assert_eq!(map.set_tile("grund", IVec2::ZERO, Tile::EMPTY).unwrap_err().help(), Some("did you mean `ground`?"));
}

#[test]
fn the_drawn_revision_changes_with_all_that_is_drawn_and_gives_a_number_for_each_state() {
    let start = map(2, 1, &(layer("ground", "1,1") + &layer("walls", "1,1")));
    let changes: [fn(&mut Tilemap); 9] = [
        |_| {},
        |map| map.set_tile("ground", ivec2(0, 0), Tile::new(1)).unwrap(),
        |map| map.set_tile("ground", ivec2(0, 0), Tile::new(2)).unwrap(),
        |map| map.set_tile("ground", ivec2(1, 0), Tile::new(1)).unwrap(),
        |map| map.set_value("ground", ivec2(0, 0), 1).unwrap(),
        |map| map.set_visible("ground", false).unwrap(),
        |map| map.clear(ivec2(0, 0), Tags::SOLID),
        |map| map.position.x += 1.0,
        |map| *map = map.with_level(0).unwrap(),
    ];
    let after = |change: fn(&mut Tilemap)| {
        let mut map = start.clone();
        change(&mut map);
        u64::from(map.drawn_revision())
    };
    assert_eq!(std::collections::BTreeSet::from(changes.map(after)).len(), changes.len());
    assert_eq!(after(changes[1]), after(changes[1]));
    assert_eq!(after(|map| map.set_visible("ground", true).unwrap()), after(changes[0]));
    assert_eq!(after(|map| map.set_tile("ground", ivec2(0, 0), Tile::new(0)).unwrap()), after(changes[0]));
}

#[test]
fn the_revision_changes_with_the_tags_and_tells_apart_two_futures_of_a_snapshot() {
    let start = map(2, 1, &(layer("ground", "1,1") + &layer("walls", "1,1")));
    let [mut left, mut right, mut painted] = [0; 3].map(|_| start.clone());
    left.clear(ivec2(0, 0), Tags::SOLID);
    right.clear(ivec2(1, 0), Tags::SOLID);
    painted.set_tile("ground", ivec2(0, 0), Tile::new(1)).unwrap();
    assert_eq!([&start, &left, &right].map(tags), ["##", ".#", "#."]);
    assert_eq!(tiles(&left), "00");
    assert!(start.revision() != left.revision() && left.revision() != right.revision());
    assert_eq!(painted.revision(), start.revision());
    assert_ne!(start.clone().tag("walls", WATER).revision(), start.revision());
}

#[test]
fn a_snapshot_holds_the_edits_and_not_the_map() {
    let assets = assets("map.tmx", &tmx(300, 300, &layer("walls", &"1,".repeat(300 * 300))));
    let mut map = Tilemap::load(&assets, "map.tmx").unwrap().tag("Water", WATER);
    map.set_tile("walls", ivec2(299, 150), Tile::new(1)).unwrap();
    map.set_visible("walls", false).unwrap();
    let stored = serde_json::to_string(&map).unwrap();
    assert!(stored.len() < 500, "{stored}");
    let restored: Tilemap = assets.bind(|| serde_json::from_str(&stored)).unwrap();
    assert_eq!([149, 150].map(|y| restored.tags_at(ivec2(299, y))), [Tags::SOLID, WATER]);
    assert!(!restored.is_visible("walls"));
}

#[test]
fn a_plain_grid_keeps_its_tileset_and_tile_size_through_a_snapshot() {
    let assets = assets("grid.csv", "0,1\n2,-1\n");
    let options = LevelOptions::default().tileset("set.png").tile_size(4);
    let map = Tilemap::load_with(&assets, "grid.csv", options).unwrap().tag_tiles(1..=9, Tags::SOLID);
    let stored = serde_json::to_string(&map).unwrap();
    let restored: Tilemap = assets.bind(|| serde_json::from_str(&stored)).unwrap();
    assert_eq!((tags(&restored).as_str(), restored.bounds()), (".#/#.", Rect::new(0.0, 0.0, 8.0, 8.0)));
}
