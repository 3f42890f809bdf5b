//! A seek gives the frames that playing from the start would have come to.

use std::process::Command;

use blitpunk_content::{Files, Sound};

fn load(path: &str) -> Sound {
    Files::folder(env!("CARGO_MANIFEST_DIR")).load(path).unwrap()
}

/// The largest difference in so many frames from each place on, and the most steps that a seek took.
fn worst(sound: &Sound, looping: bool, places: &[usize], frames: usize) -> (u16, usize) {
    let played: Vec<[i16; 2]> = sound.frames(looping).take(places.iter().max().unwrap() + frames).collect();
    let outcomes = places.iter().map(|&place| {
        let mut seek = sound.seek(place as u64, looping);
        let (steps, found) = (1..).find_map(|step| Some((step, seek()?))).unwrap();
        let (found, expected) = (found.take(frames).collect::<Vec<_>>(), played.get(place..).unwrap_or_default());
        assert_eq!(found.len(), expected.len().min(frames), "from {place}");
        let pairs = found.as_flattened().iter().zip(expected.as_flattened());
        (pairs.map(|(one, other)| one.abs_diff(*other)).max().unwrap_or(0), steps)
    });
    outcomes.fold((0, 0), |most, outcome| (most.0.max(outcome.0), most.1.max(outcome.1)))
}

#[test]
fn a_clip_is_found_at_once_with_or_without_a_loop() {
    let clip = load("src/sound/fixtures/short.ogg");
    for looping in [false, true] {
        assert_eq!(worst(&clip, looping, &[0, 1, 5000, 11_024, 11_025, 99_999], 12_000), (0, 1));
    }
    assert_eq!(worst(&clip.with_loop_points(3000..7000), true, &[1, 2999, 3000, 6999, 7000, 99_999], 9000).0, 0);
}

#[test]
fn a_long_vorbis_file_is_found_in_a_few_steps_even_inside_a_long_loop() {
    let long = load("src/sound/fixtures/long.ogg");
    for sound in [long.clone(), long.with_loop_points(10_000..500_000)] {
        let (error, steps) = worst(&sound, true, &[1, 127, 128, 9999, 250_001, 499_000, 528_000, 540_000], 2500);
        assert!(error == 0 && steps < 30, "off by {error} after {steps} steps");
    }
}

#[test]
fn a_module_is_found_after_hours_in_as_few_steps_as_after_seconds() {
    let module = load("src/sound/fixtures/note.xm");
    assert_eq!(worst(&module, true, &[1, 100_000, 200_000, 433_333], 5000).0, 0);
    assert_eq!(worst(&module, false, &[50_000, 400_000], 50_000).0, 0);
    let mut seek = module.seek(10 * 3600 * 44_100, true);
    assert!((0..1000).any(|_| seek().is_some()));
}

#[test]
#[ignore = "renders a minute of music"]
fn a_real_tune_whose_ticks_are_no_whole_number_of_frames_is_found_bit_for_bit() {
    let tune = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/src/rocks/assets")).load("music.xm");
    assert_eq!(worst(&tune.unwrap(), true, &[400_000, 2_345_678], 44_100).0, 0);
}

#[test]
#[ignore = "needs ffmpeg"]
fn long_files_of_every_codec_are_found_in_a_few_steps() {
    let folder = tempfile::tempdir().unwrap();
    // A lossy decoder that starts in the middle may round a little differently.
    for (name, codec, allowed) in
        [("a.flac", "flac", 0), ("a.ogg", "libvorbis", 0), ("a.mp3", "libmp3lame", 1), ("a.opus", "libopus", 2)]
    {
        let source = "aevalsrc='0.4*sin(t*(900+t*200))*lt(mod(t,0.37),0.2)+0.1*random(0)|0.3*sin(t*3000)':d=14";
        let arguments = ["-v", "error", "-f", "lavfi", "-i", source, "-c:a", codec];
        assert!(Command::new("ffmpeg").args(arguments).arg(folder.path().join(name)).status().unwrap().success());
        let sound: Sound = Files::folder(folder.path()).load(name).unwrap();
        let (error, steps) = worst(&sound, true, &[1, 1000, 24_100, 70_001, 333_333, 600_000, 616_000, 700_000], 3000);
        assert!(error <= allowed && steps < 250, "{name} is off by {error} after {steps} steps");
    }
}
