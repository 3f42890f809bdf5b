use std::path::Path;

use blitpunk::Bitmap;
use clap::Parser;

use super::*;

const RED: Color = Color::hex(0xff0000);
const BLUE: Color = Color::hex(0x0000ff);

/// A map of one cell: a red floor under a wall made of `wall`.
fn save(folder: &Path, wall: &str) {
    let map = format!(
        r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>
            <layer name="floor"><data encoding="csv">1</data></layer>
            <layer name="walls"><data encoding="csv">{wall}</data></layer></map>"#
    );
    std::fs::write(folder.join("map.tmx"), map).unwrap();
}

fn open(folder: &Path) -> Runner<Viewer> {
    let tiles = Bitmap::from_fn((16, 8), |at| if at.x < 8 { RED } else { BLUE });
    std::fs::write(folder.join("tiles.png"), tiles.to_png().unwrap()).unwrap();
    save(folder, "2");
    let arguments = crate::Arguments::parse_from(["blitpunk", "view", folder.join("map.tmx").to_str().unwrap()]);
    let Some(crate::Command::View(view)) = arguments.command else { panic!("not `view`") };
    Runner::start(config(view.source), Launch::seed(0)).unwrap()
}

fn middle(viewer: &mut Runner<Viewer>) -> Color {
    viewer.frame().unwrap().get(SIZE / 2)
}

#[test]
fn keys_toggle_layers_and_collision() {
    let folder = tempfile::tempdir().unwrap();
    let mut viewer = open(folder.path());
    assert_eq!(middle(&mut viewer), BLUE);
    viewer.tap(InputFrame::NONE.typing(['c'])).unwrap();
    assert!(middle(&mut viewer).r > 100 && middle(&mut viewer).b > 100);
    viewer.tap(InputFrame::NONE.typing(['c', '2'])).unwrap();
    assert_eq!(middle(&mut viewer), RED);
}

#[test]
fn the_wheel_zooms_about_the_pointer() {
    let folder = tempfile::tempdir().unwrap();
    let (mut viewer, pointer) = (open(folder.path()), vec2(720.0, 30.0));
    let before = viewer.game().camera.to_world(pointer);
    viewer.step(&[InputFrame::NONE.point(pointer).scroll(-2)]).unwrap();
    assert_eq!(viewer.game().camera.zoom, 4.0);
    assert!(viewer.game().camera.to_world(pointer).distance(before) < 1.0);
}

#[test]
fn a_save_is_shown_and_a_broken_one_leaves_the_last_good_level() {
    let folder = tempfile::tempdir().unwrap();
    let mut viewer = open(folder.path());
    save(folder.path(), "2,2");
    viewer.wait(TICKS_BETWEEN_LOOKS).unwrap();
    assert!(viewer.game().fault.as_ref().unwrap().contains("map.tmx:4"));
    assert_eq!(middle(&mut viewer), BLUE);
    save(folder.path(), "0");
    viewer.wait(TICKS_BETWEEN_LOOKS).unwrap();
    assert_eq!((middle(&mut viewer), &viewer.game().fault), (RED, &None));
}
