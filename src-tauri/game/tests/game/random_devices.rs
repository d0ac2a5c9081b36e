//! Three devices play, export, import and erase in any order, with wrong clocks, beside an account
//! of the results that each should have. Only erasing may lower anything.

use std::collections::BTreeSet;

use marble_game::screens::collection::Shelf;
use marble_game::screens::open::ImportAs;
use marble_game::screens::open::OpenIntention::ConfirmImport;
use marble_game::screens::settings::SettingsIntention::EraseEverything;
use marble_game::screens::statistics::StatisticsIntention::Reset;
use marble_game::screens::statistics::StatisticsView;
use marble_game::statistics::Figures;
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
    /// Mostly with hints, so that many are solved. The number picks the puzzle.
    Puzzle(usize, Vec<bool>),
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
        4 => (0..4_usize, prop::collection::vec(prop::bool::weighted(0.8), 3..18))
            .prop_map(|(puzzle, hints)| Step::Puzzle(puzzle, hints)),
        3 => Just(Step::Undo),
        4 => any::<bool>().prop_map(|is_backup| Step::Export { is_backup }),
        4 => any::<Index>().prop_map(Step::Import),
        4 => (0..3_usize).prop_map(Step::ImportFrom),
        1 => Just(Step::ResetStatistics),
        1 => Just(Step::EraseEverything),
        2 => prop_oneof![-800..800_i64, -1..2_i64].prop_map(|days| Step::MoveClock { days }),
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
                let jumps = player.finish_if_offered().notation();
                let jumps = jumps.split_once("] ").unwrap().1.replace(' ', ",");
                let id = player.play().round.to_string();
                self.expected.insert((self.owner.into(), id, jumps));
            }
        }
    }

    fn play_a_puzzle(&mut self, puzzle: usize, hints: &[bool]) {
        let player = &mut self.player;
        let days = player.calendar();
        let daily = days.yesterday.filter(|_| puzzle == 1).unwrap_or(days.today).place.to_string();
        player.choose([&daily, &daily, "collection/1", "collection/cross"][puzzle]).work();
        for &has_hint in hints {
            match (player.may().jump, has_hint) {
                (true, false) => player.nth_jump(0),
                // A picture that can no longer be made has no best jump.
                (true, true) if player.hint().play().board.hint.is_some() => player.follow_hint(),
                _ => player.send(Restart),
            };
        }
        player.choose(TRIANGLE);
    }

    /// What nothing but erasing may lower, and last the streak, which time may end.
    fn achievements(&mut self) -> [usize; 8] {
        let Figures { wins, perfects, best_millis, .. } = self.player.statistics(TRIANGLE).figures;
        let [dailies, puzzles] = ["dailies", "puzzles"]
            .map(|it| self.player.visit::<StatisticsView>(statistics(it, 0)).counts);
        let solid = self.player.shelf(Shelf::Figures).puzzles[0].tile.stars.unwrap().solid;
        let speed = best_millis.map_or(0, |millis| usize::MAX - millis as usize);
        let (stars, streak, longest) = (dailies[1].1, dailies[2].1, dailies[3].1);
        [wins as usize, perfects as usize, speed, stars, puzzles[1].1, solid, longest, streak]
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
        let truthful: &[_] = if is_own { &[ImportAs::OwnBackup] } else { &[ImportAs::Friend] };
        if let Some(&answer) = truthful.iter().find(|answer| offered.contains(answer)) {
            self.player.send(ConfirmImport { answer });
        }
        self.player.close();
        let brought = export.entries.iter().filter(|(whose, ..)| is_own || whose == export.owner);
        self.expected.extend(brought.cloned());
    }

    /// Every result on the triangle with whose it is. A friend with two ids has some under both.
    fn results(&mut self) -> Vec<(Entry, String)> {
        let backup: Value = serde_json::from_str(&self.player.backup()).unwrap();
        let friends = backup["data"]["friends"].as_object().unwrap().values();
        let lists = friends.map(|friend| (text_of(&friend["name"]), &friend["results"]));
        let mut results = Vec::new();
        for (whose, list) in lists.chain([(self.owner.into(), &backup["data"]["history"])]) {
            results.extend(
                list.as_array().unwrap().iter().filter(|it| it["place"] == TRIANGLE).map(|it| {
                    ((whose.clone(), text_of(&it["id"]), text_of(&it["jumps"])), it.to_string())
                }),
            );
        }
        results.sort();
        results.dedup();
        results
    }

    fn check(&mut self) {
        let entries: BTreeSet<_> = self.results().into_iter().map(|(entry, _)| entry).collect();
        assert_eq!(entries, self.expected);
        let own = self.expected.iter().filter(|(whose, ..)| whose == self.owner);
        let rounds: BTreeSet<_> = own.map(|(_, id, _)| id).collect();
        assert_eq!(self.player.rounds(TRIANGLE) as usize, rounds.len());
        assert_eq!(self.player.notice(), "");
    }
}

fn text_of(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

fn take(step: Step, at: usize, devices: &mut [Device; 3], exports: &mut Vec<Export>) {
    let device = &mut devices[at];
    let (before, clock) =
        (device.achievements(), (device.player.play().round, device.player.seconds()));
    let compared = match step {
        Step::ResetStatistics | Step::EraseEverything => 0,
        Step::MoveClock { .. } => before.len() - 1,
        _ => before.len(),
    };
    match step {
        Step::Puzzle(puzzle, hints) => device.play_a_puzzle(puzzle, &hints),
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
            device.player.open(SETTINGS).send(EraseEverything).choose(TRIANGLE);
            device.player.share_as(device.owner);
            device.expected.clear();
        }
        Step::MoveClock { days } => device.player.now.unix_millis += days * DAY as i64 * 1000,
        Step::Relaunch => _ = device.player.relaunch(),
    }
    let device = &mut devices[at];
    device.check();
    let after = device.achievements();
    assert!((0..compared).all(|it| after[it] >= before[it]), "{before:?} fell to {after:?}");
    assert!(device.player.play().round != clock.0 || device.player.seconds() >= clock.1);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 16, rng_seed: RngSeed::Fixed(16), failure_persistence: None, max_shrink_iters: 100,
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
