use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use blitpunk_core::audio::Mixer;
use blitpunk_core::machine::{Machine, Program};
use blitpunk_net::{Call, Handshake, Match, Transport};
use serde::{Deserialize, Serialize};

use crate::platform::desktop::arguments::Arguments;
use crate::platform::desktop::network::matches::ReplayFile;
use crate::{Action, Config, Date, Files, Game, InputFrame, Random, Replay, Result, Runner, Screen, Setup, Tick};

const TICKS: u32 = 300;
const CLICK_EVERY: u32 = 20;
const CLICK: &str = r#"<sound hold="0.004" decay="0.001"/>"#;

/// Folds every player's input into its state, and clicks by the clock. A `FAULT` makes one build of it differ.
#[derive(Clone, Serialize, Deserialize)]
struct Tally<const FAULT: u32>(u32);

impl<const FAULT: u32> Game for Tally<FAULT> {
    fn start(setup: &mut Setup) -> Result<Self> {
        Ok(Tally(setup.random().range(0..1000)))
    }

    fn update(&mut self, tick: &mut Tick) -> Result {
        for player in 0..4 {
            self.0 = self.0.wrapping_mul(3).wrapping_add(tick.player(player).held(Action::LEFT).into());
        }
        self.0 ^= FAULT * u32::from(tick.number() == 100);
        if tick.number().is_multiple_of(CLICK_EVERY) {
            tick.play("click.sfx");
            tick.request(tick.number());
            tick.request_for(1, format!("{} {:?}", tick.date(), tick.parameter("skin")));
        }
        Ok(())
    }

    fn draw(&self, _: &mut Screen) {}
}

fn config() -> Config {
    Config::new("Tally", 8, 8).players(4).modes(&["calm", "wild"]).assets(Files::memory([("click.sfx", CLICK)]))
}

/// A network in memory. Its time is counted in rounds, each as long as a tick.
struct Ether {
    random: Random,
    round: u32,
    /// By the round in which each arrives: its receiver, its sender and its bytes.
    in_flight: BTreeMap<u32, Vec<(usize, usize, Vec<u8>)>>,
    is_rough: bool,
    adds_junk: bool,
}

/// One machine's end of it, and the player that it takes itself for.
struct Port(Rc<RefCell<Ether>>, usize, usize);

impl Transport for Port {
    fn now(&self) -> Duration {
        Duration::from_secs(1) / 60 * self.0.borrow().round
    }

    fn send(&mut self, bytes: &[u8], to: usize) {
        let to = if to == self.1 { self.2 } else { to };
        let Ether { random, round, in_flight, is_rough, adds_junk } = &mut *self.0.borrow_mut();
        let mut post = |delay: u32, bytes| in_flight.entry(*round + delay).or_default().push((to, self.1, bytes));
        if *adds_junk {
            let mut damaged = bytes.to_vec();
            damaged[random.range(0..bytes.len())] ^= random.range(1..=255_u8);
            post(0, damaged);
            post(0, bytes[..random.range(0..bytes.len())].to_vec());
            post(0, (0..random.range(0..64)).map(|_| random.range(0..=255)).collect());
        }
        if !*is_rough {
            post(0, bytes.to_vec());
        } else if !random.chance(0.1) {
            // 100 ms, give or take enough to reorder them.
            post(random.range(4..=8), bytes.to_vec());
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, Option<usize>)> {
        let ether = &mut *self.0.borrow_mut();
        let (_, from, bytes) = ether.in_flight.range_mut(..=ether.round).find_map(|(_, arrived)| {
            arrived.iter().position(|(to, ..)| *to == self.1).map(|index| arrived.remove(index))
        })?;
        ether.in_flight.retain(|_, arrived| !arrived.is_empty());
        buffer[..bytes.len()].copy_from_slice(&bytes);
        Some((bytes.len(), Some(if from == self.2 { self.1 } else { from })))
    }
}

enum Peer {
    Calling(Box<Handshake>),
    Playing(Box<Match>),
    Ended(Result<Box<Match>>),
}

struct Table {
    ether: Rc<RefCell<Ether>>,
    peers: Vec<Peer>,
    /// What player 0 hears, and how many clicks that has been.
    mixer: Mixer,
    clicks: Cell<u32>,
    folder: tempfile::TempDir,
}

impl Table {
    fn new(players: usize, arrange: impl Fn(usize, &mut Program, &mut Arguments)) -> Self {
        let ether =
            Ether { random: Random::new(1), round: 0, in_flight: BTreeMap::new(), is_rough: false, adds_junk: false };
        let (ether, folder) = (Rc::new(RefCell::new(ether)), tempfile::tempdir().unwrap());
        let seat = |player| {
            let record = Some(folder.path().join(format!("{player}.replay")));
            let mut arguments = Arguments {
                player: Some(player),
                bot: true,
                headless: true,
                ticks: Some(TICKS),
                record,
                ..Arguments::default()
            };
            let mut program = Program::new::<Tally<0>>(config().inner);
            arrange(player, &mut program, &mut arguments);
            let call = Call {
                transport: Box::new(Port(ether.clone(), player, arguments.player.unwrap())),
                waiting: Default::default(),
                options: arguments.options(),
                player: arguments.player.unwrap(),
                players,
                input_delay: None,
                replay: Box::new(ReplayFile::new(arguments)),
            };
            Peer::Calling(Box::new(Handshake::begin(program, call).unwrap()))
        };
        let peers = (0..players).map(seat).collect();
        Table { ether, peers, mixer: Mixer::new(), clicks: Cell::new(0), folder }
    }

