//! Three devices play, export, import and erase in any order, with wrong clocks, beside an account
//! of the results that each should have.

use std::collections::BTreeSet;

use marble_game::saves::SaveFile;
use marble_game::screens::share::Form;
use marble_game::screens::statistics::StatisticsIntention::Reset;
use marble_game::screens::transfer::ImportAs;
use marble_game::screens::transfer::TransferIntention::{ConfirmImport, EraseEverything};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::player::*;

const OWNERS: [[&str; 3]; 3] = [["Ann", "Ann", "Ann"], ["Ann", "Ann", "Bob"], ["Ann", "Bob", "Cy"]];

/// Whose a result is, its round's id and its jumps.
type Entry = (String, String, String);

#[derive(Clone, Debug)]
enum Step {
    /// Each number picks a legal jump. There are few, so that two devices often play alike.
    Play(Vec<usize>),
    Undo,
    Export {
        is_backup: bool,
    },
    Import(Index),
    /// The latest backup of another device, so that rounds in progress often travel.
    ImportFrom(usize),
    ResetStatistics,
    EraseEverything,
    MoveClock {
        days: i64,
    },
    Relaunch,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        10 => prop::collection::vec(0..2_usize, 1..14).prop_map(Step::Play),
        1 => Just(Step::Undo),
        4 => any::<bool>().prop_map(|is_backup| Step::Export { is_backup }),
        4 => any::<Index>().prop_map(Step::Import),
        4 => (0..3_usize).prop_map(Step::ImportFrom),
        1 => Just(Step::ResetStatistics),
        1 => Just(Step::EraseEverything),
        2 => (-800..800_i64).prop_map(|days| Step::MoveClock { days }),
        1 => Just(Step::Relaunch),
    ]
}

#[derive(Clone)]
struct Export {
    owner: &'static str,
    is_backup: bool,
    text: String,
    entries: BTreeSet<Entry>,
}

struct Device {
    owner: &'static str,
    player: Player,
    expected: BTreeSet<Entry>,
}

impl Device {
    fn new(owner: &'static str) -> Self {
        let mut player = Player::at(TRIANGLE);
        player.share_as(owner);
        Self { owner, player, expected: BTreeSet::new() }
    }

    fn play(&mut self, choices: &[usize]) {
        let player = &mut self.player;
        for &choice in choices {
            if !player.may().jump && !player.may().finish {
                player.send(Restart);
            }
            if player.may().jump {
                player.wait(1 + choices.len() as u64).nth_jump(choice);
            }
            if !player.may().jump {
                let jumps = player.finish_if_offered().copy(Form::Jumps);
                let jumps = jumps.split_once("] ").unwrap().1.replace(' ', ",");
                let state: Value =
                    serde_json::from_str(&player.disk.text(SaveFile::State)).unwrap();
                let id = text_of(&state[format!("table:{TRIANGLE}")]["round"]["id"]);
                self.expected.insert((self.owner.into(), id, jumps));
            }
        }
    }

    fn export(&mut self, is_backup: bool) -> Export {
        let text = if is_backup { self.player.backup() } else { self.player.share_as(self.owner) };
        Export { owner: self.owner, is_backup, text, entries: self.expected.clone() }
    }

    /// Answers any question truthfully. Nobody imports the results that they shared themselves.
    fn import(&mut self, export: &Export) {
        let is_own = export.owner == self.owner;
        if is_own && !export.is_backup {
            return;
        }
        let offered = column(&self.player.preview(&export.text).choices, |choice| choice.answer);
        assert!(is_own || offered != [ImportAs::OwnBackup], "a friend's backup needs a question");
        let truthful: &[_] = if is_own {
            &[ImportAs::OwnBackup]
        } else {
            &[ImportAs::KnownFriend, ImportAs::NewFriend]
        };
        if let Some(&answer) = truthful.iter().find(|answer| offered.contains(answer)) {
            self.player.send(ConfirmImport { answer });
        }
        self.player.close();
        let brought = export.entries.iter().filter(|(whose, ..)| is_own || whose == export.owner);
        self.expected.extend(brought.cloned());
    }

    /// Every result on the device with whose it is, as often as it is there.
    fn results(&mut self) -> Vec<(Entry, String)> {
        let backup: Value = serde_json::from_str(&self.player.backup()).unwrap();
        let friends = backup["data"]["group"].as_array().unwrap().iter();
        let lists = friends.map(|friend| (text_of(&friend["name"]), &friend["results"]));
        let mut results = Vec::new();
        for (whose, list) in lists.chain([(self.owner.into(), &backup["data"]["history"])]) {
            results.extend(list.as_array().unwrap().iter().map(|it| {
                ((whose.clone(), text_of(&it["id"]), text_of(&it["jumps"])), it.to_string())
            }));
        }
        results.sort();
        results
    }

    fn check(&mut self) {
        assert_eq!(column(&self.results(), |(entry, _)| entry), Vec::from_iter(&self.expected));
        let own = self.expected.iter().filter(|(whose, ..)| whose == self.owner);
        assert_eq!(self.player.rounds(TRIANGLE) as usize, own.count());
        assert_eq!(self.player.notice(), "");
    }
}

fn text_of(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn take(step: Step, at: usize, devices: &mut [Device; 3], exports: &mut Vec<Export>) {
    let device = &mut devices[at];
    match step {
        Step::Play(choices) => device.play(&choices),
        Step::Undo => _ = device.player.try_to(UNDO),
        Step::Export { is_backup } => exports.push(device.export(is_backup)),
        Step::Import(_) if exports.is_empty() => {}
        Step::Import(index) => device.import(index.get(exports)),
        Step::ImportFrom(other) => {
            let backup = devices[other].export(true);
            devices[at].import(&backup);
        }
        Step::ResetStatistics => {
            device.player.open(statistics(TRIANGLE, 0)).send(Reset).close();
            device.expected.retain(|(whose, ..)| whose != device.owner);
        }
        Step::EraseEverything => {
            device.player.open(TRANSFER).send(EraseEverything).choose(TRIANGLE);
            device.player.share_as(device.owner);
            device.expected.clear();
        }
        Step::MoveClock { days } => device.player.now.unix_millis += days * DAY as i64 * 1000,
        Step::Relaunch => _ = device.player.relaunch(),
    }
    devices[at].check();
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24, rng_seed: RngSeed::Fixed(16), failure_persistence: None, max_shrink_iters: 100,
        ..Default::default()
    })]

    #[test]
    fn no_result_is_lost_or_counted_twice_and_the_order_of_merges_does_not_matter(
        owners in prop::sample::select(&OWNERS[..]),
        steps in prop::collection::vec((0..3_usize, step()), 10..50),
        shuffle in prop::collection::vec(any::<Index>(), 20),
    ) {
        let (mut devices, mut exports) = (owners.map(Device::new), Vec::new());
        for (at, step) in steps {
            take(step, at, &mut devices, &mut exports);
        }
        exports.extend(devices.iter_mut().map(|device| device.export(true)));
        let mut shuffled = exports.clone();
        shuffled.reverse();
        shuffle.iter().for_each(|index| shuffled.swap(0, index.index(exports.len())));
        let [one_way, another] = [exports, shuffled].map(|exports| {
            let mut device = Device::new("Ann");
            exports.iter().for_each(|export| device.import(export));
            device.player.relaunch();
            device.check();
            device.results()
        });
        prop_assert_eq!(one_way, another);
    }
}
