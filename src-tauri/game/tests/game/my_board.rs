//! Choosing or drawing a board, and setting up a position on it.

use marble_game::navigation::Address;
use marble_game::navigation::AnyScreenIntention::SetUp;
use marble_game::screens::collection::Shelf;
use marble_game::screens::my_board::MyBoardIntention::{
    self, Clear, Fill, Grow, Keep, MakeWinnable, Mirror, NextLattice, Play, Take, Touch, Undo,
};
use marble_game::screens::my_board::{Brush, ChoicesView, MyBoardAddress, MyBoardView, Page};
use marble_game::screens::solution::SolutionIntention::GoTo;
use marble_game::views::Verdict;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use crate::player::*;

impl Player {
    pub fn choices(&mut self) -> ChoicesView {
        match self.visit(Address::MyBoard(MyBoardAddress { page: Page::Choices })) {
            MyBoardView::Choices(choices) => *choices,
            MyBoardView::Setup(_) => panic!("the other page is open"),
        }
    }

    fn draw_from_nothing(&mut self) -> &mut Self {
        self.send(SetUp { puzzle: None }).send(SETUP)
    }

    fn stroke(&mut self, holes: &str) -> &mut Self {
        for (index, hole) in holes.split(' ').enumerate() {
            self.send(Touch { hole: hole.into(), continues_stroke: index > 0 });
        }
        self
    }

    fn draw_a_heart(&mut self) -> &mut Self {
        self.draw_from_nothing().send(Mirror { is_on: true });
        self.stroke("c2 d2 d3 c3 b3 b4 c4 d4 d5 c5 d6").stroke("e3 e4 e5 e6 e7")
    }
}

#[test]
fn the_french_board_says_at_once_that_the_centre_cannot_start_empty_and_why() {
    let mut player = Player::new();
    let setup = player.set_up("[french]").work().setup();
    assert_eq!((&*setup.heading, setup.marked.len()), ("It can be won in 20 moves", 16));
    assert_says(&setup.text, "nobody can win with the centre empty");
    assert_says(&setup.why.as_ref().unwrap().text, "12, 12 and 12");
    assert!(!setup.is_drawing && !setup.can_be_made_winnable);

    let setup = player.send(touch("d4")).work().setup();
    assert_eq!((setup.verdict, setup.picture.marbles.len()), (Some(Verdict::Lost), 36));
    let endings = &player.send(touch("c1")).send(Take { brush: Brush::Target }).setup().endings;
    assert_eq!(endings, &["e1", "b4", "e4", "e7"]);

    let cross = player.set_up("[english]").work().setup();
    assert!(
        cross.marked.is_empty()
            && cross.why.is_none()
            && cross.text == "Tap the hole that starts empty."
    );
}

#[test]
fn the_verdict_follows_the_marbles_and_the_goal() {
    let mut player = Player::new();
    player.set_up("[english]").send(Clear);
    for (brush, holes, verdict) in [
        (Brush::Marbles, "d2", None),
        (Brush::Marbles, "d3 g5", Some(Verdict::Lost)),
        (Brush::Pattern, "g5", Some(Verdict::Target)),
        (Brush::Marbles, "g5", None),
        (Brush::Target, "c3", Some(Verdict::Elsewhere)),
        (Brush::Target, "c3", Some(Verdict::Target)),
    ] {
        assert_eq!(
            player.send(Take { brush }).stroke(holes).work().setup().verdict,
            verdict,
            "{holes}"
        );
    }
}

#[test]
fn a_heart_is_drawn_kept_under_a_name_won_and_edited_again() {
    let mut player = Player::new();
    assert_eq!(player.draw_a_heart().work().setup().heading, "Winnable with one hole empty");
    let empty = player.send(Take { brush: Brush::EmptyHole }).setup().marked[0];
    let heart = player.send(touch(empty)).work().setup().clone();
    assert_eq!((heart.picture.marbles.len(), heart.verdict), (26, Some(Verdict::Target)));

    assert_says(player.send(Keep { name: "x".repeat(41) }).message(), "40 characters");
    player.send(Keep { name: " <b>Heart ♥ ".into() }).send(Play).follow_hints();
    let mut other = Player::new();
    other.import(player.backup());
    for device in [player.relaunch(), other.relaunch()] {
        let tile = device.shelf(Shelf::Kept).puzzles.remove(0).tile;
        assert_eq!((&*tile.title, tile.is_solved), ("<b>Heart ♥", true));
    }

    let puzzle = player.shelf(Shelf::Kept).puzzles[0].kept;
    assert_eq!(player.send(SetUp { puzzle }).send(SETUP).setup().picture, heart.picture);
    player.send(Fill);
    assert_eq!(column(&player.choices().own, |it| &*it.title), ["27 marbles", "<b>Heart ♥"]);
    player.send(SETUP).send(touch(heart.marked[1]));
    let name = player.setup().kept_name.clone();
    let kept = player.send(Keep { name }).shelf(Shelf::Kept).puzzles;
    assert_eq!(column(&kept, |it| (&*it.tile.title, it.tile.is_solved)), [("<b>Heart ♥", false)]);
    assert_eq!(
        Player::new().paste(&heart.outgoing.unwrap().puzzle).play().board.picture,
        heart.picture
    );
}