    fn round(&mut self) {
        self.ether.borrow_mut().round += 1;
        let step = |(player, peer)| match peer {
            Peer::Calling(mut handshake) => match handshake.poll() {
                Ok(false) => Peer::Calling(handshake),
                Ok(true) => {
                    let mut game = Box::new(handshake.start().unwrap());
                    (player == 0).then(|| game.connect(&self.mixer));
                    Peer::Playing(game)
                }
                Err(error) => Peer::Ended(Err(error)),
            },
            Peer::Playing(mut game) => match game.tick(false, || InputFrame::NONE) {
                Ok(_) if game.is_over() => Peer::Ended(Ok(game)),
                Ok(_) => Peer::Playing(game),
                Err(error) => Peer::Ended(Err(error)),
            },
            ended => ended,
        };
        self.peers = std::mem::take(&mut self.peers).into_iter().enumerate().map(step).collect();
        let mut samples = [[0.0; 2]; 800];
        self.mixer.render(48_000, &mut samples);
        self.clicks.set(self.clicks.get() + u32::from(samples.iter().any(|sample| sample[0].abs() > 0.01)));
    }

    fn play_out(&mut self) -> Vec<Result<Box<Match>>> {
        while !self.peers.iter().all(|peer| matches!(peer, Peer::Ended(_))) {
            assert!(self.ether.borrow().round < 100 * TICKS, "the match does not end");
            self.round();
        }
        self.peers
            .drain(..)
            .filter_map(|peer| if let Peer::Ended(result) = peer { Some(result) } else { None })
            .collect()
    }

    fn errors(&mut self) -> Vec<String> {
        self.play_out().into_iter().map(|result| result.err().unwrap().to_string()).collect()
    }

    fn replay(&self, player: usize) -> Replay {
        Replay::open(self.folder.path().join(format!("{player}.replay")).to_str().unwrap()).unwrap()
    }

