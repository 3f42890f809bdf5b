use blitpunk::prelude::*;
use blitpunk_games::{burrow, starfall, tanks};

/// Goes white if a prompt would name Shift for one of the actions that are tapped, or if Enter does not work the menus.
#[derive(Clone, Serialize, Deserialize)]
struct Prompts;

impl Game for Prompts {
    fn start(_: &mut Setup) -> Result<Self> {
        Ok(Prompts)
    }

    fn update(&mut self, _: &mut Tick) -> Result {
        Ok(())
    }

    fn draw(&self, screen: &mut Screen) {
        if !screen.keys(0, Action::CONFIRM).any(|key| key == Key::Enter) {
            screen.clear(Color::WHITE);
        }
        for (player, action) in [(0, tanks::FIRE), (1, tanks::FIRE), (0, starfall::SLOW)] {
            if let Some(Key::LeftShift | Key::RightShift) = screen.key(player, action) {
                screen.clear(Color::WHITE);
            }
        }
    }
}

#[test]
fn enter_confirms_and_no_prompt_names_a_key_that_brings_up_sticky_keys() {
    for config in [tanks::config(), starfall::config(), burrow::config()] {
        let mut runner = Runner::<Prompts>::start(config, Launch::seed(1)).unwrap();
        assert_eq!(runner.frame().unwrap().get((0, 0)), Color::BLACK);
    }
}
