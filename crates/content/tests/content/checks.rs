//! Telling what a file is, and finding what loading it lets pass.

use blitpunk_content::level::LevelOptions;
use blitpunk_content::{FileKind, Files, Findings, Result};

use crate::support::{assert_fault, edited, fixtures};

pub(crate) fn check(files: &Files, path: &str) -> Result<Findings> {
    files.kind_of(path)?.map_or(Ok(Findings::default()), |kind| files.check(path, kind, &LevelOptions::default()))
}

#[test]
fn every_fixture_is_sound() {
    for path in fixtures().list("") {
        let findings = check(&fixtures(), &path).unwrap();
        assert!(findings.faults.is_empty() && findings.warnings.is_empty(), "{findings:?}");
    }
}

#[test]
fn a_shared_extension_is_told_apart_by_what_the_file_holds() {
    for (path, text, kind) in [
        ("a.xml", "<levels><level><row>01</row></level></levels>", FileKind::Levels),
        ("a.xml", "<table><row name='Ada'/></table>", FileKind::Data),
        ("a.json", "[[0, 1]]", FileKind::Levels),
        ("a.json", "[[0.5, 1]]", FileKind::Data),
        ("a.json", "{\"frames\": [], \"meta\": {}}", FileKind::Sheet),
        ("a.csv", "0;1", FileKind::Levels),
        ("a.csv", "wave,bats\n1,2", FileKind::Data),
    ] {
        assert_eq!(Files::memory([(path, text)]).kind_of(path).unwrap(), Some(kind), "{text}");
    }
}

#[test]
fn a_reference_that_leads_nowhere_is_a_fault_and_a_lost_file_a_warning() {
    let (world, map) = ("ldtk/world.ldtk", "tiled/map.tmx");
    assert_fault(
        &check(&edited(world, "\"exit\"", "\"gone\""), world).unwrap().faults[0],
        world,
        23,
        "`to` of object door",
    );
    assert_fault(
        &check(&edited(map, "value=\"1\"", "value=\"9\""), map).unwrap().faults[0],
        map,
        10,
        "`target` of object 2",
    );
    let files = edited(map, "\"object\" value=\"1\"", "\"file\" value=\"Crate.tx\"");
    assert_fault(&check(&files, map).unwrap().warnings[0], map, 10, "did you mean `tiled/crate.tx`");
}

#[test]
fn every_faulty_layer_of_a_level_is_reported() {
    let files = edited("ogmo2/room.oel", "width=\"8\"", "width=\"4\"");
    assert_eq!(check(&files, "ogmo2/room.oel").unwrap_err().faults().count(), 5);
}
