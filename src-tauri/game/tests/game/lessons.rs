//! The lessons, played through the rules.

use marble_game::screens::collection::Shelf;
use marble_game::screens::help::HelpView;
use marble_game::views::Tile;
use marble_game::wording::Language;

use crate::player::*;

fn lessons(player: &mut Player) -> Vec<Tile> {
    let shelves = [Shelf::Chapter(0), Shelf::Chapter(1), Shelf::Practice];
    let tiles = shelves.into_iter().flat_map(|it| player.shelf(it).puzzles).map(|it| it.tile);
    tiles.filter(|tile| tile.place.to_string().starts_with("lesson/")).collect()
}

#[track_caller]
fn assert_is_completed(player: &Player) {
    let (play, result) = (player.play(), player.result());
    assert_eq!(play.board.picture.marbles, play.board.picture.goal, "{}", play.place);
    assert_eq!((result.is_recorded, result.grade), (true, None), "{}", play.place);
}

#[test]
fn every_lesson_is_played_to_its_end_in_every_language_and_stays_out_of_the_statistics() {
    for &language in Language::ALL {
        let mut player = Player::at("lesson/first-jump");
        player.configure(|settings| settings.language = Some(language));
        for Tile { place, .. } in lessons(&mut player) {
            player.choose(&place.to_string());
            while player.may().jump {
                assert!(player.status().len() > 10);
                let points = ["marked", "marqué"].iter().any(|it| player.status().contains(it));
                assert!(!points || player.play().board.marked.len() == 1, "{}", player.status());
                player.follow_hint();
            }
            assert_is_completed(&player);
        }
        assert_eq!(column(&lessons(player.relaunch()), |tile| tile.is_solved), [true; 11]);
        assert_eq!(player.rounds(CHALLENGE) + player.rounds(TRIANGLE), 0);
    }
}

#[test]
fn a_wrong_jump_gets_its_own_word_and_a_way_back() {
    for (lesson, jumps, words) in [
        ("chains", "b3-d3 d4-d2", "Keep to the same marble"),
        ("chains", "c3-a3", "cut off"),
        ("target", "b3-d3-d1", "loses the target"),
        ("stranding", "e2-c2", "cut off"),
        ("cross-guided", "b4-d4", "the outlined block first"),
        ("cross-alone", "f4-d4 e6-e4", "the block cannot be cleared"),
        ("triangle", "a3-a1 c5-a3", "leaves the solution"),
    ] {
        let mut player = Player::at(&format!("lesson/{lesson}"));
        assert_says(player.jumps(jumps).relaunch().status(), words);
        assert!(!player.may().jump && player.try_to(Finish).is_err());
        assert_is_completed(player.send(Rewind).follow_hints());
    }
}

#[test]
fn a_marble_that_is_cut_off_is_marked() {
    assert_eq!(Player::at("lesson/chains").jumps("c3-a3").play().board.marked, ["a3"]);
    assert_eq!(Player::at("lesson/stranding").jumps("e2-c2").play().board.marked, ["e1"]);
}

#[test]
fn every_jump_is_either_put_right_or_leads_to_the_end() {
    for Tile { place, .. } in lessons(&mut Player::new()) {
        let mut player = Player::at(&place.to_string());
        while player.play().result.is_none() {
            // The last that is accepted, which is often not the model's.
            let is_accepted = (0..player.play().board.jumps.len()).rev().any(|index| {
                let is_wrong = player.nth_jump(index).may().rewind;
                if is_wrong {
                    player.send(Rewind);
                }
                !is_wrong
            });
            assert!(is_accepted, "{place}");
        }
        assert_is_completed(&player);
    }
}

#[test]
fn the_cross_is_first_guided_and_then_only_outlined_and_the_step_is_kept() {
    let mut player = Player::at("lesson/cross-guided");
    assert_eq!(player.play().board.hint.as_ref().unwrap().from, "f4");
    player.jumps("f4-d4 e2-e4 d4-f4").choose("lesson/cross-alone");
    assert_eq!(player.play().board.hint, None);
    assert_eq!(player.play().board.block, ["e2", "e3", "e4"]);
    assert_eq!(
        player.relaunch().choose("lesson/cross-guided").play().board.block,
        ["c5", "d5", "e5"]
    );
}

#[test]
fn a_lesson_has_no_grade_whether_failed_or_completed() {
    let mut player = Player::at("lesson/first-jump");
    assert_eq!(player.jumps("e3-e1").play().result, None);
    assert_eq!(lessons(&mut player)[0].progress, "Started");

    let result = player.send(Restart).jumps("e2-e4 f4-d4").result().clone();
    assert_eq!((result.grade, result.title.as_str()), (None, "Solved"));
    assert!(result.facts.is_empty() && !player.may().review);
    assert_eq!(lessons(player.send(Restart).jumps("e3-e1"))[0].progress, "Solved");
}

#[test]
fn a_lesson_has_no_clock() {
    let mut player = Player::at("lesson/three");
    let play = player.jumps("b3-d3").wait(30).jumps("c5-c3").play();
    assert_eq!((play.millis, play.is_clock_running, play.allowed.pause), (None, false, false));
}

#[test]
fn the_help_shows_twelve_marbles_on_each_letter_of_the_french_board() {
    for &language in Language::ALL {
        let HelpView { sections, .. } =
            Player::new().configure(|settings| settings.language = Some(language)).visit(HELP);
        assert!(sections.iter().all(|section| !section.paragraphs.is_empty()));
        let figure = &sections.iter().find(|section| section.id == "classes").unwrap().figures[0];
        let letters = column(&figure.start.marbles, |hole| figure.letters[hole]);
        let on = |letter| letters.iter().filter(|&&it| it == letter).count();
        assert_eq!(['A', 'B', 'C'].map(on), [12; 3]);
    }
}
