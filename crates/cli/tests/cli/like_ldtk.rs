//! `blitpunk render --retile` beside the tiles that LDtk saved.

use std::path::Path;
use std::process::Command;

use blitpunk::Files;
use serde_json::Value;

fn render(file: &Path, arguments: &[&str]) -> Vec<u8> {
    let scratch = tempfile::tempdir().unwrap();
    let picture = scratch.path().join("out.png");
    let mut command = Command::new(env!("CARGO_BIN_EXE_blitpunk"));
    let output = command.arg("render").arg(file).args(arguments).arg("-o").arg(&picture).output().unwrap();
    assert!(output.status.success(), "{}: {output:?}", file.display());
    std::fs::read(picture).unwrap()
}

fn list(json: &Value) -> impl Iterator<Item = &Value> {
    json.as_array().into_iter().flatten()
}

/// Each layer's saved tiles are drawn from the project, and its rules from a copy that has none of those tiles.
#[test]
#[ignore = "needs ../shared"]
fn retiling_gives_the_very_pixels_of_every_sample_layer_whose_rules_use_no_noise() {
    let files = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/levels/ldtk"));
    let (scratch, mut compared) = (tempfile::tempdir().unwrap(), 0);
    for path in files.list("") {
        let copy = scratch.path().join(&path);
        std::fs::create_dir_all(copy.parent().unwrap()).unwrap();
        std::fs::write(copy, files.read(&path).unwrap()).unwrap();
    }
    for path in files.list("").iter().filter(|path| path.ends_with(".ldtk")) {
        let (text, saved) = (files.text(path).unwrap(), scratch.path().join(path));
        let (project, bare): (Value, _) = (serde_json::from_str(text.as_str()).unwrap(), saved.with_extension("json"));
        std::fs::write(&bare, text.as_str().replace("\"autoLayerTiles\"", "\"forgotten\"")).unwrap();
        for layer in list(&project["defs"]["layers"]) {
            let rules: Vec<_> = list(&layer["autoRuleGroups"]).flat_map(|group| list(&group["rules"])).collect();
            if rules.is_empty() || rules.iter().any(|rule| rule["perlinActive"] == true) {
                continue;
            }
            for level in list(&project["levels"]).chain(list(&project["worlds"]).flat_map(|it| list(&it["levels"]))) {
                let [level, layer] = [level, layer].map(|json| json["identifier"].as_str().unwrap());
                let flags = ["--level", level, "--layer", layer, "--retile"];
                assert!(render(&saved, &flags[..4]) == render(&bare, &flags), "{path}: {layer} of {level}");
                compared += 1;
            }
        }
    }
    assert!(compared >= 30, "{compared}");
}
