//! The languages that a table need not describe.

use super::plural::*;
use super::tag;

pub(super) struct Known {
    pub(super) tag: &'static str,
    english_name: &'static str,
    pub(super) name: &'static str,
    pub(super) plural: Rule,
    pub(super) decimal_sign: char,
}

/// The one that is nearest to this tag.
pub(super) fn by_tag(wanted: &str) -> Option<&'static Known> {
    // Plain `zh` would always be nearest, and its name does not say which script it is.
    let is_chinese = tag::primary(wanted) == "zh" && wanted != "zh";
    let wanted = if is_chinese { format!("zh-{}", tag::script(wanted)?) } else { wanted.to_owned() };
    tag::best(&wanted, &mut KNOWN.iter().map(|known| known.tag)).map(|index| &KNOWN[index])
}

/// The one that has this name, in English or in itself.
pub(super) fn by_name(name: &str) -> Option<&'static Known> {
    let name = Some(name).filter(|name| name.starts_with(char::is_alphabetic))?.to_lowercase();
    KNOWN.iter().find(|known| known.english_name.eq_ignore_ascii_case(&name) || known.name.to_lowercase() == name)
}

const fn known(
    tag: &'static str,
    english: &'static str,
    name: &'static str,
    plural: Rule,
    decimal_sign: char,
) -> Known {
    Known { tag, english_name: english, name, plural, decimal_sign }
}

static KNOWN: &[Known] = &[
    known("af", "Afrikaans", "Afrikaans", one_alone, ','),
    known("ar", "Arabic", "العربية", arabic, '.'),
    known("az", "Azerbaijani", "Azərbaycan", one_alone, ','),
    known("be", "Belarusian", "Беларуская", russian, ','),
    known("bg", "Bulgarian", "Български", one_alone, ','),
    known("bn", "Bengali", "বাংলা", up_to_one, '.'),
    known("bs", "Bosnian", "Bosanski", croatian, ','),
    known("ca", "Catalan", "Català", one_alone, ','),
    known("cs", "Czech", "Čeština", czech, ','),
    known("cy", "Welsh", "Cymraeg", welsh, '.'),
    known("da", "Danish", "Dansk", danish, ','),
    known("de", "German", "Deutsch", one_alone, ','),
    known("el", "Greek", "Ελληνικά", one_alone, ','),
    known("en", "English", "English", one_alone, '.'),
    known("eo", "Esperanto", "Esperanto", one_alone, ','),
    known("es", "Spanish", "Español", one_alone, ','),
    known("es-419", "Latin American Spanish", "Español (Latinoamérica)", one_alone, '.'),
    known("es-MX", "Mexican Spanish", "Español (México)", one_alone, '.'),
    known("et", "Estonian", "Eesti", one_alone, ','),
    known("eu", "Basque", "Euskara", one_alone, ','),
    known("fa", "Persian", "فارسی", up_to_one, '.'),
    known("fi", "Finnish", "Suomi", one_alone, ','),
    known("fil", "Filipino", "Filipino", filipino, '.'),
    known("fr", "French", "Français", below_two, ','),
    known("ga", "Irish", "Gaeilge", irish, '.'),
    known("gl", "Galician", "Galego", one_alone, ','),
    known("he", "Hebrew", "עברית", hebrew, '.'),
    known("hi", "Hindi", "हिन्दी", up_to_one, '.'),
    known("hr", "Croatian", "Hrvatski", croatian, ','),
    known("hu", "Hungarian", "Magyar", one_alone, ','),
    known("hy", "Armenian", "Հայերեն", below_two, ','),
    known("id", "Indonesian", "Bahasa Indonesia", no_plural, ','),
    known("is", "Icelandic", "Íslenska", icelandic, ','),
    known("it", "Italian", "Italiano", one_alone, ','),
    known("ja", "Japanese", "日本語", no_plural, '.'),
    known("ka", "Georgian", "ქართული", one_alone, ','),
    known("kk", "Kazakh", "Қазақша", one_alone, ','),
    known("ko", "Korean", "한국어", no_plural, '.'),
    known("lt", "Lithuanian", "Lietuvių", lithuanian, ','),
    known("lv", "Latvian", "Latviešu", latvian, ','),
    known("mk", "Macedonian", "Македонски", icelandic, ','),
    known("mr", "Marathi", "मराठी", one_alone, '.'),
    known("ms", "Malay", "Bahasa Melayu", no_plural, '.'),
    known("nb", "Norwegian", "Norsk", one_alone, ','),
    known("nl", "Dutch", "Nederlands", one_alone, ','),
    known("pl", "Polish", "Polski", polish, ','),
    known("pt", "Portuguese", "Português", below_two, ','),
    known("pt-BR", "Brazilian Portuguese", "Português (Brasil)", below_two, ','),
    known("pt-PT", "European Portuguese", "Português (Portugal)", one_alone, ','),
    known("ro", "Romanian", "Română", romanian, ','),
    known("ru", "Russian", "Русский", russian, ','),
    known("sk", "Slovak", "Slovenčina", czech, ','),
    known("sl", "Slovenian", "Slovenščina", slovenian, ','),
    known("sq", "Albanian", "Shqip", one_alone, ','),
    known("sr", "Serbian", "Српски", croatian, ','),
    known("sr-Latn", "Latin Serbian", "Srpski", croatian, ','),
    known("sv", "Swedish", "Svenska", one_alone, ','),
    known("sw", "Swahili", "Kiswahili", one_alone, '.'),
    known("ta", "Tamil", "தமிழ்", one_alone, '.'),
    known("te", "Telugu", "తెలుగు", one_alone, '.'),
    known("th", "Thai", "ไทย", no_plural, '.'),
    known("tr", "Turkish", "Türkçe", one_alone, ','),
    known("uk", "Ukrainian", "Українська", russian, ','),
    known("ur", "Urdu", "اردو", one_alone, '.'),
    known("uz", "Uzbek", "Oʻzbekcha", one_alone, ','),
    known("vi", "Vietnamese", "Tiếng Việt", no_plural, ','),
    known("zh", "Chinese", "中文", no_plural, '.'),
    known("zh-Hans", "Simplified Chinese", "简体中文", no_plural, '.'),
    known("zh-Hant", "Traditional Chinese", "繁體中文", no_plural, '.'),
];
