//! `blitpunk info`: what a file of levels or a sprite sheet holds.

mod json;
mod outline;

use blitpunk_content::level::Layer;
use blitpunk_content::{Error, FileKind, Files, Level, Levels, Result, Sheet};

use crate::level_file::LevelFile;

#[derive(clap::Args)]
pub(crate) struct Info {
    #[command(flatten)]
    source: LevelFile,
    /// Print everything, as one JSON object
    #[arg(long)]
    json: bool,
}

/// A level, and the layers of it that were asked for.
type Chosen<'a> = (&'a Level, Vec<&'a Layer>);

impl Info {
    pub(crate) fn run(self) -> Result {
        let (files, file) = (Files::disk(), &self.source.file);
        if files.kind_of(file)? == Some(FileKind::Sheet) {
            let sheet: Sheet = files.load(file)?;
            return if self.json { crate::print(json::sheet(&sheet)) } else { crate::print(outline::sheet(&sheet)) };
        }
        let levels = Levels::load_with(&files, file, &self.source.options())?;
        let chosen = self.choose(&levels)?;
        if self.json { crate::print(json::levels(&levels, &chosen)) } else { crate::print(outline::levels(&chosen)) }
    }

    fn choose<'a>(&self, levels: &'a Levels) -> Result<Vec<Chosen<'a>>> {
        let (all, asked) = (levels.all(), &self.source.layers);
        let shown =
            self.source.level.as_ref().map_or(Ok(all), |name| levels.find(name).map(|index| &all[index..=index]))?;
        let names = || shown.iter().flat_map(|level| &level.layers).map(|layer| &layer.name);
        if let Some(name) = asked.iter().find(|&name| names().all(|other| other != name)) {
            let error = Error::new(format_args!("there is no layer `{name}`"));
            return Err(error.in_file(&self.source.file).suggesting(name, names()));
        }
        let layers = |level: &'a Level| {
            let is_asked =
                |index| asked.is_empty() || level.layer_and_groups(index).any(|layer| asked.contains(&layer.name));
            level.layers.iter().enumerate().filter(|&(index, _)| is_asked(index)).map(|(_, layer)| layer).collect()
        };
        Ok(shown.iter().map(|level| (level, layers(level))).collect())
    }
}

fn tile_count(layer: &Layer) -> usize {
    layer.tiles.as_ref().map_or(0, |tiles| tiles.iter().count()) + layer.loose_tiles.len()
}
