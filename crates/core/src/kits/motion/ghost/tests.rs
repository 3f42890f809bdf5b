use blitpunk_content::Files;
use blitpunk_raster::{Bitmap, Style};

use super::*;
use crate::sim::Random;

fn tick() -> Tick {
    let picture = Bitmap::new((64, 8)).to_png().unwrap();
    let sheet = br#"<sheet frame="8x8"><animation name="run" frames="0-5" fps="12"/></sheet>"#.to_vec();
    Tick::for_tests(Files::memory([("a.png", picture.clone()), ("a.sheet.xml", sheet), ("b.png", picture)]))
}

fn through_json(ghost: &Ghost) -> Ghost {
    serde_json::from_str(&serde_json::to_string(ghost).unwrap()).unwrap()
}

#[test]
fn a_ghost_shows_every_recorded_pose_in_turn_though_it_is_saved_on_the_way() {
    let (tick, mut random, mut ghost, mut position) = (tick(), Random::new(5), Ghost::default(), Vec2::ZERO);
    let mut poses = Vec::new();
    for number in 0..600 {
        let reach = *random.pick(&[0.0, 2.0, 5.0, 6.0, 300.0, 1e6]).unwrap();
        position += vec2(random.range(-1.0..1.0), random.range(-1.0..1.0)) * reach;
        let flip = Flip { horizontal: random.chance(0.5), vertical: random.chance(0.1), diagonal: random.chance(0.1) };
        let style = Style::new().flip(flip).angle(random.range(0..360) as f32);
        let graphic = match random.range(0..8) {
            0 => Graphic::new("b.png"),
            1 => Graphic::default(),
            _ => Graphic::new("a.png").playing("run").advanced(number),
        };
        ghost.record(position, graphic.styled(style), &tick);
        poses.push((position.floor(), graphic.sheet, graphic.frame(&tick), flip, wrap_angle(style.angle)));
        ghost = if number == 300 { through_json(&ghost) } else { ghost };
    }
    assert_eq!((ghost.ticks(), ghost.position()), (600, None));
    for _ in 0..2 {
        for (number, &pose) in poses.iter().enumerate() {
            ghost = if number == 200 { through_json(&ghost) } else { ghost };
            ghost.update();
            let graphic = ghost.graphic();
            let Style { flip, angle, .. } = graphic.style;
            assert_eq!((ghost.position().unwrap(), graphic.sheet, graphic.frame(&tick), flip, angle), pose);
        }
        (0..3).for_each(|_| ghost.update());
        assert_eq!((ghost.position(), ghost.graphic()), (None, Graphic::default()));
        ghost.restart();
    }
}

#[test]
fn a_minute_of_running_saves_in_under_6_kb_and_allocates_only_at_its_start() {
    let (tick, mut ghost) = (tick(), Ghost::default());
    let mut record = |number: u32| {
        let position = vec2(number as f32 * 1.7, 40.0 * crate::math::sin(number as f32 * 3.0));
        ghost.record(position, Graphic::new("a.png").playing("run").advanced(number), &tick);
    };
    record(0);
    assert_eq!(allocation_counter::measure(|| (1..3600).for_each(&mut record)).count_total, 0);
    assert!(serde_json::to_string(&ghost).unwrap().len() < 6000);
    assert!(allocation_counter::measure(|| drop(ghost.clone())).bytes_total < 200);
}

#[test]
fn absurd_poses_and_damaged_records_do_no_harm() {
    let (tick, mut random, mut ghost) = (tick(), Random::new(1), Ghost::default());
    for number in [f32::NAN, f32::INFINITY, -1e30, 7.0] {
        ghost.record(Vec2::splat(number), Graphic::new("a.png").styled(Style::new().angle(number)), &tick);
        ghost.update();
    }
    assert_eq!(ghost.position(), Some(Vec2::splat(7.0)));
    for _ in 0..200 {
        ghost.track = Rc::new((0..30).map(|_| char::from(random.range::<u32>(20..140) as u8)).collect());
        ghost.restart();
        (0..61).for_each(|_| _ = (ghost.update(), ghost.graphic().frame(&tick)));
        assert_eq!(ghost.position(), None);
    }
}
