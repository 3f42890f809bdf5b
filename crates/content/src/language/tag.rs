//! Language tags, as BCP 47 and the systems spell them: `pt-BR`, `zh-Hant-TW`, `ru_RU.UTF-8`.

/// The parts of a tag, without the encoding or modifier that POSIX adds.
fn parts(tag: &str) -> impl Iterator<Item = &str> {
    tag.split(['.', '@']).next().unwrap_or_default().split(['-', '_'])
}

/// The language alone, by the code that it has today.
pub(super) fn primary(tag: &str) -> &str {
    const RENAMED: [(&str, &str); 4] = [("no", "nb"), ("iw", "he"), ("in", "id"), ("tl", "fil")];
    let first = parts(tag).next().unwrap_or_default();
    RENAMED.iter().find(|(old, _)| old.eq_ignore_ascii_case(first)).map_or(first, |&(_, new)| new)
}

fn region(tag: &str) -> Option<&str> {
    parts(tag).skip(1).find(|part| matches!(part.len(), 2 | 3))
}

/// A system often gives Chinese a region and leaves the script to be understood.
pub(super) fn script(tag: &str) -> Option<&str> {
    let implied = || {
        let is_traditional = ["TW", "HK", "MO"].into_iter().any(|place| is_same(Some(place), region(tag)));
        primary(tag).eq_ignore_ascii_case("zh").then_some(if is_traditional { "Hant" } else { "Hans" })
    };
    parts(tag).skip(1).find(|part| part.len() == 4).or_else(implied)
}

fn is_same(one: Option<&str>, other: Option<&str>) -> bool {
    one.unwrap_or_default().eq_ignore_ascii_case(other.unwrap_or_default())
}

/// The place of the tag of the same language that is nearest: by script, then by region, then the one with no region.
pub(super) fn best(wanted: &str, tags: &mut dyn Iterator<Item = &str>) -> Option<usize> {
    let distance = |tag: &str| {
        let differs = [!is_same(script(tag), script(wanted)), !is_same(region(tag), region(wanted))];
        (differs, region(tag).is_some(), !tag.eq_ignore_ascii_case(wanted))
    };
    let related = tags.enumerate().filter(|(_, tag)| primary(tag).eq_ignore_ascii_case(primary(wanted)));
    related.min_by_key(|&(_, tag)| distance(tag)).map(|(index, _)| index)
}

/// The usual spelling of `text`, if it has the shape of a tag.
pub(super) fn normal(text: &str) -> Option<String> {
    let spell = |(index, part): (usize, &str)| {
        let is_letters = part.bytes().all(|byte| byte.is_ascii_alphabetic());
        match (index, part.len()) {
            (0, 2 | 3) if is_letters => Some(part.to_ascii_lowercase()),
            (1, 4) if is_letters => Some(part[..1].to_ascii_uppercase() + &part[1..].to_ascii_lowercase()),
            (1 | 2, 2) if is_letters => Some(part.to_ascii_uppercase()),
            (1 | 2, 3) if part.bytes().all(|byte| byte.is_ascii_digit()) => Some(part.to_owned()),
            _ => None,
        }
    };
    text.split(['-', '_']).enumerate().map(spell).collect::<Option<Vec<_>>>().map(|parts| parts.join("-"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_systems_language_finds_the_nearest_of_a_games() {
        let tags = ["en", "pt-PT", "pt", "es-MX", "zh-CN", "zh-Hant", "nb"];
        let found = |wanted| best(wanted, &mut tags.into_iter()).map(|index| tags[index]);
        let cases = [("pt-BR", "pt"), ("PT_pt.UTF-8", "pt-PT"), ("es", "es-MX"), ("zh-HK", "zh-Hant"), ("zh", "zh-CN")];
        for (wanted, tag) in cases.into_iter().chain([("no-NO", "nb"), ("zh-Hans-HK", "zh-CN")]) {
            assert_eq!(found(wanted), Some(tag), "{wanted}");
        }
        assert_eq!([found("fr"), found(""), found("enx")], [None; 3]);
    }
}
