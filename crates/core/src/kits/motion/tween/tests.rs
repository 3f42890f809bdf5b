use glam::vec2;

use super::*;

/// The value after each of `ticks` updates, and which updates, from 1, reported completion.
fn play(mut tween: Tween<f32>, ticks: usize) -> (Vec<f32>, Vec<usize>) {
    let frames: Vec<_> = (0..ticks).map(|_| (tween.update(), tween.value())).collect();
    (frames.iter().map(|frame| frame.1).collect(), (1..=ticks).filter(|tick| frames[tick - 1].0).collect())
}

fn values(mut sequence: Sequence<f32>, ticks: usize) -> Vec<f32> {
    (0..ticks).map(|_| (sequence.update(), sequence.value()).1).collect()
}

#[test]
fn a_tween_takes_its_ticks_and_completes_once() {
    assert_eq!(play(Tween::new(0.0, 8.0, 4), 6), (vec![2.0, 4.0, 6.0, 8.0, 8.0, 8.0], vec![4]));
}

#[test]
fn a_tween_of_zero_duration_sets_its_end_value_and_completes_once() {
    let instant = Tween::new(3.0, 7.0, 0);
    for tween in [instant, instant.repeat(5), instant.forever()] {
        assert_eq!(tween.value(), 7.0);
        assert_eq!(play(tween, 3), (vec![7.0; 3], vec![1]));
    }
    assert_eq!(play(instant.delay(2), 3), (vec![3.0, 7.0, 7.0], vec![2]));
}

#[test]
fn only_the_first_play_is_delayed_and_every_play_shows_its_end() {
    let tween = Tween::new(0.0, 2.0, 2).delay(2).repeat(2);
    assert_eq!(play(tween, 7), (vec![0.0, 0.0, 1.0, 2.0, 1.0, 2.0, 2.0], vec![6]));
}

#[test]
fn ping_pong_goes_there_and_back() {
    let tween = Tween::new(0.0, 2.0, 2).ping_pong();
    assert_eq!(play(tween, 5), (vec![1.0, 2.0, 1.0, 0.0, 0.0], vec![4]));
    assert_eq!(play(tween.forever(), 6), (vec![1.0, 2.0, 1.0, 0.0, 1.0, 2.0], vec![]));
}

#[test]
fn an_angle_turns_the_short_way() {
    assert_eq!(play(Tween::angle(350.0, 10.0, 2), 2).0, [0.0, 10.0]);
    assert_eq!(play(Tween::angle(10.0, 350.0, 2), 2).0, [360.0, 350.0]);
}

#[test]
fn vectors_integers_and_colours_have_in_betweens() {
    fn half_way<T: Lerp>(from: T, to: T) -> T {
        let mut tween = Tween::new(from, to, 2);
        tween.update();
        tween.value()
    }
    assert_eq!(half_way(vec2(0.0, 10.0), vec2(4.0, 0.0)), vec2(2.0, 5.0));
    assert_eq!(half_way(i32::MIN, i32::MAX), -1);
    assert_eq!(half_way(Color::rgb(0, 100, 200), Color::rgb(100, 100, 0)), Color::rgb(50, 100, 100));
}

#[test]
fn retargeting_sets_off_from_the_present_value() {
    let mut tween = Tween::at(4.0);
    assert!(!tween.update());
    tween.retarget(8.0, 2);
    tween.update();
    tween.retarget(0.0, 3);
    assert_eq!(play(tween, 3), (vec![4.0, 2.0, 0.0], vec![3]));
}

#[test]
fn finishing_skips_to_the_end_and_restarting_goes_back() {
    let mut tween = Tween::new(0.0, 5.0, 100).delay(7).forever();
    tween.finish();
    assert_eq!((tween.is_finished(), play(tween, 1)), (true, (vec![5.0], vec![])));
    tween.restart();
    assert_eq!((tween.is_finished(), tween.value()), (false, 0.0));
}

#[test]
fn a_sequence_plays_its_steps_in_turn() {
    let sequence = Tween::new(0.0, 2.0, 2).then(Tween::new(10.0, 20.0, 2).delay(1)).then(Tween::new(20.0, 7.0, 0));
    assert_eq!(values(sequence.clone(), 6), [1.0, 2.0, 10.0, 15.0, 7.0, 7.0]);
    assert_eq!(values(sequence.clone().repeat(2), 7), [1.0, 2.0, 10.0, 15.0, 7.0, 1.0, 2.0]);
    assert_eq!(values(sequence.ping_pong(), 10), [1.0, 2.0, 10.0, 15.0, 7.0, 15.0, 10.0, 2.0, 1.0, 0.0]);
}

#[test]
fn a_sequence_stays_in_a_step_that_plays_for_ever() {
    let sequence = Tween::new(0.0, 1.0, 1).then(Tween::new(1.0, 2.0, 1).ping_pong().forever()).then(Tween::at(9.0));
    assert_eq!(values(sequence, 5), [1.0, 2.0, 1.0, 2.0, 1.0]);
}

#[test]
fn a_sequence_goes_on_the_same_after_a_snapshot() {
    let mut sequence = Tween::new(0.0, 2.0, 9).ease(Ease::BackOut).then(Tween::new(2.0, 5.0, 7)).forever();
    sequence.update();
    let restored = serde_json::from_str(&serde_json::to_string(&sequence).unwrap()).unwrap();
    assert_eq!(values(restored, 40), values(sequence, 40));
}

#[test]
fn every_easing_runs_from_zero_to_one_without_a_jump() {
    for ease in Ease::all() {
        assert_eq!([-1.0, 0.0, 1.0, 2.0].map(|t| ease.apply(t)), [0.0, 0.0, 1.0, 1.0]);
        let curve: Vec<_> = (0..=2000).map(|step| ease.apply(step as f32 / 2000.0)).collect();
        assert!(curve.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.035), "{ease}");
    }
}

#[test]
fn easings_have_their_usual_shapes() {
    use Ease::*;
    let known = [(QuadIn, 0.0625), (CubicOut, 0.5781), (QuintInOut, 0.0156), (BackIn, -0.0641), (BounceOut, 0.4727)];
    for (ease, at_a_quarter) in known {
        assert!((ease.apply(0.25) - at_a_quarter).abs() < 1e-4, "{ease}");
    }
}

#[test]
fn an_easing_is_read_however_its_name_is_written() {
    for name in ["quad-in-out", "quadInOut", "QUAD_IN_OUT", "easeInOutQuad", "Quad.easeInOut", " in out quad "] {
        assert_eq!(name.parse::<Ease>().unwrap(), Ease::QuadInOut, "{name}");
    }
    assert_eq!("cubeOut".parse::<Ease>().unwrap(), Ease::CubicOut);
    for ease in Ease::all() {
        assert_eq!(format!("{ease:?}").parse::<Ease>().unwrap(), ease);
        assert_eq!(serde_json::from_str::<Ease>(&serde_json::to_string(&ease).unwrap()).unwrap(), ease);
    }
}

#[test]
fn an_unknown_easing_lists_the_known_ones() {
    let message = "wobbly".parse::<Ease>().unwrap_err().to_string();
    assert!(message.contains("`wobbly`") && message.contains("elastic"), "{message}");
}
