//! My board: entering a position, choosing a full board's holes, and following a solution.

use marble_engine::Board;
use marble_game::Empty;
use marble_game::navigation::Address;
use marble_game::screens::editor::{EditorAddress, EditorIntention, EditorView};
use marble_game::screens::full_board::{FullBoardAddress, FullBoardView};
use marble_game::screens::guide::GuideIntention::GoTo;
use marble_game::screens::guide::{GuideAddress, GuideSubject, GuideView};
use marble_game::screens::solve::SolveView;
use marble_game::wording::Language;

use crate::player::*;

const SOLVE: Address = Address::Solve(Empty {});
const COPYING: Address = Address::Editor(EditorAddress { is_copying: true });
const LATEST: Address = Address::Guide(GuideAddress { subject: GuideSubject::Latest });
const BLOCKS: Address = Address::Guide(GuideAddress { subject: GuideSubject::Blocks });

fn full_board(board: &str, empty: Option<&str>, last: Option<&str>) -> Address {
    let [empty, last] = [empty, last].map(|hole| hole.map(str::to_owned));
    Address::FullBoard(FullBoardAddress { board: board.into(), empty, last })
}

impl Player {
    fn guide(&self) -> &GuideView {
        self.screen()
    }

    fn solve_position(&mut self, position: EditorIntention) -> &mut Self {
        let guide = self.send(COPYING).send(position).screen::<EditorView>().guide.clone();
        self.open(Address::Guide(guide))
    }

    fn solve_full_board(&mut self, choice: Address) -> &mut Self {
        let guide = self.send(choice).screen::<FullBoardView>().solution.clone();
        self.open(Address::Guide(guide))
    }

    /// Makes each jump on a board of its own, which must always match the screen's.
    fn follow_guide(&mut self) -> Vec<&'static str> {
        let mut marbles = self.guide().picture.marbles.clone();
        while let Some(jump) = self.guide().next_jump.clone() {
            let holds = [jump.from, jump.over, jump.to].map(|hole| marbles.contains(&hole));
            assert_eq!(holds, [true, true, false]);
            marbles.retain(|hole| ![jump.from, jump.over].contains(hole));
            marbles.push(jump.to);
            let shown =
                &self.send(GoTo { played: self.guide().played + 1 }).guide().picture.marbles;
            assert!(shown.len() == marbles.len() && shown.iter().all(|it| marbles.contains(it)));
        }
        marbles
    }
}

#[test]
fn every_position_gets_its_best_line_and_is_told_what_that_leaves() {
    for (marbles, target, left, outcome) in [
        ("d2 c3 d3 e3 d4 d5", Some("d4"), 1, "Leaves one marble, on the target"),
        ("d2 d3 c4", None, 1, "Leaves one marble"),
        ("d2 d3 c4", Some("d4"), 1, "Leaves one marble, but not on the target"),
        ("d2 d3 c4 g5 c7", Some("d4"), 3, "Leaves 3 marbles, the fewest possible"),
    ] {
        let mut player = Player::new();
        assert_eq!(
            player.solve_position(draft("english", marbles, target)).guide().outcome,
            outcome
        );
        assert_eq!(
            (player.follow_guide().len(), player.guide().title.as_str()),
            (left, "Finished")
        );
    }
    let mut player = Player::new();
    let stuck =
        player.send(COPYING).send(draft("english", "d1 d7", None)).screen::<EditorView>().clone();
    assert!(player.try_to(Address::Guide(stuck.guide)).is_err());
}

#[test]
fn each_jump_is_told_by_its_direction() {
    let mut player = Player::new();
    player.solve_position(draft("english", "d2 d3 c4", None));
    assert_says(&player.guide().text, "Jump down, along the arrow");
    assert_eq!(player.guide().spoken, "From d2, over d3, to d4.");
    player.solve_position(draft("triangle", "a1 b2 b3", Some("a3")));
    assert_says(&player.guide().text, "Jump down and to the right");
    assert_eq!(player.send(GoTo { played: 1 }).guide().text, "Same marble: jump left.");
    assert!(player.try_to(GoTo { played: 3 }).is_err());
}