#[test]
fn a_shape_that_no_empty_hole_wins_is_given_marbles_that_do() {
    let mut player = Player::new();
    player.draw_from_nothing().stroke("c3 d3 e3 c4 d4 e4 c5 d5 e5");
    assert!(player.work().setup().can_be_made_winnable);
    assert_eq!(player.send(MakeWinnable).work().setup().verdict, Some(Verdict::Target));
    assert_says(player.draw_from_nothing().stroke("a1 b1").send(MakeWinnable).message(), "No jump");
}

#[test]
fn nothing_that_was_set_up_is_overwritten() {
    let mut player = Player::new();
    let heart = player.draw_a_heart().send(Take { brush: Brush::Marbles }).setup().picture.clone();
    player.set_up("[french]").set_up(SIX_MARBLES).set_up("[english]").draw_from_nothing();
    let own = player.stroke("a1 a2 a3").send(Clear).stroke("b1 b2").relaunch().choices().own;
    assert_eq!(column(&own, |it| it.picture.marbles.len()), [2, 3, 6, 27]);
    assert_eq!(own[3].picture, heart);
}

#[test]
fn a_drawing_past_the_limits_is_refused_at_once_with_them() {
    let mut player = Player::new();
    player.draw_from_nothing();
    while player.setup().can_grow {
        player.send(Grow);
    }
    assert_says(player.stroke("a1 q1").message(), "16 rows and 16 columns");
    let grid = player.setup().absent.clone();
    let within = grid.into_iter().filter(|name| !name.starts_with('q')).take(128);
    assert_says(player.stroke(&Vec::from_iter(within).join(" ")).message(), "at most 128 holes");
    assert_eq!(player.setup().picture.marbles.len(), 128);
}

#[test]
fn undo_takes_back_every_change_even_after_a_look_elsewhere() {
    const BRUSHES: [Brush; 5] =
        [Brush::Holes, Brush::EmptyHole, Brush::Marbles, Brush::Target, Brush::Pattern];
    for (seed, board) in (0..).zip(["[french]", "[triangle]", "[square]", "[asymmetric]"]) {
        let (mut player, mut random) = (Player::new(), Pcg64::seed_from_u64(seed));
        let first = player.set_up(board).setup().picture.clone();
        for _ in 0..200 {
            let number = random.next_u32() as usize;
            let hole = format!("{}{}", char::from(b'a' + (number % 9) as u8), number / 9 % 9 + 1);
            let intentions: [MyBoardIntention; 8] = [
                Take { brush: BRUSHES[number % 5] },
                Mirror { is_on: number.is_multiple_of(2) },
                NextLattice,
                Undo,
                Clear,
                Fill,
                Grow,
                touch(&hole),
            ];
            let stroke = Touch { hole, continues_stroke: true };
            _ = player
                .try_to(intentions.get(random.next_u32() as usize % 14).unwrap_or(&stroke).clone());
        }
        player.open(solution(THREE_MARBLES)).send(GoTo { played: 1 }).send(SETUP);
        while player.setup().can_undo {
            player.send(Undo);
        }
        assert_eq!(player.send(SETUP).setup().picture, first, "{board}");
        assert_eq!(player.relaunch().send(SETUP).setup().picture, first, "{board}");
    }
}

#[test]
fn a_board_that_was_set_up_and_never_saved_is_kept_when_newer_ones_push_it_out() {
    let holes = ["c", "d", "e"].map(|column| (4..=7).map(move |row| format!("{column}{row}")));
    let holes = Vec::from_iter(holes.into_iter().flatten().filter(|it| it != "d4"));
    let numbered = |number: usize| {
        let own = holes.iter().enumerate().filter(|(bit, _)| number >> bit & 1 == 1);
        own.fold("[english d2 d3".to_owned(), |text, (_, hole)| text + " " + hole) + " / any]"
    };
    let mut player = Player::new();
    for number in 0..27 {
        player.send(SetUp { puzzle: Some(puzzle(&numbered(number))) });
    }
    let kept = column(&player.relaunch().shelf(Shelf::Kept).puzzles, |it| it.kept.unwrap());
    assert_eq!(kept, [2, 1, 0].map(|number| puzzle(&numbered(number))));
    assert_eq!(player.choices().own.len(), 27);
}
