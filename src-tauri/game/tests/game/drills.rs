//! Drills, played through the game.

use marble_engine::{DRILL_LEVELS, DrillKind};
use marble_game::navigation::Address;
use marble_game::screens::drill::{DrillAddress, DrillIntention as Do, DrillState, DrillView};
use marble_game::tasks::{Answer, Task};
use marble_game::views::JumpView;
use marble_game::wording::Language;

use marble_game::screens::collection::Shelf;

use crate::player::*;

fn drills(kind: DrillKind) -> Address {
    Address::Drill(DrillAddress { kind })
}

impl Player {
    fn drill(&self) -> &DrillView {
        self.screen()
    }

    fn drill_jump(&mut self, JumpView { from, to, .. }: JumpView) -> &mut Self {
        self.send(Do::Jump { from: from.into(), to: to.into() })
    }

    fn solve_with_hints(&mut self) -> &mut Self {
        while self.drill().state != DrillState::Solved {
            let hint = self.send(Do::Hint).drill().board.hint.clone().unwrap();
            self.drill_jump(hint);
        }
        self
    }

    /// Solves the drill that `task` made, as someone who sees the answer.
    fn solve_unaided(&mut self, task: HeldTask) -> &mut Self {
        let answer = task.task.run(&Default::default(), &mut |_| {});
        let Some(Answer::MakeDrill(drill)) = &answer else { panic!("no drill") };
        self.answer(task.id, answer.clone());
        if self.drill().state == DrillState::Solved {
            self.send(Do::Next);
        }
        for &jump in &drill.solution.jumps()[..drill.length()] {
            self.drill_jump(JumpView::new(&drill.puzzle().shape, jump));
        }
        assert_eq!(self.drill().state, DrillState::Solved);
        self
    }

    fn succeed(&mut self, times: u32) -> &mut Self {
        for _ in 0..times {
            self.solve_unaided(self.task(|task| matches!(task, Task::MakeDrill { .. })));
        }
        self
    }

    /// Every drill has a wrong first jump.
    fn go_wrong(&mut self) -> &mut Self {
        loop {
            for jump in self.drill().board.jumps.clone() {
                match self.drill_jump(jump).drill().state {
                    DrillState::Wrong => return self,
                    DrillState::Going => _ = self.send(Do::Undo),
                    _ => break,
                }
            }
            self.work().send(Do::Next);
        }
    }

    fn drill_progress(&mut self) -> Vec<String> {
        column(&self.shelf(Shelf::Practice).drills, |tile| tile.progress.clone())
    }
}

#[test]
fn two_faultless_drills_make_a_level_up_to_the_last() {
    for kind in DrillKind::ALL {
        let mut player = Player::new();
        player.send(drills(kind));
        let mut marbles = Vec::new();
        for level in 1..DRILL_LEVELS {
            assert_eq!(player.succeed(2).drill().level, level);
            assert_says(&player.drill().board.status.text, &format!("level {}", level + 1));
            let picture = &player.drill().board.picture;
            marbles.push(picture.marbles.len() + picture.captured.len());
        }
        assert!(marbles[8] > 2 * marbles[0], "{kind:?}: {marbles:?}");
        assert_eq!(player.succeed(4).drill().progress, "Level 10 of 10 · 22 solved");
    }
}

#[test]
fn a_fault_costs_one_step_however_many_follow_it() {
    let mut player = Player::new();
    player.send(drills(DrillKind::OneMove)).succeed(5).work().send(Do::Next);
    player.go_wrong().send(Do::Undo).go_wrong().solve_with_hints();
    assert_eq!(player.work().send(Do::Next).drill().level, 3);
    assert_eq!(player.solve_with_hints().work().send(Do::Next).drill().level, 2);
}

#[test]
fn a_wrong_jump_is_explained_and_must_be_taken_back() {
    for language in [Language::English, Language::French] {
        for kind in DrillKind::ALL {
            let mut player = Player::new();
            player.configure(|settings| settings.language = Some(language)).open(drills(kind));
            let task = player.drill().board.status.text.clone();
            let wrong = player.go_wrong().drill().clone();
            assert!(wrong.board.status.text != task && !wrong.board.takes_jump);
            let JumpView { from, to, .. } = wrong.board.picture.last_move.last().cloned().unwrap();
            assert!(player.try_to(Do::Jump { from: to.into(), to: from.into() }).is_err());
            assert!(player.try_to(Do::Next).is_err());
            assert_eq!(player.send(Do::Undo).drill().board.status.text, task);
            assert_ne!(player.solve_with_hints().drill().board.status.text, task);
            assert!(player.try_to(Do::Undo).is_err() && player.try_to(Do::Hint).is_err());
        }
    }
}

#[test]
fn a_cleared_block_leaves_the_marked_holes_and_a_winning_jump_is_shown_to_win() {
    let mut player = Player::new();
    let solved = player.open(drills(DrillKind::ClearBlock)).solve_with_hints().drill();
    assert_eq!(
        (&solved.board.picture.marbles, solved.board.block.len()),
        (&solved.board.marked, 3)
    );

    assert!(player.open(drills(DrillKind::WinningJump)).drill().sequel.is_empty());
    let end = player.solve_with_hints().drill().sequel.last().unwrap();
    assert_eq!(end.marbles.len(), 1);
}

#[test]
fn a_refused_jump_is_no_fault_and_nothing_is_taken_before_the_drill_is_made() {
    let mut player = Player::new();
    assert_eq!(player.send(drills(DrillKind::OneMove)).drill().state, DrillState::Waiting);
    assert!(player.try_to(Do::Hint).is_err());
    player.succeed(2).work().send(Do::Next);
    assert!(player.try_to(Do::Jump { from: "z9".into(), to: "d4".into() }).is_err());
    let marble = player.drill().board.picture.marbles[0];
    let refused = player.send(Do::Jump { from: marble.into(), to: marble.into() }).drill();
    assert_eq!((refused.board.status.reason, refused.state), (Some("occupied"), DrillState::Going));
    assert_eq!(player.drill_progress()[2], "Level 2 of 10 · 2 solved");
}

#[test]
fn the_levels_outlive_the_app_travel_in_a_backup_and_touch_no_round() {
    let mut player = Player::at(CHALLENGE);
    player.jumps("d2-d4").send(drills(DrillKind::ClearBlock)).succeed(3);
    player.open(drills(DrillKind::WinningJump)).solve_with_hints();
    let progress = ["Level 1 of 10 · 1 solved", "Level 2 of 10 · 3 solved", "Level 1 of 10"];
    assert_eq!(player.relaunch().drill_progress(), progress);
    assert_eq!((player.marbles(), player.play().is_helped), (31, false));

    let mut other = Player::new();
    other.send(drills(DrillKind::WinningJump)).succeed(2);
    other.import(player.backup());
    assert_eq!(other.drill_progress(), ["Level 2 of 10 · 2 solved", progress[1], progress[2]]);
}
