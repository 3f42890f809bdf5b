//! Our tiles beside those that LDtk saved in its samples.

use std::collections::BTreeSet;

use serde_json::Value;

use super::*;

fn list(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}

/// Turns off the rules that use noise, and gives their `uid`s.
fn silence(project: &mut Value) -> BTreeSet<i64> {
    fn list(json: &mut Value) -> impl Iterator<Item = &mut Value> {
        json.as_array_mut().into_iter().flatten()
    }
    let groups = list(&mut project["defs"]["layers"]).flat_map(|layer| list(&mut layer["autoRuleGroups"]));
    let noisy = groups.flat_map(|group| list(&mut group["rules"])).filter(|rule| rule["perlinActive"] == true);
    let turn_off = |rule: &mut Value| {
        rule["active"] = false.into();
        rule["uid"].as_i64().unwrap()
    };
    noisy.map(turn_off).collect()
}

/// This reaches the layers that use noise too, which have the samples' only biomes, random offsets and faded tiles.
#[test]
#[ignore = "needs ../shared"]
fn every_cell_that_no_noise_has_touched_gets_the_tiles_that_ldtk_saved_in_their_order() {
    let files = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/levels/ldtk"));
    let all: Vec<_> = files.list("").into_iter().map(|path| (files.read(&path).unwrap().to_vec(), path)).collect();
    let (mut compared, mut faults) = (0, Vec::new());
    // Older versions of LDtk saved these two. They kept tiles that others hide, and drew random offsets in another way.
    let is_dated = |path: &str| ["/aseprite.ldtk", "/ruleRandomOffsets.ldtk"].iter().any(|name| path.ends_with(name));
    for (bytes, path) in all.iter().filter(|(_, path)| path.ends_with(".ldtk") && !is_dated(path)) {
        let mut project: Value = serde_json::from_slice(bytes).unwrap();
        let noisy = silence(&mut project);
        let others = all.iter().filter(|(_, other)| other != path).map(|(bytes, path)| (path, bytes.clone()));
        let assets = Assets::new(Files::memory(others.chain([(path, project.to_string().into_bytes())])));
        let first = Tilemap::load(&assets, path).unwrap();
        for (index, level) in list(&project["levels"]).enumerate() {
            let map = first.with_level(index).unwrap().with_rules().unwrap();
            for json in list(&level["layerInstances"]) {
                let layer = map.layer_index(json["__identifier"].as_str().unwrap()).unwrap();
                let number = |json: &Value| json.as_i64().unwrap();
                let (width, side) = (number(&json["__cWid"]), number(&json["__gridSize"]) as i32);
                let saved = || list(&json["autoLayerTiles"]);
                let touched = saved().filter(|tile| noisy.contains(&number(&tile["d"][0])));
                let touched: BTreeSet<i64> = touched.map(|tile| number(&tile["d"][1])).collect();
                let theirs = saved().filter(|tile| !touched.contains(&number(&tile["d"][1]))).map(|tile| {
                    let [x, y, id, flips] = [&tile["px"][0], &tile["px"][1], &tile["t"], &tile["f"]].map(number);
                    (ivec2(x as i32, y as i32), id, flips, tile["a"].as_f64().unwrap_or(1.0) as f32)
                });
                let mut ours = Vec::new();
                map.each_rule_tile(layer, Region::EVERYWHERE, &mut |cell, tile, offset, opacity| {
                    if !touched.contains(&(i64::from(cell.y) * width + i64::from(cell.x))) {
                        let flips = i64::from(tile.flips_x()) + 2 * i64::from(tile.flips_y());
                        ours.push((cell * side + offset, map.level().tile(tile).unwrap().1.id.into(), flips, opacity));
                    }
                });
                let theirs: Vec<_> = theirs.collect();
                compared += theirs.len();
                if ours != theirs {
                    let (name, counts) = (&json["__identifier"], (ours.len(), theirs.len()));
                    let first = ours.iter().zip(&theirs).find(|(ours, theirs)| ours != theirs);
                    faults.push(format!("{path}, level {index}, {name}: {counts:?} tiles, from {first:?}"));
                }
            }
        }
    }
    assert!(faults.is_empty() && compared > 20_000, "of {compared} tiles:\n{}", faults.join("\n"));
}
