//! The collection's stars and chapters.

use marble_engine::collection;
use marble_game::screens::collection::Shelf;
use marble_game::screens::home::HomeView;
use marble_game::views::{StarCount, Stars};

use crate::player::*;

const FULL_TRIANGLE: &str = "collection/triangle-a1-a1";

fn stars(count: usize, is_helped: bool) -> Option<Stars> {
    Some(Stars { count, is_helped })
}

fn solve_in_par(player: &mut Player, id: usize) {
    let entry = collection().iter().find(|entry| entry.id == id.to_string()).unwrap();
    player.choose(&format!("collection/{id}")).jumps(&entry.par.line.to_string());
}

#[test]
fn each_result_shows_its_stars_and_what_the_next_needs_and_the_tile_keeps_the_best() {
    let mut player = Player::at(FULL_TRIANGLE);
    for (line, earned, best, remark) in [
        (TWO_LEFT, 0, 0, Some("Leave one marble to win a star.")),
        (BRILLIANT, 1, 1, Some("For a second star, end on the target.")),
        (PERFECT_OVER_PAR, 2, 2, Some("For a third star, solve it in 10 moves.")),
        (PERFECT, 3, 3, None),
        (BRILLIANT, 1, 3, None),
    ] {
        let result = player.send(Restart).jumps(line).result().clone();
        assert_eq!((result.stars, result.remark.as_deref()), (stars(earned, false), remark));
        assert_eq!(player.shelf(Shelf::FullBoards).puzzles[0].tile.stars, stars(best, false));
    }
    assert_eq!(player.visit::<HomeView>(HOME).stars, StarCount { won: 3, all: 507 });
    assert_eq!(player.choose(TRIANGLE).jumps(PERFECT).result().stars, None);
}

#[test]
fn stars_won_with_help_are_told_apart_until_they_are_won_without() {
    let mut player = Player::at(FULL_TRIANGLE);
    assert_eq!(player.hint().jumps(PERFECT).result().stars, stars(3, true));
    player.send(Restart).jumps(PERFECT_OVER_PAR);
    assert_eq!(player.shelf(Shelf::FullBoards).puzzles[0].tile.stars, stars(2, false));
}

#[test]
fn the_list_opens_where_the_player_has_got_to_and_a_complete_chapter_is_marked() {
    let mut player = Player::new();
    for id in [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12] {
        solve_in_par(&mut player, id);
        assert!(!player.result().praise.join(" ").contains("complete"));
    }
    let list = player.shelf(Shelf::Originals);
    assert_eq!((list.chapters.len(), list.open, list.puzzles.len()), (10, 1, 12));
    assert_eq!(list.next, Some(place("collection/13")));
    assert!(!list.chapters[0].is_complete);

    solve_in_par(&mut player, 5);
    assert_says(&player.result().praise.join(" "), "“First steps” is complete, with 36 of 36");
    assert_eq!(player.result().next.as_ref().unwrap().place, place("collection/13"));
    let first = &player.shelf(Shelf::Originals).chapters[0];
    assert_eq!((first.is_complete, &first.stars), (true, &Some(StarCount { won: 36, all: 36 })));
}
