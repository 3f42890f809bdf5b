use super::*;

#[test]
fn a_cave_of_128_by_128_cells_with_three_layers_is_a_few_kilobytes() {
    let assets = cave_assets(&[]);
    let (mut map, mut random) = (cave(&assets, 128).with_layers(["Props"]).unwrap(), Random::new(1));
    map.fill_terrain("Floor", map.cells(), |_| "A").unwrap();
    for _ in 0..300 {
        map.clear(any_cell(&mut random, map.cells()), Tags::SOLID);
        map.set_tile("Props", any_cell(&mut random, map.cells()), Tile::new(random.range(100..108))).unwrap();
    }
    let size = serde_json::to_string_pretty(&map).unwrap().len();
    assert!(size < 4500, "{size}");
    assert_eq!(picture(&saved_and_read(&assets, &map)), picture(&map));
}

#[test]
fn a_save_with_any_number_changed_is_an_error_or_a_map_that_works() {
    let room =
        r#"<map width="1" height="1" tilewidth="4" tileheight="4"><objectgroup><object id="1"/></objectgroup></map>"#;
    let assets = cave_assets(&[("room.tmx", room)]);
    let mut map = cave(&assets, 6);
    map.stamp(&Tilemap::load(&assets, "room.tmx").unwrap(), IVec2::ONE).unwrap();
    let text = serde_json::to_string(&map).unwrap();
    let starts = text.match_indices(['[', ':', ',']).map(|(place, _)| place + 1);
    let mut refused = 0;
    for start in starts.filter(|&start| text.as_bytes()[start].is_ascii_digit()) {
        let end = start + text[start..].find([',', ']', '}']).unwrap();
        for number in ["-1", "3", "2147483647", "-2147483648"] {
            let damaged = format!("{}{number}{}", &text[..start], &text[end..]);
            match assets.bind(|| serde_json::from_str::<Tilemap>(&damaged)) {
                Ok(mut map) => {
                    map.clear(IVec2::ONE, Tags::SOLID);
                    assert_eq!(map.tags_at(IVec2::ONE), Tags::NONE);
                }
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 20);
}

#[test]
fn a_save_follows_a_tileset_that_was_redrawn_and_refuses_one_that_lost_its_terrain() {
    let map = cave(&cave_assets(&[]), 8);
    let reversed: Vec<Sides> = blob(1, 0).into_iter().rev().collect();
    let read = saved_and_read(&assets(&[("set.tsx", &tsx("mixed", &reversed, ""))]), &map);
    assert!(walls(&read) == walls(&map) && tiles(&read, "Walls") != tiles(&map, "Walls"));
    let bare = assets(&[("set.tsx", r#"<tileset tilewidth="4" tileheight="4"><image source="set.png"/></tileset>"#)]);
    let error = bare.bind(|| serde_json::from_str::<Tilemap>(&serde_json::to_string(&map).unwrap())).unwrap_err();
    assert!(error.to_string().contains("a terrain that no tileset has"), "{error}");
}

/// Saves and replays depend on the packing, the digests, the noise and the picking of tiles. None of them may change.
#[test]
fn a_map_is_saved_and_tiled_as_it_was_in_the_first_release_that_could() {
    let set = [[0, 1, 0, 1, 0, 1, 0, 1]].into_iter().chain(complete(1, &[1, 2])).collect::<Vec<_>>();
    let assets = assets(&[("set.tsx", &tsx("corner", &set, ""))]);
    let (mut map, noise) = (blank(&assets, (6, 3)).with_seed(7), Noise::new(7).scale(3.0).octaves(2));
    map.fill_terrain("Floor", map.cells(), |at| if noise.at(at.as_vec2()) > 0.1 { "B" } else { "A" }).unwrap();
    map.set_tile("Walls", IVec2::ONE, Tile::new(99).flipped(true, false, true)).unwrap();
    let indices: Vec<_> =
        tiles(&saved_and_read(&assets, &map), "Floor").iter().filter_map(|tile| tile.index()).collect();
    assert_eq!(serde_json::to_string(&map).unwrap(), include_str!("saved.json").trim());
    assert_eq!(indices, [9, 2, 12, 14, 10, 9, 1, 1, 2, 9, 1, 1, 0, 1, 0, 0, 1, 1]);
}
