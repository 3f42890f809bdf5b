//! Low-pass, echo and ducking.

use super::*;

#[test]
fn a_low_pass_muffles_its_own_group_by_12_db_an_octave_until_it_is_opened() {
    let mut studio = Studio::new(|tick, _| {
        tick.sustain("low.sfx").group("rain").volume(0.5);
        tick.sustain("high.sfx").group("rain").volume(0.5);
        tick.sustain("tune.sfx").pan(1.0).volume(0.5);
        tick.group_lowpass("rain", if tick.number() < 6 { 600.0 } else { f32::INFINITY }, tick.number().min(6));
    });
    let take = studio.record(6);
    assert_near(take.level(600.0) * 4.0, 0.5_f32.sqrt());
    assert_near(take.level(1500.0) * 4.0, 1.0 / (1.0 + 2.5_f32 * 2.5 * 2.5 * 2.5).sqrt());
    assert!(take.peak(1) > take.peak(0) + 0.05);
    assert!(studio.record(1).level(1500.0) < 0.1);
    studio.record(5);
    assert_near(studio.record(6).level(1500.0) * 4.0, 1.0);
}

#[test]
fn echoes_come_on_the_very_sample_each_a_share_of_the_last() {
    let script: Script = |tick, _| {
        tick.group_echo("effects", 0.2, 0.5);
        _ = (tick.number() == 0).then(|| tick.play("low.sfx"));
    };
    let take = Studio::new(script).record(48);
    assert_near(take.peak(0), 0.5);
    assert!(take.0.iter().zip(&take.0[9600..]).all(|(first, echo)| (first[0] * 0.5 - echo[0]).abs() < 1e-6));
}

#[test]
fn music_makes_way_for_speech_and_comes_back_however_quiet_the_player_has_it() {
    for master in [1.0, 0.1] {
        let mut studio = Studio::new(|tick, _| {
            tick.music("low.sfx").fade(0);
            tick.group_duck("music", "speech", 0.2);
            _ = (6..24).contains(&tick.number()).then(|| tick.sustain("high.sfx").group("speech").volume(0.5));
        });
        studio.mixer.0.set_volumes(Volumes { master, ..Volumes::default() });
        for (skipped, music, speech) in [(0, 0.5, 0.0), (3, 0.1, 0.25), (9, 0.1, 0.0), (30, 0.5, 0.0)] {
            studio.record(skipped);
            let take = studio.record(6);
            assert_near(take.level(600.0) / (master * master), music);
            assert_near(take.level(1500.0) / (master * master), speech);
        }
    }
}

#[test]
fn absurd_filters_at_any_device_rate_give_samples_in_range() {
    let mut studio = Studio::new(|tick, _| {
        let number = [f32::NAN, f32::INFINITY, -1e30, 0.0, 1.0][tick.number() as usize % 5];
        tick.sustain("low.sfx").volume(4.0);
        let beats = tick.number() % 2 * u32::MAX;
        tick.music("high.sfx").tempo(number, beats).on_bar();
        tick.group_lowpass("effects", number * 900.0, 1);
        tick.group_echo("effects", number, number);
        tick.group_duck("effects", "effects", number);
    });
    for rate in [48_000, 8000, 0, 192_000] {
        assert!(studio.record(5).0.as_flattened().iter().all(|sample| sample.abs() < 1.0));
        let mut frames = [[0.0; 2]; 20];
        studio.mixer.render(rate, &mut frames);
        assert!(frames.as_flattened().iter().all(|sample| sample.abs() < 1.0));
    }
}

#[test]
fn too_many_filtered_groups_are_an_error() {
    let error = start(|tick, _| tick.group_echo(format!("room {}", tick.number()), 0.1, 0.5)).wait(20).unwrap_err();
    assert!(error.to_string().contains("16 groups"), "{error}");
}
