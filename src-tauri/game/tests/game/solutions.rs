//! Following a solution, and learning it in stages.

use marble_engine::Board;
use marble_game::navigation::Address;
use marble_game::navigation::AnyScreenIntention::NumberHoles;
use marble_game::screens::my_board::Brush;
use marble_game::screens::my_board::MyBoardIntention::Take;
use marble_game::screens::solution::SolutionIntention::{GoTo, Learn};
use marble_game::screens::solution::SolutionView;
use marble_game::tasks::Task;

use crate::player::*;

pub const TRIANGLE_OF_TEN: &str = "[triangular 3o 2xo 1ooo oooo / any]";

impl Player {
    fn solution(&self) -> &SolutionView {
        self.screen()
    }

    /// From My board.
    fn be_shown(&mut self) -> &mut Self {
        self.open(Address::Solution(self.setup().solution.clone().unwrap()))
    }

    /// Makes each jump on a board of its own, which must always match the screen's.
    fn follow(&mut self) -> Vec<&'static str> {
        let mut marbles = self.solution().picture.marbles.clone();
        while let Some(jump) = self.solution().next_jump.clone() {
            let holds = [jump.from, jump.over, jump.to].map(|hole| marbles.contains(&hole));
            assert_eq!(holds, [true, true, false]);
            marbles.retain(|hole| ![jump.from, jump.over].contains(hole));
            marbles.push(jump.to);
            let shown =
                &self.send(GoTo { played: self.solution().played + 1 }).solution().picture.marbles;
            assert!(shown.len() == marbles.len() && shown.iter().all(|it| marbles.contains(it)));
        }
        marbles
    }
}

#[test]
fn every_position_gets_its_best_line_and_is_told_what_that_leaves() {
    for (position, left, outcome) in [
        ("d2 c3 d3 e3 d4 d5 / d4", 1, "A win in 5 moves"),
        ("d2 d3 c4 / any", 1, "A win in 1 move"),
        ("d2 d3 c4 / d4", 1, "At best one marble, off the target"),
        ("d2 d3 c4 g5 c7 / d4", 3, "At best: 3 marbles"),
        ("d2 d3 g5 / d4 g5", 2, "A win in 1 move"),
    ] {
        let mut player = Player::new();
        player.set_up(&format!("[english {position}]")).be_shown();
        assert_eq!(player.solution().about, outcome);
        assert_eq!(player.follow().len(), left);
    }
}

#[test]
fn each_jump_is_told_by_its_direction_or_by_its_numbers() {
    let mut player = Player::new();
    player.open(solution("[triangle a1 b2 b3 / a3]"));
    assert_says(&player.solution().text, "Jump down and right");
    assert_eq!(player.solution().spoken, "Jump from a1 over b2 to c3.");
    assert_eq!(player.send(GoTo { played: 1 }).solution().text, "Same marble: jump left.");
    assert_eq!(
        player.send(NumberHoles { is_on: true }).solution().text,
        "Jump from 6 over 5 to 4."
    );

    let sent = player.open(solution(TRIANGLE_OF_TEN)).solution().outgoing.clone().unwrap();
    let jumps = sent.jumps.unwrap();
    assert!(jumps.starts_with(&format!("{TRIANGLE_OF_TEN} 7-2 ")), "{jumps}");
    assert_eq!(Player::new().paste(&jumps).follow(), ["b2"]);
}

#[test]
fn a_guide_in_numbers_is_shown_in_its_numbers_and_ends_where_it_does() {
    let guide = "4 to 1, 6 to 4, 1 to 6, 7 to 2, 13 to 4, 2 to 7, 10 to 8, 7 to 9, 15 to 13, \
                 12 to 14, 6 to 13, 14 to 12, 11 to 13";
    let seen = Player::new().paste(guide).solution().clone();
    assert_eq!((&*seen.text, seen.picture.goal), ("Jump from 4 over 2 to 1.", vec!["c5"]));
}

#[test]
fn the_words_follow_the_arrow_within_a_block() {
    let mut player = Player::new();
    player.set_up("[english]").be_shown();
    let texts = (6..10).map(|played| player.send(GoTo { played }).solution().text.clone());
    assert_eq!(Vec::from_iter(texts), ["Jump left.", "Jump up.", "Jump right.", "Jump left."]);
}

#[test]
fn the_place_survives_a_kill_another_solution_a_slip_and_a_backup() {
    let mut player = Player::new();
    let left = player.open(solution("[french]")).send(GoTo { played: 11 }).solution().clone();
    player.open(solution(SIX_MARBLES)).follow();
    let (choice, address) = player.relaunch().choices().unfinished.unwrap();
    assert_eq!((choice.picture, &*choice.about), (left.picture.clone(), "Jump 12 of 35"));
    assert_eq!(player.send(Address::Solution(address)).solution(), &left);

    let mut other = Player::new();
    other.import(player.backup());
    assert_eq!(other.open(solution("[french]")).solution(), &left);
    assert_eq!(other.send(GoTo { played: 0 }).solution().left_at, Some(11));

    assert_eq!(player.open(solution("[french]")).follow(), ["d6"]);
    assert_eq!(player.choices().unfinished, None);
    assert_eq!(player.open(solution("[french]")).solution().played, 0);
}

