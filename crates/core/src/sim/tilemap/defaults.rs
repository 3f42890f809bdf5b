//! What is solid when the game has not said. `None` means that the thing itself does not say either.

use blitpunk_content::level::{Layer, Properties, TileKind, Value};

const PROPERTIES: [&str; 6] = ["solid", "collides", "collide", "collision", "collidable", "blocked"];
/// These count anywhere in a name. "Wall" must be the whole of it, since `wall_shadows` and `wallpaper` stop nothing.
const WORDS: [&str; 4] = ["collision", "collider", "solid", "obstacle"];
const DENIALS: [&str; 3] = ["no", "non", "not"];

pub(super) fn is_solid_layer(layer: &Layer) -> Option<bool> {
    stated(&layer.properties).or((sounds_solid(&layer.name) || sounds_solid(&layer.class)).then_some(true))
}

pub(super) fn is_solid_tile(kind: &TileKind) -> Option<bool> {
    stated(&kind.properties).or((!kind.shapes.is_empty() || names(kind).any(|name| sounds_solid(name))).then_some(true))
}

/// What a tile is called.
pub(super) fn names(kind: &TileKind) -> impl Iterator<Item = &String> {
    std::iter::once(&kind.class).chain(&kind.labels)
}

fn stated(properties: &Properties) -> Option<bool> {
    let mut about_solidity =
        properties.iter().filter(|(name, _)| PROPERTIES.iter().any(|word| word.eq_ignore_ascii_case(name)));
    about_solidity.find_map(|(_, value)| match value {
        Value::Bool(solid) => Some(*solid),
        Value::Int(number) => Some(*number != 0),
        Value::String(text) => blitpunk_content::FromText::from_text(text),
        _ => None,
    })
}

fn sounds_solid(name: &str) -> bool {
    let letters: String =
        name.chars().filter(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase()).collect();
    let affirms =
        |word| letters.split_once(word).is_some_and(|(before, _)| !DENIALS.iter().any(|no| before.ends_with(no)));
    matches!(letters.trim_end_matches("layer"), "wall" | "walls") || WORDS.into_iter().any(affirms)
}
