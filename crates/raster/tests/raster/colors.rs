//! Colours, and how they combine.

use blitpunk_raster::{Bitmap, Blend, Color, Sprite, Style};
use glam::Vec2;

use crate::pictures::{BLUE, RED, drawn_on};

fn painted(source: Color, target: Color, style: Style) -> Color {
    let sprite = Sprite::new(Bitmap::filled((16, 1), source));
    drawn_on(Bitmap::filled((16, 1), target), |list| list.draw(&sprite, Vec2::ZERO, &style)).get((5, 0))
}

#[test]
fn a_colour_is_read_however_it_is_typed() {
    for text in ["#ff8800", "#FF8800", "ff8800", " #ff8800ff\r\n"] {
        assert_eq!(text.parse(), Ok(Color::hex(0xff8800)), "{text:?}");
    }
    for text in ["", "#", "#f80", "#ff880", "#+f8800", "#gg8800", "#ff8800801", "#ffé800", "orange"] {
        assert!(text.parse::<Color>().is_err(), "{text:?}");
    }
}

#[test]
fn colours_are_text_in_json() {
    let colors = [Color::hex(0x0a0b0c), Color::rgba(1, 2, 3, 4)];
    let json = serde_json::to_string(&colors).unwrap();
    assert_eq!(json, r##"["#0a0b0c","#01020304"]"##);
    assert_eq!(serde_json::from_str::<[Color; 2]>(&json).unwrap(), colors);
    assert!(serde_json::from_str::<Color>(r#""red""#).unwrap_err().to_string().contains("#ff8800"));
}

#[test]
fn lerp_reaches_both_ends_and_no_further() {
    let steps = [f32::NAN, -1.0, 0.0, 0.5, 1.0, 9.0].map(|amount| RED.lerp(BLUE, amount));
    assert_eq!(steps, [RED, RED, RED, Color::hex(0x800080), BLUE, BLUE]);
}

#[test]
fn premultiplying_rounds_to_the_nearest_and_can_be_undone() {
    for (level, alpha) in (0..=255).flat_map(|level| (0..=255).map(move |alpha| (level, alpha))) {
        let pixel = Color::rgba(0, 0, level, alpha).to_pixel();
        assert_eq!(f64::from(pixel & 0xff), (f64::from(level) * f64::from(alpha) / 255.0).round());
        assert_eq!(Color::from_pixel(pixel).to_pixel(), pixel);
    }
}

#[test]
fn each_blend_follows_its_formula() {
    let (source, target) = (Color::rgb(255, 102, 0), Color::rgb(51, 204, 100));
    let blended = |blend| painted(source, target, Style::new().blend(blend));
    assert_eq!(blended(Blend::Normal), source);
    assert_eq!(blended(Blend::Add), Color::rgb(255, 255, 100));
    assert_eq!(blended(Blend::Multiply), Color::rgb(51, 82, 0));
    assert_eq!(blended(Blend::Screen), Color::rgb(255, 224, 100));
    assert_eq!(blended(Blend::Erase), Color::CLEAR);
}

#[test]
fn alpha_weakens_any_blend() {
    let faint = |source, blend| painted(source, Color::rgb(100, 100, 100), Style::new().alpha(0.2).blend(blend));
    assert_eq!(faint(Color::WHITE, Blend::Normal), Color::rgb(131, 131, 131));
    assert_eq!(faint(Color::WHITE, Blend::Add), Color::rgb(151, 151, 151));
    assert_eq!(faint(Color::BLACK, Blend::Multiply), Color::rgb(80, 80, 80));
    assert_eq!(faint(Color::BLACK, Blend::Erase).a, 204);
}

#[test]
fn a_tint_multiplies_and_a_flash_fills_the_outline() {
    let on_nothing = |source, style| painted(source, Color::CLEAR, style);
    assert_eq!(
        on_nothing(Color::rgb(100, 100, 100), Style::new().tint(Color::rgb(255, 51, 0))),
        Color::rgb(100, 20, 0)
    );
    assert_eq!(on_nothing(BLUE, Style::new().flash(RED)), RED);
    assert_eq!(on_nothing(BLUE, Style::new().flash(RED.with_alpha(0.2))), Color::rgb(51, 0, 204));
    assert_eq!(on_nothing(BLUE.with_alpha(0.4), Style::new().flash(RED)), RED.with_alpha(0.4));
    assert_eq!(on_nothing(Color::CLEAR, Style::new().flash(RED)), Color::CLEAR);
}