#[test]
fn nothing_moves_while_the_line_is_searched_for() {
    let mut player = Player::new();
    player.open(solution("[english]")).send(GoTo { played: 4 });
    assert!(player.send(solution("[french]")).try_to(GoTo { played: 0 }).is_err());
    assert_eq!(player.close().open(solution("[english]")).solution().title, "Jump 5 of 31");
}

#[test]
fn on_every_board_the_solution_ends_in_the_hole_that_was_chosen() {
    let mut player = Player::new();
    for board in Board::all() {
        let marked = &player.set_up(&format!("[{}]", board.name())).work().setup().marked;
        let empty = marked.last().copied().or(board.holes().last().map(|it| board.hole_name(it)));
        let setup = player.send(touch(empty.unwrap())).send(Take { brush: Brush::Target }).setup();
        let last = *setup
            .endings
            .iter()
            .find(|it| !setup.picture.goal.contains(it))
            .unwrap_or(&setup.endings[0]);
        if !setup.picture.goal.contains(&last) {
            player.send(touch(last));
        }
        assert_eq!(player.be_shown().follow(), [last], "{board:?}");
    }
}

#[test]
fn the_three_classic_boards_have_a_line_in_named_stages_whose_blocks_are_cleared() {
    for (board, sizes) in [
        ("[english]", &[3, 3, 6, 6, 6, 6, 0][..]),
        ("[french]", &[0, 3, 6, 3, 6, 3, 6, 0]),
        ("[triangle]", &[0; 5]),
    ] {
        let mut player = Player::new();
        let length = player.set_up(board).be_shown().solution().length;
        let views = (0..=length).map(|played| player.send(GoTo { played }).solution().clone());
        let mut stages = Vec::from_iter(views);
        stages.dedup_by_key(|it| it.about.clone());
        for (pair, &size) in stages.windows(2).zip(sizes) {
            assert!(pair[0].about.contains(" · ") && pair[0].block.len() == size, "{board}");
            assert!(pair[0].block.iter().all(|hole| !pair[1].picture.marbles.contains(hole)));
        }
        assert_says(&stages[sizes.len()].about, "A win");
    }
}

#[test]
fn any_solution_is_learnt_with_arrows_then_without_and_then_whole() {
    for (text, stages, afterwards) in [
        ("[french]", 8, "french/challenge"),
        (TRIANGLE_OF_TEN, 2, "free"),
        ("[english d2 d3 c4 g5 c7 / d4]", 1, "free"),
    ] {
        let (mut player, mut arrows) = (Player::new(), Vec::new());
        let start = player.set_up(text).be_shown().solution().picture.clone();
        player.send(Learn);
        while player.play().is_lesson {
            assert_eq!(player.play().board.picture.goal, start.goal);
            arrows.push(player.play().board.hint.is_some());
            player.follow_hint().send(Restart).relaunch().follow_hints().send(Next);
        }
        let whole = (stages > 1).then_some(false);
        assert_eq!(arrows, Vec::from_iter([true, false].repeat(stages).into_iter().chain(whole)));
        let play = player.play();
        assert_eq!(
            (play.place, &play.board.picture, play.is_helped),
            (place(afterwards), &start, false)
        );
    }
}

#[test]
fn a_stage_takes_its_jumps_in_any_order_puts_others_right_and_is_found_again() {
    let mut player = Player::new();
    player.set_up("[french]").be_shown().send(Learn).follow_hints().send(Next);
    assert_eq!((&*player.play().title, &*player.play().subtitle), ("Opening", "Stage 1 of 8"));
    assert_says(player.jumps("f2-d2").status(), "leaves the solution");
    assert!(player.try_to(Next).is_err());
    player.send(Rewind).jumps("b2-d2").choose(CHALLENGE).relaunch();
    player.set_up("[french]").be_shown().send(Learn).jumps("c4-c2 a3-c3 c2-c4");
    assert_eq!(player.status(), "You know this stage.");
}

#[test]
fn hints_follow_the_line_that_is_being_learnt() {
    let mut player = Player::new();
    let shown = player.set_up("[french]").be_shown().solution().outgoing.clone().unwrap().jumps;
    player.send(Learn).open(solution("[french]")).choose("french/challenge").follow_hints();
    assert_eq!(Some(player.notation()), shown);
}

#[test]
fn hints_from_the_start_end_in_par_and_each_outlasts_a_relaunch() {
    for place in ["daily/2026-12-24", "daily/2026-12-25", "english/standard", CHALLENGE] {
        let mut player = Player::at(place);
        let arrow = player.work().hint().play().board.hint.clone();
        let hint = player.relaunch().task(|task| matches!(task, Task::FindHint { .. }));
        assert_eq!(player.run_task(hint).play().board.hint, arrow);
        let play = player.work().follow_hints().play();
        assert_eq!(Some(play.moves), play.par, "{place}");
    }
}

#[test]
fn nothing_touches_a_challenge_in_progress() {
    let mut player = Player::at(CHALLENGE);
    player.jumps("d2-d4 f3-d3").set_up("[english]").be_shown().follow();
    player.send(Learn).follow_hints().choose(CHALLENGE);
    assert_eq!((player.marbles(), player.play().is_helped), (30, false));
}
