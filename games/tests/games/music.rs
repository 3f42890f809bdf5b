use blitpunk::prelude::*;
use blitpunk::{Files, Mixer, Sound};

const RATE: u32 = 44_100;

/// Plays whatever music it is given.
#[derive(Clone, Serialize, Deserialize)]
struct Jukebox(Name);

impl Game for Jukebox {
    fn start(_: &mut Setup) -> Result<Self> {
        Ok(Jukebox(Name::EMPTY))
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        tick.music(self.0).fade(0);
        Ok(())
    }

    fn draw(&self, _: &mut Screen) {}
}

#[test]
#[ignore = "renders five minutes of music"]
fn every_tune_loops_at_an_even_level_and_leaves_room_for_effects() -> Result {
    let files = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let tunes: Vec<String> = files.list("").into_iter().filter(|path| path.ends_with(".xm")).collect();
    assert!(tunes.len() >= 7, "{tunes:?}");
    for tune in tunes {
        let sound: Sound = files.load(&tune)?;
        let seconds = sound.frames(false).count() / sound.rate() as usize;
        assert!((20..=60).contains(&seconds), "{tune} lasts {seconds} s");

        let mixer = Mixer::new();
        let config = Config::new("Jukebox", 8, 8).assets(files.clone());
        let mut runner = Runner::<Jukebox>::start(config, Launch::seed(1))?.heard_through(&mixer);
        runner.game_mut().0 = Name::from(&tune);
        runner.wait(1)?;
        let mut frames = vec![[0.0; 2]; RATE as usize];
        for second in 0..seconds + 3 {
            mixer.render(RATE, &mut frames);
            let samples = frames.as_flattened();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            let level = (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt();
            assert!(peak < 0.7, "{tune} peaks at {peak} after {second} s");
            assert!((0.05..0.16).contains(&level), "{tune} has a level of {level} after {second} s");
        }
    }
    Ok(())
}
