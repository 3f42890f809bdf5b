//! Two processes playing one match on the loopback interface.

use std::collections::BTreeMap;
use std::net::{SocketAddr, UdpSocket};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use blitpunk::Random;

use crate::play::{blitpunk_in, release_build, summary};

fn socket() -> UdpSocket {
    UdpSocket::bind("127.0.0.1:0").unwrap()
}

/// Two addresses that nobody is listening on.
fn free_addresses() -> [SocketAddr; 2] {
    [socket(), socket()].map(|socket| socket.local_addr().unwrap())
}

fn start(mut command: Command, player: usize, own: SocketAddr, other: SocketAddr) -> Child {
    let words = format!("--bot --headless --listen {own} --peer {other} --player {player} --record {player}.replay");
    command.args(words.split_whitespace()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(players: [Child; 2]) -> [Output; 2] {
    players.map(|player| player.wait_with_output().unwrap())
}

fn assert_one_state_that_both_replays_reproduce(outputs: &[Output], offline: impl Fn(&str) -> Command) {
    for (player, output) in outputs.iter().enumerate() {
        let replayed = offline(&format!("play tanks --headless --replay {player}.replay")).output().unwrap();
        assert_eq!([summary(output), summary(&replayed)], [(); 2].map(|()| summary(&outputs[0])));
    }
}

#[test]
fn two_processes_print_the_same_state_which_their_replays_reproduce() {
    let (folder, addresses) = (tempfile::tempdir().unwrap(), free_addresses());
    let command = |words: &str| blitpunk_in(folder.path(), words);
    let player = |player: usize| {
        start(command("play tanks --mode versus --ticks 200"), player, addresses[player], addresses[1 - player])
    };
    assert_one_state_that_both_replays_reproduce(&finish([0, 1].map(player)), command);
}

#[test]
fn two_moles_in_two_processes_fight_in_one_cave() {
    let (folder, addresses) = (tempfile::tempdir().unwrap(), free_addresses());
    let player = |player: usize| {
        let command = blitpunk_in(folder.path(), "play burrow --mode coop --seed 3 --ticks 400");
        start(command, player, addresses[player], addresses[1 - player])
    };
    let [first, second] = finish([0, 1].map(player)).map(|output| summary(&output));
    assert_eq!(first, second);
    assert!(first["stats"]["bugs"].as_u64() > Some(0), "{first}");
}

#[test]
fn two_processes_that_ask_for_different_modes_both_say_so() {
    let (folder, addresses) = (tempfile::tempdir().unwrap(), free_addresses());
    let player = |(player, mode): (usize, &str)| {
        let command = blitpunk_in(folder.path(), &format!("play tanks --mode {mode} --ticks 9"));
        start(command, player, addresses[player], addresses[1 - player])
    };
    for output in finish([(0, "versus"), (1, "coop")].map(player)) {
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1) && message.contains("\"versus\"") && message.contains("\"coop\""),
            "{message}"
        );
    }
}

#[test]
fn a_mode_for_one_player_is_refused_and_those_for_a_match_are_named() {
    let ([own, other], folder) = (free_addresses(), tempfile::tempdir().unwrap());
    let output = start(blitpunk_in(folder.path(), "play tanks --mode story --ticks 9"), 0, own, other)
        .wait_with_output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && message.contains("not for a match of 2") && message.contains("party"),
        "{message}"
    );
}

/// Where all of 127.0.0.0/8 is the loopback interface.
#[test]
#[cfg(target_os = "linux")]
fn a_guest_hears_a_host_that_answers_from_another_of_its_addresses() {
    let (folder, [host, guest]) = (tempfile::tempdir().unwrap(), free_addresses());
    let command = |words: &str| blitpunk_in(folder.path(), words);
    let mut hosting =
        command(&format!("play tanks --bot --headless --ticks 60 --record 0.replay --listen 0.0.0.0:{}", host.port()));
    let hosting = hosting.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let calling = start(command("play tanks --ticks 60"), 1, guest, SocketAddr::from(([127, 0, 0, 2], host.port())));
    assert_one_state_that_both_replays_reproduce(&finish([hosting, calling]), command);
}

