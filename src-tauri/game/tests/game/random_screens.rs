//! Random events on every screen and in every kind of round, against two plain accounts: of the
//! rounds that must not be lost, and of the help that was shown.

mod help_account;
mod round_account;

use help_account::HelpAccount;
use marble_game::Event;
use marble_game::navigation::AnyScreenIntention::{Choose, Hide};
use marble_game::navigation::{Address, ScreenView};
use marble_game::screens::collection::CollectionIntention::Discard;
use marble_game::screens::collection::Shelf;
use marble_game::screens::my_board::{MyBoardIntention, MyBoardView};
use marble_game::screens::open::OpenIntention;
use marble_game::screens::play::PlayView;
use marble_game::screens::review::ReviewIntention::Practise;
use marble_game::screens::review::Source;
use marble_game::screens::settings::SettingsIntention::EraseEverything;
use marble_game::screens::solution::SolutionIntention::{GoTo, Learn, PlayFromHere};
use marble_game::screens::statistics::StatisticsIntention::Reset;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;
use round_account::RoundAccount;

use crate::player::*;

const SEEDS: u64 = 24;
const STEPS: usize = 500;
/// Small puzzles, so that rounds end and searches are short.
const PLACES: [&str; 7] =
    ["stage", TRIANGLE, "triangle/easy", "collection/cross", TODAY, "lesson/three", "free"];
const PASTES: [&str; 5] = [
    SIX_MARBLES,
    THREE_MARBLES,
    "[english d2 c3 d3 e3 d4 d5 / d4] d3-d1",
    "[english d2 d3 c4 / b4] d3-d1",
    "[triangle a2 b2 a3 b3 c3 a4 b4 c4 d4 a5 b5 c5 d5 e5 / a1] a3-a1 c3-a3 e5-c3 b2-d4 a4-a2",
];

struct Run {
    player: Player,
    /// As it was last seen.
    board: PlayView,
    rounds: RoundAccount,
    help: HelpAccount,
    /// Another device's, and then this one's own.
    backups: Vec<String>,
    /// The backups that were brought in, whose rounds may have two versions under one id.
    imported: String,
}

/// A round in progress at every place, with no help.
fn other_devices_backup() -> String {
    let mut other = Player::new();
    let kept = other.play_freely(SIX_MARBLES).keep(SIX_MARBLES);
    for place in PLACES.into_iter().skip(1).chain([kept.as_str()]) {
        other.choose(place).nth_jump(0);
    }
    other.backup()
}

fn pick<T: Clone>(options: &[T], number: usize) -> T {
    options[number % options.len()].clone()
}

impl Run {
    fn new() -> Self {
        thread_local!(static BACKUP: String = other_devices_backup());
        let mut player = Player::at(TRIANGLE);
        Self {
            board: player.with_coach().play().clone(),
            player,
            rounds: RoundAccount::default(),
            help: HelpAccount::default(),
            backups: vec![BACKUP.with(String::clone)],
            imported: String::new(),
        }
    }

    /// `kind`, below 100, chooses what to do, and `detail` with what.
    fn step(&mut self, kind: usize, detail: usize) {
        let player = &mut self.player;
        match (kind, player.view().screen.clone()) {
            (0..2, _) => _ = player.relaunch(),
            (2, _) => _ = player.wait(pick(&[2, 2, DAY], detail)).feed(Event::Tick),
            (3, _) => _ = player.send(Hide),
            (4..9, _) => _ = player.try_to(Choose { place: place(pick(&PLACES, detail)) }),
            (9..17, _) => self.open(detail),
            (17..27, _)
            | (27..50, ScreenView::Review(_) | ScreenView::MyBoard(_) | ScreenView::Solution(_))
                if !player.tasks.is_empty() =>
            {
                player.run_task(pick(&player.tasks, detail));
            }
            (_, ScreenView::Play(play)) => self.act_on_the_board(&play, kind, detail),
            (_, screen) => self.act_elsewhere(screen, kind, detail),
        }
        self.look();
    }

    fn look(&mut self) {
        if let ScreenView::Play(play) = &self.player.view().screen {
            self.board = (**play).clone();
            self.rounds.see(play);
            self.help.see_board(play, self.imported.contains(&play.round.to_string()));
        }
    }

    fn open(&mut self, detail: usize) {
        let history = statistics(pick(&PLACES[1..3], detail / 7), 0);
        let kept = shelf(Shelf::Kept);
        self.player.send(pick(&[SETUP, FRIENDS, OPEN, history, kept, HELP, HOME], detail));
    }

