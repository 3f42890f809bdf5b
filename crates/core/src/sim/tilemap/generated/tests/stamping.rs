use std::collections::BTreeSet;

use blitpunk_content::level::{ObjectId, Picture};
use glam::vec2;

use super::*;

/// Its tilesets are in another order than the map's, and its walls are plain rock around one empty cell.
const ROOM: &str = r#"<map width="3" height="3" tilewidth="4" tileheight="4">
    <tileset firstgid="1" name="props" tilewidth="4" tileheight="4"><image source="other.png"/></tileset>
    <tileset firstgid="1001" source="set.tsx"/>
    <layer name="Walls"><data encoding="csv">1047,1047,1047,1047,0,0,1047,1047,8</data></layer>
    <layer name="Props"><data encoding="csv">0,0,0,0,2147483651,0,0,0,0</data></layer>
    <objectgroup name="Things">
        <object id="1" type="Lever" x="5" y="6"><properties><property name="opens" type="object" value="2"/></properties></object>
        <object id="2" type="Door" gid="5" x="8" y="8" width="4" height="4"/>
    </objectgroup></map>"#;

fn solid_rock() -> (Assets, Tilemap, Tilemap) {
    let assets = cave_assets(&[("room.tmx", ROOM)]);
    let (mut map, room) = (blank(&assets, (8, 5)), Tilemap::load(&assets, "room.tmx").unwrap());
    map.fill_terrain("Walls", map.cells(), |_| "A").unwrap();
    (assets, map, room)
}

#[test]
fn a_room_carves_its_rectangle_and_its_walls_join_the_terrain() {
    let (assets, mut map, room) = solid_rock();
    let (before, mut by_hand) = (map.clone(), map.clone());
    assert_eq!(map.stamp(&room, ivec2(2, 1)).unwrap(), Region::new(2, 1, 3, 3));
    assert_eq!(walls(&map), "########/########/###..###/########/########");
    assert!(map.revision() != before.revision() && before.objects().count() == 0);
    for cell in [ivec2(3, 2), ivec2(4, 2), ivec2(4, 3)] {
        by_hand.clear(cell, Tags::SOLID);
    }
    by_hand.set_tile("Walls", ivec2(4, 3), Tile::new(256 + 7)).unwrap();
    assert_eq!(tiles(&map, "Walls"), tiles(&by_hand, "Walls"));
    assert_eq!(map.tile("Props", ivec2(3, 2)), Tile::new(256 + 2).flipped(true, false, false));
    map.clear(ivec2(2, 2), Tags::SOLID);
    assert_eq!(walls(&map), "########/########/##...###/########/########");
    assert_eq!(picture(&saved_and_read(&assets, &map)), picture(&map));
}

#[test]
fn each_copy_of_a_room_has_objects_of_its_own_that_refer_to_each_other() {
    let (assets, mut map, room) = solid_rock();
    for corner in [ivec2(0, 0), ivec2(4, 2), ivec2(4, 2), ivec2(50, 0)] {
        map.stamp(&room, corner).unwrap();
    }
    let ids = |map: &Tilemap| map.objects().map(|object| object.id).collect::<BTreeSet<_>>();
    assert_eq!((ids(&map).len(), ids(&saved_and_read(&assets, &map))), (6, ids(&map)));
    assert_eq!(map.level().tilesets.len(), 2);
    let lever = map.objects().nth(2).unwrap();
    let (_, door) = map.levels().object(lever.properties.value::<ObjectId>("opens").unwrap().unwrap()).unwrap();
    assert_eq!((lever.position, door.position), (vec2(21.0, 14.0), vec2(24.0, 16.0)));
    assert!(matches!(door.picture, Some(Picture::Tile(tile)) if tile == Tile::new(256 + 4)));
    assert_eq!(map.with_level(0).unwrap().objects().count(), 0);
}

#[test]
fn a_room_looks_the_same_in_a_map_with_its_edits_and_its_own_rooms() {
    let (assets, mut room, inner) = solid_rock();
    room.stamp(&inner, ivec2(1, 1)).unwrap();
    room.set_tile("Floor", ivec2(3, 2), Tile::new(200)).unwrap();
    let mut map = Tilemap::blank_with(&assets, "other.png", ivec2(8, 5), LevelOptions::default().tile_size(4)).unwrap();
    map.stamp(&room, IVec2::ZERO).unwrap();
    assert_eq!(picture(&saved_and_read(&assets, &map)), picture(&room));
}

#[test]
fn a_room_goes_into_a_map_from_a_file_and_is_cut_at_its_edge() {
    let (assets, _, room) = solid_rock();
    let mut map = room.clone();
    map.clear(IVec2::ZERO, Tags::SOLID);
    assert_eq!(map.stamp(&room, ivec2(-1, 1)).unwrap(), Region::new(0, 1, 2, 2));
    assert_eq!(walls(&saved_and_read(&assets, &map)), ".##/##./..#");
    assert_eq!(walls(&Tilemap::load(&assets, "room.tmx").unwrap()), "###/#../###");
}

#[test]
fn a_room_that_cannot_fit_is_an_error_and_changes_nothing() {
    let wide = ROOM.replacen(r#"tilewidth="4""#, r#"tilewidth="8""#, 1);
    let slanted = ROOM.replacen("<map", r#"<map orientation="isometric""#, 1);
    let assets = cave_assets(&[("room.tmx", ROOM), ("wide.tmx", &wide), ("slanted.tmx", &slanted)]);
    let mut map = cave(&assets, 8);
    let before = serde_json::to_string(&map).unwrap();
    for (file, corner, fault) in [
        ("wide.tmx", IVec2::ZERO, "has cells of"),
        ("slanted.tmx", IVec2::ZERO, "orientation"),
        ("room.tmx", IVec2::MIN, "too far"),
    ] {
        let error = map.stamp(&Tilemap::load(&assets, file).unwrap(), corner).unwrap_err();
        assert!(error.message().contains(fault) && error.file() == Some(file), "{error}");
        assert_eq!(serde_json::to_string(&map).unwrap(), before);
    }
    let fault = (0..20).find_map(|_| map.stamp(&map.clone(), IVec2::ZERO).err());
    assert!(fault.unwrap().message().contains("rooms within rooms"));
}
