use blitpunk_content::{Asset, Error, Files, Font, Result, path};
use blitpunk_raster::Color;
use serde::Deserialize;

use crate::sim::{Name, TextStyle};

/// The look of a dialogue box. Its file gives paths from its own folder.
#[derive(Debug)]
pub(crate) struct DialogueTheme(Settings);

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// A nine-slice. With none, the panel of the game's menus.
    pub(crate) panel: Name,
    pub(crate) top: bool,
    pub(crate) width: u16,
    pub(crate) margin: u8,
    pub(crate) padding: u8,
    pub(crate) lines: u8,
    /// Characters a second.
    pub(crate) speed: f32,
    pub(crate) sound: Name,
    /// Whether it shows the key that goes on.
    pub(crate) prompt: bool,
    /// Seconds with no press before options can be chosen.
    pub(crate) choice_delay: f32,
    /// The least height of an option's row.
    pub(crate) choice_height: u8,
    /// Whether lines and options have markup.
    pub(crate) rich: bool,
    pub(crate) speech: TextStyle,
    pub(crate) title: TextStyle,
    speaker: Vec<Speaker>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Speaker {
    id: Name,
    pub(crate) name: Option<Name>,
    pub(crate) portrait: Option<Name>,
    pub(crate) color: Option<Color>,
    pub(crate) pitch: Option<f32>,
}

pub(super) static PLAIN: DialogueTheme = DialogueTheme(Settings::PLAIN);

impl Settings {
    const PLAIN: Settings = Settings {
        panel: Name::EMPTY,
        top: false,
        width: 400,
        margin: 6,
        padding: 7,
        lines: 3,
        speed: 45.0,
        sound: Name::EMPTY,
        prompt: false,
        choice_delay: 0.0,
        choice_height: 0,
        rich: false,
        speech: TextStyle::new().line_gap(1),
        title: TextStyle::new().color(Color::hex(0xffcf57)),
        speaker: Vec::new(),
    };

    pub(crate) fn speaker(&self, id: Name) -> Option<&Speaker> {
        self.speaker.iter().find(|speaker| speaker.id == id)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Settings::PLAIN
    }
}

impl std::ops::Deref for DialogueTheme {
    type Target = Settings;

    fn deref(&self) -> &Settings {
        &self.0
    }
}

impl Asset for DialogueTheme {
    fn load(files: &Files, path: &str) -> Result<Self> {
        let mut settings: Settings = files.data(path)?;
        let size = settings.speech.font_size().max(settings.title.font_size());
        if size > Font::MAX_SIZE {
            let error =
                Error::new(format_args!("a `size` is {size}, and a font is drawn no larger than {}", Font::MAX_SIZE));
            files.warn(|| error.in_file(path));
        }
        let Settings { panel, sound, speech, title, speaker, .. } = &mut settings;
        let portraits = speaker.iter_mut().filter_map(|speaker| speaker.portrait.as_mut());
        let named = [panel, sound, &mut speech.font, &mut title.font].into_iter().chain(portraits);
        let lost = named.filter(|file| **file != Name::EMPTY).filter_map(|file| {
            *file = path::beside(path, file.as_str()).into();
            files.read(file.as_str()).err().map(|error| error.in_file(path))
        });
        Error::all(lost).map(|()| DialogueTheme(settings))
    }
}