#[test]
fn three_and_four_processes_play_a_party() {
    for players in [3, 4] {
        let (folder, sockets) = (tempfile::tempdir().unwrap(), Vec::from_iter((0..players).map(|_| socket())));
        let addresses: Vec<_> = sockets.into_iter().map(|socket| socket.local_addr().unwrap()).collect();
        let command = |words: &str| blitpunk_in(folder.path(), words);
        let player = |player: usize| {
            let others: Vec<_> = addresses.iter().filter(|&&other| other != addresses[player]).collect();
            let first: String = others[..players - 2].iter().map(|other| format!(" --peer {other}")).collect();
            start(command(&format!("play tanks --ticks 120{first}")), player, addresses[player], *others[players - 2])
        };
        let started: Vec<_> = (0..players).map(player).collect();
        let outputs: Vec<_> = started.into_iter().map(|player| player.wait_with_output().unwrap()).collect();
        assert_one_state_that_both_replays_reproduce(&outputs, command);
    }
}

/// Carries datagrams between two players until both have ended: 100 ms late, give or take 30, with one in ten lost and
/// a damaged copy of one in five added.
#[expect(clippy::disallowed_methods, reason = "the players are processes that run in real time")]
fn relay(sides: &[UdpSocket; 2], addresses: [SocketAddr; 2], players: &mut [Child; 2]) {
    let (mut random, mut in_flight, mut buffer) = (Random::new(1), BTreeMap::new(), [0; 16_384]);
    sides.iter().for_each(|side| side.set_nonblocking(true).unwrap());
    while players.iter_mut().any(|player| player.try_wait().unwrap().is_none()) {
        for (from, side) in sides.iter().enumerate() {
            while let Ok((length, _)) = side.recv_from(&mut buffer) {
                let mut damaged = buffer[..random.range(1..=length)].to_vec();
                damaged[0] ^= random.range(1..=255_u8);
                for (bytes, chance) in [(buffer[..length].to_vec(), 0.9), (damaged, 0.2)] {
                    let arrival = Instant::now() + Duration::from_micros(random.range(70_000..130_000));
                    in_flight.extend(random.chance(chance).then_some((arrival, (1 - from, bytes))));
                }
            }
        }
        while let Some(due) = in_flight.first_entry().filter(|entry| *entry.key() <= Instant::now()) {
            let (to, bytes) = due.remove();
            _ = sides[to].send_to(&bytes, addresses[to]);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

fn release_in(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(release_build());
    command.current_dir(folder).args(words.split_whitespace());
    command
}

#[test]
#[ignore = "needs the release build, and takes a minute of real time"]
fn a_whole_match_agrees_through_delay_jitter_loss_and_damage() {
    let (folder, sides) = (tempfile::tempdir().unwrap(), [socket(), socket()]);
    let (addresses, command) = (free_addresses(), |words: &str| release_in(folder.path(), words));
    let mut players = [0, 1].map(|player| {
        start(
            command("play tanks --mode versus --ticks 3600"),
            player,
            addresses[player],
            sides[player].local_addr().unwrap(),
        )
    });
    relay(&sides, addresses, &mut players);
    let outputs = finish(players);
    assert_one_state_that_both_replays_reproduce(&outputs, command);
    let reports = outputs.map(|output| String::from_utf8_lossy(&output.stderr).into_owned());
    let rollbacks = |report: &String| report.split("network: ").nth(1)?.split(' ').next()?.parse::<u32>().ok();
    // The peer that falls behind has fewer, and the other more.
    assert!(reports.iter().map(rollbacks).sum::<Option<u32>>() > Some(200), "{reports:?}");
}
