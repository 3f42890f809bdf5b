//! What a game is told of the world outside it, and what it asks of that.

use blitpunk::Date;
use blitpunk::prelude::*;

#[derive(Clone, Debug, PartialEq)]
struct Prize(u32);

#[derive(Clone, Serialize, Deserialize)]
struct Told(String);

impl Game for Told {
    fn start(setup: &mut Setup) -> Result<Self> {
        setup.request(Prize(0));
        Ok(Told(format!("{} {} {:?}", setup.seed(), setup.date(), setup.parameter("skin"))))
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        if tick.pressed(Action::CONFIRM) {
            tick.request(Prize(tick.number()));
            tick.request("another type");
        }
        Ok(())
    }

    fn draw(&self, _: &mut Screen) {}
}

fn config() -> Config {
    Config::new("Told", 8, 8).parameter("skin", "").on_request(|_: &Prize| panic!("a runner carries nothing out"))
}

#[test]
fn a_test_is_told_nothing_of_the_machine_that_runs_it() {
    assert_eq!(Runner::<Told>::start(config(), Launch::seed(3)).unwrap().game().0, "3 1970-01-01 None");
}

#[test]
fn a_replay_holds_the_date_and_the_parameters() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let launch = Launch::seed(7).date(Date::numbered(19_782)).parameter("skin", "\"red\"\n");
    Runner::<Told>::start(config(), launch).unwrap().recording(file.path()).unwrap().wait(60).unwrap();
    let replay = Replay::open(file.path().to_str().unwrap()).unwrap();
    let replayed = Runner::<Told>::replay(config(), replay).unwrap().verified().unwrap();
    assert_eq!(replayed.game().0, r#"7 2024-02-29 Some("\"red\"\n")"#);
}

#[test]
fn a_test_takes_each_request_once_by_its_type() {
    let mut runner = Runner::<Told>::start(config(), Launch::seed(1)).unwrap().self_checking();
    runner.wait(5).and(runner.tap(Action::CONFIRM)).and(runner.wait(5)).unwrap();
    assert_eq!(runner.take_requests::<Prize>(), [Prize(0), Prize(5)]);
    assert_eq!(runner.take_requests::<Prize>(), []);
    assert_eq!(runner.take_requests::<&str>(), ["another type"]);
}