#[test]
fn the_place_is_kept_across_a_kill_a_reopening_and_a_backup() {
    let mut player = Player::new();
    assert!(
        player.try_to(LATEST).is_err() && player.visit::<SolveView>(SOLVE).unfinished.is_none()
    );
    let choice = full_board("english", Some("c1"), Some("f4"));
    let left = player.solve_full_board(choice.clone()).send(GoTo { played: 11 }).guide().clone();

    let unfinished = player.relaunch().visit::<SolveView>(SOLVE).unfinished;
    assert_eq!(unfinished, Some((left.picture.clone(), "Jump 12 of 31".into())));
    assert_eq!(player.send(LATEST).guide(), &left);
    assert_eq!(player.solve_full_board(choice.clone()).guide(), &left);
    let mut other = Player::new();
    other.import(player.backup());
    assert_eq!(other.send(LATEST).guide(), &left);

    assert_eq!(player.send(LATEST).follow_guide(), ["f4"]);
    assert_eq!(player.visit::<SolveView>(SOLVE).unfinished, None);
    assert_eq!(player.solve_full_board(choice).guide().played, 0);
}

#[test]
fn leaving_during_the_search_keeps_the_earlier_solution() {
    let mut player = Player::new();
    player.open(BLOCKS).send(GoTo { played: 4 });
    let guide = player.visit::<FullBoardView>(full_board("french", None, None)).solution;
    assert!(player.send(Address::Guide(guide)).try_to(GoTo { played: 0 }).is_err());
    assert_eq!(player.close().work().send(LATEST).guide().title, "Jump 5 of 31");
}

#[test]
fn a_full_board_shows_which_holes_work_and_where_each_ends() {
    let mut player = Player::new();
    let cross: FullBoardView = player.visit(full_board("english", None, None));
    assert_eq!((cross.empty, &cross.picture.goal), ("d4", &vec!["d4"]));
    assert_eq!((cross.working, cross.last_holes), (vec![], vec!["d1", "a4", "d4", "g4", "d7"]));

    let centre: FullBoardView = player.visit(full_board("french", Some("d4"), Some("d4")));
    assert_eq!((centre.working.len(), centre.picture.goal.len()), (16, 0));
    assert_says(&centre.text, "impossible");
    assert_eq!(player.open(Address::Guide(centre.solution)).follow_guide().len(), 2);

    assert!(player.try_to(full_board("english", Some("a1"), None)).is_err());
    assert!(player.try_to(full_board("chess", None, None)).is_err());
}

#[test]
fn on_every_board_the_solution_ends_in_the_hole_that_was_chosen() {
    let mut player = Player::new();
    player.configure(|settings| settings.language = Some(Language::French));
    for board in Board::all() {
        let working = player.visit::<FullBoardView>(full_board(board.name(), None, None)).working;
        let empty = working.last().copied().or(board.holes().last().map(|it| board.hole_name(it)));
        let choices: FullBoardView = player.visit(full_board(board.name(), empty, None));
        let last = choices.last_holes[0];
        player.solve_full_board(full_board(board.name(), empty, Some(last)));
        assert_eq!(player.follow_guide(), [last], "{board:?}");
    }
}

#[test]
fn the_cross_is_solved_in_six_outlined_blocks() {
    let mut player = Player::new();
    player.open(BLOCKS);
    let mut blocks: Vec<_> =
        (0..30).map(|played| player.send(GoTo { played }).guide().block.clone()).collect();
    blocks.dedup();
    assert_eq!(column(&blocks, Vec::len), [3, 3, 6, 6, 6, 6]);
    assert_eq!(player.relaunch().open(BLOCKS).guide().played, 29);
    assert_eq!(player.send(GoTo { played: 0 }).follow_guide(), ["d4"]);
}

#[test]
fn nothing_touches_a_challenge_in_progress() {
    let mut player = Player::at(CHALLENGE);
    let position = draft_of(&player.jumps("d2-d4 f3-d3").play().board.picture);
    player.solve_position(position).open(BLOCKS);
    for last in ["d4", "d1"] {
        player.solve_full_board(full_board("english", Some("d4"), Some(last))).follow_guide();
    }
    assert_eq!((player.close().marbles(), player.play().is_helped), (30, false));
    assert!(!player.relaunch().send(Restart).play().is_helped);
}

#[test]
fn the_editor_undoes_a_stroke_at_a_time_even_across_boards() {
    let mut player = Player::new();
    let first = player.send(EDITOR).screen::<EditorView>().picture.clone();
    assert!(player.try_to(EditorIntention::Undo).is_err());
    player.send(draft("french", "d2", None)).send(draft("french", "d2", None));
    player.send(draft("french", "d2 d3", None)).send(EditorIntention::Draft {
        board: "french".into(),
        marbles: ["d2", "d3", "d4"].map(String::from).into(),
        target: None,
        continues_stroke: true,
    });
    assert_eq!(player.send(EditorIntention::Undo).screen::<EditorView>().picture.marbles, ["d2"]);
    let undone: &EditorView = player.send(EditorIntention::Undo).screen();
    assert_eq!((&undone.picture, undone.can_undo), (&first, false));
}