    /// Plays it out, checks that all end on one state which their replays reproduce, and gives that.
    fn common_state(&mut self, mut inspect: impl FnMut(usize, &mut Match)) -> u64 {
        let mut states = Vec::new();
        for (player, mut game) in self.play_out().into_iter().map(Result::unwrap).enumerate() {
            inspect(player, &mut game);
            let mut session = game.leave();
            session.finish().unwrap();
            let summary = session.run.summary().unwrap();
            assert_eq!(Runner::<Tally<0>>::replay(config(), self.replay(player)).unwrap().summary().unwrap(), summary);
            assert_eq!(summary.ticks, TICKS);
            states.push(summary.state);
        }
        assert!(states.iter().all(|state| *state == states[0]));
        states[0]
    }
}

#[test]
fn peers_agree_through_delay_reordering_and_loss_and_hear_no_sound_twice() {
    for players in [2, 3, 4] {
        let mut table = Table::new(players, |_, _, arguments| arguments.seed = Some(7));
        table.ether.borrow_mut().is_rough = true;
        let (mut ticks_heard, mut rollbacks) = (0, Vec::new());
        table.common_state(|player, game| {
            rollbacks.push(game.rollbacks());
            ticks_heard += if player == 0 { game.machine().ticks() } else { 0 };
        });
        assert!(rollbacks.iter().all(|&count| count > 15), "{rollbacks:?}");
        assert_eq!(table.clicks.get(), ticks_heard.div_ceil(CLICK_EVERY));
    }
}

#[test]
fn requests_are_carried_out_once_through_rollbacks_and_all_play_on_the_first_players_date() {
    let carried_out: [Arc<Mutex<Vec<String>>>; 2] = Default::default();
    let mut table = Table::new(2, |player, program, arguments| {
        (arguments.bot, arguments.headless) = (player == 0, false);
        arguments.environment.date = Some(Date::numbered(player as u32 + 1));
        let [numbers, dates] = [(); 2].map(|()| carried_out[player].clone());
        program.config.handlers.add(move |tick: &u32| numbers.lock().unwrap().push(tick.to_string()));
        program.config.handlers.add(move |told: &String| dates.lock().unwrap().push(told.clone()));
    });
    table.ether.borrow_mut().is_rough = true;
    table.common_state(|player, game| assert!(player == 0 || game.rollbacks() > 0));
    let each_click = (0..TICKS).step_by(CLICK_EVERY as usize);
    let expected: Vec<_> = each_click.flat_map(|tick| [tick.to_string(), "1970-01-02 None".into()]).collect();
    assert_eq!(carried_out.map(|list| list.lock().unwrap().clone()), [Vec::new(), expected]);
}

#[test]
fn line_ends_and_litter_do_not_keep_peers_apart() {
    let mut table = Table::new(2, |player, program, _| {
        program.config.files = match player {
            0 => Files::memory([("click.sfx", format!("{CLICK}\n"))]),
            _ => Files::memory([
                ("click.sfx", format!("\u{feff}{CLICK}\r\n")),
                ("click.sfx~", String::new()),
                ("art/Thumbs.db", String::new()),
            ]),
        };
    });
    assert!(table.play_out().iter().all(Result::is_ok));
}

#[test]
fn malformed_datagrams_change_nothing() {
    let state = |adds_junk| {
        let mut table = Table::new(2, |player, _, arguments| arguments.seed = (player == 1).then_some(7));
        table.ether.borrow_mut().adds_junk = adds_junk;
        table.common_state(|_, _| {})
    };
    assert_eq!(state(true), state(false));
}

#[test]
fn both_sides_explain_a_mismatch() {
    type Change = fn(&mut blitpunk_core::machine::Config, &mut Arguments);
    let changes: [(Change, &str); 7] = [
        (|config, _| *config = Config::new("Other", 8, 8).players(2).inner, "the game is"),
        (|config, _| config.version = "2".into(), "the version of the game is"),
        (|config, _| config.files = Files::memory([("click.sfx", "<sound/>")]), "`click.sfx` is not the same"),
        (|config, _| config.files = Files::memory([("click.sfx", CLICK), ("notes.txt", "")]), "`notes.txt`"),
        (|_, arguments| arguments.seed = Some(2), "the seed is"),
        (|_, arguments| arguments.mode = Some("wild".into()), "the mode is"),
        (|_, arguments| arguments.player = Some(0), "says it is player 0"),
    ];
    for (change, cause) in changes {
        let mut table = Table::new(2, |player, program, arguments| {
            (arguments.seed, arguments.mode) = (Some(1), Some("calm".into()));
            (player == 1).then(|| change(&mut program.config, arguments));
        });
        assert!(table.errors().iter().all(|error| error.contains(cause)), "{cause}");
    }
}

#[test]
fn a_desync_ends_the_match_and_leaves_both_replays() {
    let mut table =
        Table::new(2, |player, game, _| _ = (player == 1).then(|| *game = Program::new::<Tally<1>>(config().inner)));
    for error in table.errors() {
        assert!(error.contains("differ after tick 120") && error.contains(".replay"), "{error}");
    }
    assert!(Runner::<Tally<0>>::replay(config(), table.replay(0)).is_ok());
    assert!(Runner::<Tally<0>>::replay(config(), table.replay(1)).err().unwrap().message().contains("tick 120"));
}

#[test]
fn a_peer_that_leaves_ends_the_match_with_a_message() {
    let mut table = Table::new(2, |_, _, _| {});
    (0..100).for_each(|_| table.round());
    table.peers.pop();
    assert!(table.errors()[0].contains("player 1 has left"));
}

#[test]
fn each_player_of_a_match_reads_their_own_language() {
    let files = || Files::memory([("click.sfx", CLICK), ("strings.csv", "en,ru\nYes,Да")]);
    let program = || Program::new::<Tally<0>>(config().assets(files()).languages("strings.csv").inner);
    let mut table = Table::new(2, |_, own, _| *own = program());
    let mut ends = Vec::new();
    for (game, language) in table.play_out().into_iter().zip(["en", "ru"]) {
        let mut behind = Machine::start(&program(), &crate::Launch::seed(1).language(language).inner).unwrap();
        let (mut game, mut yes) = (game.unwrap(), String::new());
        game.draw(&mut behind, &mut |screen| yes = screen.translate("Yes").to_string()).unwrap();
        ends.push((yes, game.leave().run.summary().unwrap().state));
    }
    assert_eq!(ends, [("Yes".to_owned(), ends[0].1), ("Да".to_owned(), ends[0].1)]);
}
