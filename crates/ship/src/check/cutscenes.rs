//! Tries a script on its map.

use std::cell::LazyCell;

use blitpunk_content::language::Translations;
use blitpunk_content::level::LevelOptions;
use blitpunk_content::{Error, FileKind, Files, Findings, Result, Script, path};
use blitpunk_core::{Assets, Cutscene, Dialogue, Tilemap};

/// Checks a script on the map that it names or else on one of the `others` that are being checked. Failing those, a map
/// beside it may or may not be meant, so what is wrong on that is only a warning.
pub(super) fn check(files: &Files, file: &str, others: &[String], options: &LevelOptions) -> Result<Findings> {
    let beside = files.list_shallow(path::folder(&path::normalize(file)));
    let spreadsheets = others.iter().chain(&beside).filter(|other| ["csv", "tsv"].contains(&&*path::extension(other)));
    let tables =
        LazyCell::new(|| spreadsheets.filter_map(|other| files.load(other).ok()).collect::<Vec<Translations>>());
    let is_translated = |key: &str| tables.iter().any(|table| table.get(key, 0).0 != key);
    let (script, mut findings) = Script::inspect(files, file, &is_translated)?;
    let assets = Assets::new(files.clone());
    let load = |path: &str| Tilemap::load_with(&assets, path, options.clone());
    let folder = path::folder(&path::normalize(file)).to_owned();
    let is_beside = |other: &&String| path::folder(&path::normalize(other)) == folder;
    let best_of = |paths: &mut dyn Iterator<Item = &String>| {
        let levels = paths.filter(|path| matches!(files.kind_of(path), Ok(Some(FileKind::Levels))));
        let fits = |map: &Tilemap| script.ids().any(|(level, _)| map.levels().index_of(level).is_some());
        let verdicts = levels.filter_map(|path| load(path).ok().filter(fits)).map(|map| faults(&script, Some(&map)));
        verdicts.min_by_key(Vec::len)
    };

    let on_open_ground = faults(&script, None);
    let on_map = match script.map() {
        Some(named) if !files.exists(named) => None,
        Some(named) => Some(load(named).map_or_else(|error| vec![error], |map| faults(&script, Some(&map)))),
        None => best_of(&mut others.iter().filter(is_beside)).or_else(|| best_of(&mut others.iter())),
    };
    if on_map.is_none() && script.map().is_none() {
        let guessed = best_of(&mut files.list_shallow(&folder).iter()).unwrap_or_default();
        findings.warnings.extend(guessed.into_iter().filter(|fault| !on_open_ground.contains(fault)));
    }
    findings.faults.extend(on_map.unwrap_or(on_open_ground));
    let theme = script.theme().filter(|theme| files.exists(theme));
    match theme.map(|theme| Dialogue::themed(&assets, theme)) {
        Some(Ok(dialogue)) if dialogue.is_rich() => findings.faults.extend(script.markup_faults()),
        themed => findings.faults.extend(themed.and_then(Result::err)),
    }
    findings.warnings.extend(files.take_warnings());
    Ok(findings)
}

fn faults(script: &Script, map: Option<&Tilemap>) -> Vec<Error> {
    Cutscene::check(script, map).err().iter().flat_map(Error::faults).collect()
}
