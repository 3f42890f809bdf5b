use blitpunk::prelude::*;
use blitpunk::{Files, Mixer, Sound};

const RATE: u32 = 44_100;

/// Plays whatever music it is given, with these stems.
#[derive(Clone, Serialize, Deserialize)]
struct Jukebox(Name, Vec<Name>);

impl Game for Jukebox {
    fn start(_: &mut Setup) -> Result<Self> {
        Ok(Jukebox(Name::EMPTY, Vec::new()))
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        tick.music(self.0).tempo(120.0, 4).fade(0);
        self.1.iter().for_each(|&stem| _ = tick.stem(stem).fade(0));
        Ok(())
    }

    fn draw(&self, _: &mut Screen) {}
}

#[test]
#[ignore = "renders five minutes of music"]
fn every_tune_loops_at_an_even_level_and_leaves_room_for_effects() -> Result {
    let files = Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/src"));
    let modules = files.list("").into_iter().filter(|path| path.ends_with(".xm"));
    let (stems, tunes): (Vec<String>, Vec<String>) = modules.partition(|path| path.contains("/stems/"));
    assert!(tunes.len() >= 8 && stems.len() >= 2, "{tunes:?} {stems:?}");
    for tune in tunes {
        let sound: Sound = files.load(&tune)?;
        let seconds = sound.frames(false).count() / sound.rate() as usize;
        assert!((20..=60).contains(&seconds), "{tune} lasts {seconds} s");

        let mixer = Mixer::new();
        let config = Config::new("Jukebox", 8, 8).assets(files.clone());
        let mut runner = Runner::<Jukebox>::start(config, Launch::seed(1))?.heard_through(&mixer);
        let own_stems = stems.iter().filter(|stem| stem.split('/').next() == tune.split('/').next());
        *runner.game_mut() = Jukebox(Name::from(&tune), own_stems.map(Name::from).collect());
        let mut frames = vec![[0.0; 2]; RATE as usize];
        for second in 0..seconds + 3 {
            for tick in frames.chunks_mut(RATE as usize / 60) {
                runner.wait(1)?;
                mixer.render(RATE, tick);
            }
            let samples = frames.as_flattened();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            let level = (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt();
            assert!(peak < 0.7, "{tune} peaks at {peak} after {second} s");
            assert!((0.05..0.16).contains(&level), "{tune} has a level of {level} after {second} s");
        }
    }
    Ok(())
}
