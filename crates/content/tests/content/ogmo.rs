//! Ogmo 2 and 3.

use blitpunk_content::level::{Picture, Value};
use blitpunk_content::{Files, Levels};
use glam::{bvec2, vec2};

use crate::support::{PATTERN, assert_refusals, contents, fixtures, level, tiles, values};

const TWO: &str = "ogmo2/room.oel";
const THREE: &str = "ogmo3/levels/room2.json";

#[test]
fn every_export_mode_gives_the_same_cells() {
    let (two, three) = (level(TWO), level(THREE));
    for layer in two.layers[..4].iter().chain(&three.layers[..4]) {
        assert_eq!(tiles(layer), PATTERN, "{}", layer.name);
    }
    for name in ["bits", "rectangles"] {
        assert_eq!(values(two.layer(name).unwrap()), [0, 1, 0, 1]);
    }
}

#[test]
fn entities_take_size_origin_types_and_defaults_from_the_project() {
    let (two, three) = (level(TWO), level(THREE));
    let bats = [&two, &three].map(|level| &level.layer("actors").unwrap().objects[0]);
    for bat in bats {
        assert_eq!((bat.top_left(), bat.size, &bat.nodes[..]), (vec2(0.0, 4.0), vec2(8.0, 4.0), &[vec2(0.0, 1.0)][..]));
    }
    assert!(bats[0].properties.iter().eq([("speed", &Value::Float(1.5)), ("asleep", &Value::Bool(true))]));
    assert!(bats[1].properties.iter().eq([("speed", &Value::Float(2.0)), ("mood", &Value::String("cross".into()))]));
    assert_eq!(bats[1].angle, 90.0);
}

#[test]
fn ogmo_3_has_flips_grids_with_short_rows_and_decals() {
    let level = level(THREE);
    let flipped = level.layer("flipped").unwrap().tiles.as_ref().unwrap().iter();
    let flips: Vec<_> = flipped.map(|(_, tile)| [tile.flips_x(), tile.flips_y(), tile.flips_diagonally()]).collect();
    assert_eq!(flips, [[true, false, false], [false, true, false], [false, false, true]]);
    let grid = level.layer("grid").unwrap();
    assert_eq!((values(grid), grid.value_kind(119).unwrap().name.as_str()), (vec![0, 119, 2, 0], "w"));
    let decal = &level.layer("decals").unwrap().objects[0];
    assert_eq!((decal.center(), decal.size), (vec2(4.0, 4.0), vec2(24.0, 8.0)));
    assert!(matches!(decal.picture, Some(Picture::Sprite(_, mirrored)) if mirrored == bvec2(true, false)));
}

#[test]
fn a_project_holds_its_levels_in_counting_order_with_the_ids_they_have_alone() {
    let project: Levels = fixtures().load("ogmo3/game.ogmo").unwrap();
    assert!(project.all().iter().map(|level| &level.name).eq(["room2", "room10"]));
    assert!(project.first().objects().map(|object| object.id).eq(level(THREE).objects().map(|object| object.id)));
    assert_eq!(level("ogmo2/game.oep").name, "room");
}

#[test]
fn a_level_without_its_project_says_where_to_put_it() {
    let files = Files::memory(contents(&fixtures()).into_iter().filter(|(path, _)| !path.ends_with(".oep")));
    let error = files.load::<Levels>(TWO).unwrap_err();
    assert!(error.file() == Some(TWO) && error.help().unwrap().contains(".oep"), "{error}");
}

#[test]
fn each_fault_is_refused_at_its_line() {
    assert_refusals(
        TWO,
        &[
            ("4,-1", "6,-1", 3, "no tile 6"),
            ("4,-1", "4", 3, "1 cells"),
            ("\n4,-1", "", 2, "1 rows"),
            ("x=\"1\" y=\"0\" id", "x=\"2\" y=\"0\" id", 6, "outside"),
            ("\"stones\"", "\"stone\"", 2, "did you mean `stones`"),
            ("width=\"8\" height=\"8\"", "width=\"2000000000\" height=\"2000000000\"", 1, "cannot be"),
        ],
    );
    assert_refusals(
        THREE,
        &[
            ("[-1, 1, 4, -1]", "[-1, 1, 4]", 13, "3 cells"),
            ("[[-1, 1], [4, -1]]", "[[-1, 1], [9, -1]]", 15, "no tile 9"),
            ("\"tiles.png\"", "\"tree.png\"", 7, "no file `tree.png`"),
            ("\"flipped\", \"gridCellWidth\": 4", "\"flipped\", \"gridCellWidth\": 0", 10, "cannot be 0 by 4"),
        ],
    );
}
