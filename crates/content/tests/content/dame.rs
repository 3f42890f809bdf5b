//! DAME.

use blitpunk_content::Levels;
use blitpunk_content::level::{ObjectId, Shape};
use glam::{Vec2, ivec2, vec2};

use crate::support::{PATTERN, assert_fault, assert_refusals, edited, fixtures, level, tiles, values};

const TEMPLATES: &str = "dame/templates.xml";
const EXPORT: &str = "dame/export/Level_One.xml";
const PROJECT: &str = "dame/game.dam";

#[test]
fn a_template_is_a_level_whose_sprites_and_shapes_count_from_its_corner() {
    let levels: Levels = fixtures().load(TEMPLATES).unwrap();
    let hill = &levels.all()[levels.find("hill").unwrap()];
    assert_eq!((hill.position, hill.bounds.size(), hill.layers[0].offset), (ivec2(100, 20), ivec2(8, 8), Vec2::ZERO));
    assert_eq!((tiles(&hill.layers[0]), values(&hill.layers[0])), (PATTERN.into(), vec![0, 1, 1, 0]));
    let bat = hill.objects().next().unwrap();
    assert_eq!((bat.position, bat.properties.value("spawnAmount").unwrap()), (vec2(2.0, 3.0), Some(3)));
    let sky = hill.object(bat.properties.value("spawnShape").unwrap().unwrap()).unwrap();
    assert_eq!((sky.position, sky.size), (vec2(1.0, 0.0), vec2(6.0, 5.0)));
    assert_eq!(levels.first().objects().count(), 0);
}

#[test]
fn a_project_and_its_export_give_the_same_level() {
    for level in [level(PROJECT), level(EXPORT)] {
        let (ground, bat) = (&level.layers[0], &level.layers[1].objects[0]);
        assert_eq!((level.name.as_str(), level.position, level.bounds.size()), ("One", ivec2(16, 0), ivec2(8, 8)));
        assert_eq!((tiles(ground), values(ground), ground.offset), (PATTERN.into(), vec![0, 0, 1, 0], Vec2::ZERO));
        assert_eq!((bat.class.as_str(), bat.position), ("Bat", vec2(4.0, 2.0)));
        assert_eq!(bat.properties.value("speed").unwrap(), Some(2));
    }
}

#[test]
fn a_link_leads_from_a_sprite_to_a_path() {
    #[derive(serde::Deserialize)]
    struct Link {
        to: ObjectId,
    }
    let level = level(EXPORT);
    let links: Vec<Link> = level.objects().next().unwrap().properties.value("links").unwrap().unwrap();
    assert_eq!(level.object(links[0].to).unwrap().shape, Shape::Polygon(vec![Vec2::ZERO, vec2(4.0, 4.0)]));
}

#[test]
fn each_fault_is_refused_at_its_line() {
    assert_refusals(
        TEMPLATES,
        &[
            ("tx=\"4\" ty=\"4\"", "tx=\"4\" ty=\"8\"", 5, "no tile in column 1, row 2"),
            ("x=\"4\" y=\"0\"", "x=\"104\" y=\"20\"", 4, "outside its template"),
            ("spawnShape=\"sky\"", "spawnShape=\"sea\"", 8, "no shape"),
            ("<sprites layer=\"hill\"", "<sprites layer=\"hil\"", 7, "did you mean `hill`"),
            ("widthInTiles=\"1\"", "widthInTiles=\"2000000000\"", 2, "cannot be"),
        ],
    );
    assert_refusals(EXPORT, &[("ground.csv", "Ground.csv", 3, "Letter case"), ("to=\"1\"", "to=\"5\"", 10, "linkId")]);
    assert_refusals(
        PROJECT,
        &[
            ("4,0", "4,0,0", 13, "3 cells"),
            ("<row>4,0</row>", "", 11, "2 by 1"),
            ("\"A\" idx=\"1\"", "\"A\" idx=\"2\"", 10, "no sprite entry"),
        ],
    );
    let error = edited("dame/export/ground.csv", "4", "6").load::<Levels>(EXPORT).unwrap_err();
    assert_fault(&error, "dame/export/ground.csv", 2, "no tile 6");
}
