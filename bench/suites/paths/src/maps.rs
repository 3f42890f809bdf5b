//! The Moving AI Lab's formats: a `.map` of characters, and a `.map.scen` of problems with their optimal lengths.

use std::path::{Path, PathBuf};
use std::{fs, io};

use blitpunk::math::{IVec2, ivec2};

/// So many of a map's problems are taken, evenly spaced, or all if it has fewer.
const PROBLEMS: usize = 200;

pub struct Map {
    pub name: String,
    pub size: IVec2,
    open: Vec<bool>,
    pub problems: Vec<Problem>,
}

#[derive(Clone, Copy)]
pub struct Problem {
    pub start: IVec2,
    pub goal: IVec2,
    pub length: f64,
}

impl Map {
    pub fn is_open(&self, cell: IVec2) -> bool {
        cell.min_element() >= 0 && cell.cmplt(self.size).all() && self.open[(cell.y * self.size.x + cell.x) as usize]
    }

    /// Whether the cells are neighbours and the step cuts no corner.
    pub fn can_step(&self, from: IVec2, to: IVec2) -> bool {
        let cells = [from, to, ivec2(from.x, to.y), ivec2(to.x, from.y)];
        (to - from).abs().max_element() == 1 && cells.into_iter().all(|cell| self.is_open(cell))
    }
}

/// Every map in `folder` that has problems beside it, in the order of their names.
pub fn read_folder(folder: &Path) -> Result<Vec<Map>, String> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error: io::Error| format!("{}: {error}", folder.display()))?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "map") && path.with_extension("map.scen").exists());
    paths.sort();
    if paths.is_empty() {
        return Err(format!("{}: no NAME.map with a NAME.map.scen beside it", folder.display()));
    }
    paths.iter().map(|path| read_map(path)).collect()
}

fn read_map(path: &Path) -> Result<Map, String> {
    let lines = read_lines(path)?;
    let header = lines.iter().position(|(_, line)| line.eq_ignore_ascii_case("map"));
    let rows = header.map(|header| &lines[header + 1..]).filter(|rows| !rows.is_empty());
    let rows = rows.ok_or_else(|| format!("{}: no rows after a line that says `map`", path.display()))?;
    let width = rows[0].1.len();
    if let Some((number, row)) = rows.iter().find(|(_, row)| row.len() != width) {
        return Err(format!("{}:{number}: a row of {} cells, where the first has {width}", path.display(), row.len()));
    }
    let mut map = Map {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        size: ivec2(width as i32, rows.len() as i32),
        open: rows.iter().flat_map(|(_, row)| row.bytes()).map(|cell| matches!(cell, b'.' | b'G' | b'S')).collect(),
        problems: Vec::new(),
    };
    map.problems = read_problems(&path.with_extension("map.scen"), &map)?;
    Ok(map)
}

fn read_problems(path: &Path, map: &Map) -> Result<Vec<Problem>, String> {
    let mut all = Vec::new();
    for (number, line) in read_lines(path)?.iter().filter(|(_, line)| !line.to_lowercase().starts_with("version")) {
        let fault = |what| format!("{}:{number}: {what}", path.display());
        let problem = parse_problem(line)
            .ok_or_else(|| fault("the line must end in a start's x and y, a goal's, and a length"))?;
        if !(map.is_open(problem.start) && map.is_open(problem.goal)) {
            return Err(fault("the start or the goal is not open ground"));
        }
        all.push(problem);
    }
    if all.is_empty() {
        return Err(format!("{}: no problems", path.display()));
    }
    let count = all.len().min(PROBLEMS);
    Ok((0..count).map(|index| all[index * all.len() / count]).collect())
}

fn parse_problem(line: &str) -> Option<Problem> {
    let [.., start_x, start_y, goal_x, goal_y, length] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let cell = |x: &str, y: &str| Some(ivec2(x.parse().ok()?, y.parse().ok()?));
    Some(Problem { start: cell(start_x, start_y)?, goal: cell(goal_x, goal_y)?, length: length.parse().ok()? })
}

/// The lines that are not blank, with their numbers.
fn read_lines(path: &Path) -> Result<Vec<(usize, String)>, String> {
    let text = fs::read_to_string(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let lines = text.trim_start_matches('\u{feff}').lines().map(|line| line.trim().to_owned());
    Ok((1..).zip(lines).filter(|(_, line)| !line.is_empty()).collect())
}
