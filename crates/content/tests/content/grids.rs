//! Rows of numbers.

use blitpunk_content::level::LevelOptions;
use blitpunk_content::{Files, Levels, Result};
use glam::ivec2;

use crate::support::{PATTERN, assert_fault, fixtures, level, tiles};

fn read(path: &str, text: &str) -> Result<Levels> {
    let files = Files::memory([(path, text.into()), ("tiles.png", fixtures().read("tiles.png")?.into_owned())]);
    Levels::load_with(&files, path, &LevelOptions::default().tileset("tiles.png").tile_size(4))
}

#[test]
fn a_grid_reads_the_same_however_it_is_written() {
    for (path, text) in [
        ("a.csv", "-1,1\n4,-1"),
        ("a.csv", "-1, 1,\n4, -1,\n"),
        ("a.csv", "-1,1,\n4,-1\n \n"),
        ("a.csv", "\u{feff};1\r\n\r\n4;\r\n"),
        ("a.csv", "Level 1, the field\n,\n\"\",\"1\"\n4.0,-1"),
        ("a.csv", "-1,1\n,\n4,-1\n,\n"),
        ("a.tsv", "-1\t1\r4\t-1"),
        ("a.json", "[[-1, 1], [4, null]]"),
        ("a.json", "[\".1\", \"4.\"]"),
        ("a.txt", ".1\n4.\n"),
        ("a.txt", " -1  1\n  4 -1"),
        ("a.xml", "<level><row> -1,1 </row><row>4,-1</row></level>"),
    ] {
        let levels = read(path, text).unwrap();
        assert_eq!(
            (tiles(&levels.first().layers[0]), levels.first().bounds.size()),
            (PATTERN.into(), ivec2(8, 8)),
            "{text}"
        );
    }
}

#[test]
fn a_row_of_blank_cells_counts_where_blank_means_empty() {
    assert_eq!(tiles(&read("a.csv", ",\n1,1").unwrap().first().layers[0]), [None, None, Some(1), Some(1)]);
}

#[test]
fn xml_may_name_its_own_tileset_and_any_grid_loads_without_one() {
    let field = level("grids/rows.xml");
    assert_eq!((field.name.as_str(), field.tilesets[0].tiles.len()), ("field", 6));
    assert_eq!(tiles(&level("grids/grid.csv").layers[0]), PATTERN);
}

#[test]
fn each_fault_is_refused_at_its_line() {
    for (path, text, line, words) in [
        ("a.csv", "0,1,2\n0,1", 2, "2 cells"),
        ("a.csv", "0,1\n\n0,1,2", 3, "3 cells"),
        ("a.csv", "0,1\n0,6", 2, "no tile 6"),
        ("a.csv", "0,1\n0,1.5", 2, "not the number of a tile"),
        ("a.json", "[[0],\n[0, 1]]", 2, "2 cells"),
        ("a.xml", "<level><row>01</row>\n<row>0x</row></level>", 2, "\"x\""),
    ] {
        assert_fault(&read(path, text).unwrap_err(), path, line, words);
    }
    assert_eq!(read("a.csv", "").unwrap_err().file(), Some("a.csv"));
}
