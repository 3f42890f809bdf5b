use blitpunk_raster::Bitmap;

use super::*;
use crate::Files;

fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut reader = Reader::default();
    std::iter::from_fn(|| reader.next(&mut text)).collect()
}

#[test]
fn a_closed_colour_gives_way_to_the_one_around_it() {
    let look = |paint, waves| Token::Look(Look { paint, waves, shakes: false });
    let (accent, blue) = (Some(Paint::Accent), Some(Paint::Fixed(Color::BLUE)));
    assert_eq!(
        tokens("[color=accent][wave][color=#0000ff]a[/color][/color][/wave]"),
        [
            look(accent, false),
            look(accent, true),
            look(blue, true),
            Token::Text("a"),
            look(accent, true),
            look(None, true),
            look(None, false)
        ]
    );
}

#[test]
fn what_is_no_tag_is_kept_letter_for_letter() {
    let deep = "[color=red]".repeat(DEEPEST);
    for text in
        ["[", "]", "[]", "a[é", "[wave\n]", "[/wave]", "[pause=NaN]", "[pause=-1]", "[key=]", "[icon=#a] [a [b]"]
    {
        let shown = |token| if let Token::Text(text) | Token::Unread(text) = token { text } else { "?" };
        assert_eq!(tokens(text).into_iter().map(shown).collect::<String>(), text);
    }
    assert_eq!(tokens(&format!("{deep}[color=red]")).last(), Some(&Token::Unread("[color=red]")));
    assert_eq!(tokens("[[wave]"), [Token::Text("["), Token::Text("wave]")]);
}

#[test]
fn each_fault_is_told_at_its_tag() {
    let sheet = br#"<sheet frame="4x4"><animation name="coin" frames="0-1"/></sheet>"#.to_vec();
    let files = Files::memory([("a.png", Bitmap::new((8, 4)).to_png().unwrap()), ("a.sheet.xml", sheet)]);
    let cases = [
        ("[colour=red]", "did you mean `color`?"),
        ("[wavy]", "did you mean `wave`?"),
        ("[color=gol]", "did you mean `gold`?"),
        ("[color={team}]", "never read as markup"),
        ("[color=red", "has no `]`"),
        ("[/shake]", "not open"),
        ("[wave=2]", "takes no value"),
        ("[pause=0,5]", "from 0 to 60"),
        ("[key=Jump,x]", "needs an action"),
        ("[icon=b.png]", "has no picture"),
        ("[icon=a.png#con]", "did you mean `coin`?"),
        ("[icon=a.png#2]", "names no animation"),
    ];
    for (tag, expected) in cases {
        let found = faults(&format!("é {tag}"), Some(&files));
        assert!(matches!(&found[..], [(3, error)] if error.to_string().contains(expected)), "{tag}: {found:?}");
    }
    let sound =
        "[Enter] [Save] [Pause] [1/2] [x] [[b=c] [wave][icon=a.png#coin][icon=a.png#1][icon=a.png][key=Fire, 1]";
    assert_eq!(faults(sound, Some(&files)).len(), 0);
}