    fn study(&mut self, address: Address) {
        self.player.send(address);
    }

    fn act_on_the_board(&mut self, play: &PlayView, kind: usize, detail: usize) {
        let intention = match kind {
            _ if play.is_paused && kind > 40 => Resume,
            27..35 => {
                self.player.send(OPEN);
                return;
            }
            35..45 => pick(&[UNDO, UNDO, UNDO, HELD_UNDO, Redo], detail),
            45..50 => pick(&[Restart, Restart, NewPuzzle], detail),
            50..53 => pick(&[Hint, Rewind, Pause], detail),
            53 if play.allowed.coach => pick_up(pick(&play.board.jumps, detail).from),
            _ if play.allowed.jump => {
                let chosen = pick(&play.board.jumps, detail);
                jump(chosen.from, chosen.to)
            }
            54..75 if play.allowed.review => {
                return self.study(review(Source::Round));
            }
            _ => pick(&[UNDO, UNDO, HELD_UNDO, Redo, Restart, NewPuzzle, Finish], detail),
        };
        if matches!(intention, PlayIntention::Jump { .. } | Redo) {
            self.rounds.check_others(&self.player, &self.imported);
        }
        self.player.try_to(intention).ok();
    }

    fn act_elsewhere(&mut self, screen: ScreenView, kind: usize, detail: usize) {
        let player = &mut self.player;
        match (screen, kind) {
            (ScreenView::Review(view), ..65) => self.study(Address::Solution(view.solution)),
            (ScreenView::Review(view), 65..78) => {
                _ = player.try_to(Practise { step: detail % view.steps.len() });
            }
            (ScreenView::Solution(view), ..90) => {
                let played = detail % (view.length + 1);
                _ = player.try_to(pick(&[GoTo { played }, Learn, PlayFromHere], kind));
            }
            (ScreenView::MyBoard(view), _) => match (*view, kind) {
                (MyBoardView::Setup(view), ..55) if view.solution.is_some() => {
                    self.study(Address::Solution(view.solution.unwrap()));
                }
                (_, ..75) => _ = player.set_up(pick(&PASTES, detail)),
                _ => {
                    let keep = MyBoardIntention::Keep { name: String::new() };
                    _ = player.try_to(pick(&[MyBoardIntention::Play, keep], detail));
                }
            },
            (ScreenView::Collection(view), _) if !view.puzzles.is_empty() => {
                let place = pick(&view.puzzles, detail).tile.place;
                if kind < 90 {
                    player.send(Choose { place });
                } else {
                    self.rounds.write_off(player, &self.imported, |at| at == place);
                    player.send(Discard { place });
                }
            }
            (ScreenView::Statistics(view), ..90) if !view.history.is_empty() => {
                let row = pick(&view.history, detail);
                self.study(review(Source::Result { key: row.key }));
            }
            (ScreenView::Statistics(view), 90..) => {
                self.rounds.write_off(player, &self.imported, |at| {
                    at.to_string() == view.subject.to_string()
                });
                player.send(Reset);
            }
            (ScreenView::Open(view), _) if view.preview.is_some() => {
                player.agree_to_import();
                player.close();
            }
            (ScreenView::Open(view), _) if view.checked_percent.is_some() => _ = player.work(),
            (ScreenView::Open(_), ..75) => {
                player
                    .send(OpenIntention::Read { text: pick(&PASTES, detail).into() })
                    .open_paste();
            }
            (ScreenView::Open(_), _) => {
                let backup = pick(&self.backups, detail);
                self.imported += &backup;
                player.pick_file(backup);
            }
            (ScreenView::Friends(_), ..95) => self.backups.push(player.backup()),
            (ScreenView::Friends(_), _) => self.erase(),
            _ => _ = player.close(),
        }
    }

    fn erase(&mut self) {
        self.rounds.write_off(&self.player, &self.imported, |_| true);
        self.help = HelpAccount::default();
        self.backups.truncate(1);
        self.player.send(SETTINGS).send(EraseEverything).choose(TRIANGLE).with_coach();
    }
}

#[test]
fn no_round_is_lost_by_one_action_and_only_help_makes_one_helped() {
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let (mut run, mut random) = (Run::new(), Pcg64::seed_from_u64(seed));
        for _ in 0..STEPS {
            run.step(random.next_u32() as usize % 100, random.next_u32() as usize);
        }
        run.rounds.check_all(&run.player, &run.imported);
    }
}
