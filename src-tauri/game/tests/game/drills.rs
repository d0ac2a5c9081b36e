//! Drills, played through the game.

use marble_engine::{DRILL_LEVELS, Line, Puzzle};
use marble_game::playing::Judgement;
use marble_game::screens::collection::Shelf;
use marble_game::views::JumpView;

use crate::player::*;

const DRILLS: [&str; 3] = [WINNING_JUMP, CLEAR_BLOCK, ONE_MOVE];
const WINNING_JUMP: &str = "drill/winning-jump";
const CLEAR_BLOCK: &str = "drill/clear-block";
const ONE_MOVE: &str = "drill/one-move";

impl Player {
    /// Solves the drill in play as someone who has seen its answer in the saves, and so on.
    fn succeed(&mut self, times: u32) -> &mut Self {
        for _ in 0..times {
            if self.play().result.is_some() {
                self.send(Next);
            }
            let (place, backup) = (self.play().place.to_string(), self.backup());
            let backup: serde_json::Value = serde_json::from_str(&backup).unwrap();
            let code = backup["data"]["state"]["rounds"][&place]["round"]["puzzle"].as_str();
            let mut line = Line::new(code.unwrap().parse::<Puzzle>().unwrap());
            while let Some(jump) = line.way_to(line.goal().holes(), place == ONE_MOVE) {
                line = line.then(&[jump]);
            }
            self.jumps(&line.to_string());
        }
        self
    }

    /// Every drill has a wrong first jump.
    fn go_wrong(&mut self) -> &mut Self {
        let jumps = 0..self.play().board.jumps.len();
        let is_wrong =
            |&it: &usize| self.twin().nth_jump(it).play().board.judgement == Some(Judgement::Wrong);
        self.nth_jump(jumps.into_iter().find(is_wrong).unwrap())
    }

    fn drill_progress(&mut self) -> Vec<String> {
        column(&self.shelf(Shelf::Practice).puzzles[..3], |it| it.tile.progress.clone())
    }
}

#[test]
fn two_faultless_drills_make_a_level_up_to_the_last() {
    for drill in DRILLS {
        let (mut player, mut marbles) = (Player::at(drill), Vec::new());
        for level in 2..=DRILL_LEVELS {
            assert_eq!(player.succeed(2).status(), format!("Level {level} reached!"));
            let picture = &player.play().board.picture;
            marbles.push(picture.marbles.len() + picture.captured.len());
        }
        assert!(marbles[8] > 2 * marbles[0], "{drill}: {marbles:?}");
        assert_eq!(player.succeed(4).play().subtitle, "Level 10, solved: 22");
    }
}

#[test]
fn the_next_drill_is_of_the_level_just_reached_though_one_was_dealt_ahead() {
    let mut player = Player::at(ONE_MOVE);
    assert_eq!(player.succeed(1).send(Next).work().marbles(), 4);
    assert_eq!(player.succeed(1).send(Next).marbles(), 5);
}

#[test]
fn a_fault_costs_one_step_however_many_follow_it_even_across_a_restart_and_a_kill() {
    let mut player = Player::at(ONE_MOVE);
    player.succeed(5).send(Next).go_wrong().send(Restart).relaunch().go_wrong().send(Rewind);
    assert_eq!(player.succeed(1).play().subtitle, "Level 3, solved: 6");
    assert_eq!(player.send(Next).follow_hints().play().subtitle, "Level 2, solved: 7");
}

#[test]
fn a_wrong_jump_is_explained_and_must_be_taken_back_and_a_solved_drill_counts_once() {
    for drill in DRILLS {
        let mut player = Player::at(drill);
        let task = player.status().to_owned();
        assert!(player.go_wrong().status() != task && !player.may().jump);
        assert!(player.try_to(Next).is_err());
        assert_eq!(player.send(UNDO).status(), task);
        assert_ne!(player.follow_hints().status(), task);
        assert!([UNDO, Restart, Hint].into_iter().all(|it| player.try_to(it).is_err()));
    }
}

#[test]
fn a_cleared_block_leaves_the_rings_and_a_winning_jump_is_hidden_and_then_shown_to_win() {
    let mut player = Player::at(CLEAR_BLOCK);
    assert_eq!(player.play().board.block.len(), 3);
    let picture = &player.follow_hints().play().board.picture;
    assert_eq!(picture.marbles, picture.goal);

    assert!(player.shelf(Shelf::Practice).puzzles[0].tile.picture.goal.is_empty());
    assert!(player.choose(WINNING_JUMP).play().board.picture.goal.is_empty());
    let (marbles, winning) = (player.marbles(), player.hint().play().board.hint.clone().unwrap());
    let replay: &[JumpView] = &player.follow_hints().result().replay;
    assert_eq!((&replay[0], replay.len()), (&winning, marbles - 1));
}

#[test]
fn a_refused_jump_is_no_fault() {
    let mut player = Player::at(ONE_MOVE);
    let marble = player.succeed(1).send(Next).play().board.picture.marbles[0];
    assert_eq!(player.send(jump(marble, marble)).play().board.status.reason, Some("occupied"));
    assert_eq!(player.succeed(1).play().subtitle, "Level 2, solved: 2");
}

#[test]
fn the_levels_outlive_the_app_travel_in_a_backup_and_touch_no_round() {
    let mut player = Player::at(CHALLENGE);
    player.jumps("d2-d4").choose(CLEAR_BLOCK).succeed(3).choose(WINNING_JUMP).follow_hints();
    let progress = ["Level 1, solved: 1", "Level 2, solved: 3", "Level 1, solved: 0"];
    assert_eq!(player.relaunch().drill_progress(), progress);
    assert_eq!((player.choose(CHALLENGE).marbles(), player.play().is_helped), (31, false));

    let mut other = Player::at(WINNING_JUMP);
    other.succeed(2).import(player.backup());
    assert_eq!(other.drill_progress(), ["Level 2, solved: 2", progress[1], progress[2]]);
}
