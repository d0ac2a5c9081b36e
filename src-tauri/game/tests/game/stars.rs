//! The collection's stars, and the looks that they earn.

use marble_engine::collection;
use marble_game::profile::Stars;
use marble_game::round::Grade;
use marble_game::screens::collection::Shelf;
use marble_game::screens::home::HomeView;

use marble_game::profile::{Look, Settings};
use marble_game::screens::settings::SettingsIntention::Configure;

use crate::player::*;

const FULL_TRIANGLE: &str = "collection/triangle-a1-a1";

fn stars(count: usize, solid: usize) -> Option<Stars> {
    Some(Stars { count, solid })
}

fn solve_in_par(player: &mut Player, id: usize) {
    let entry = collection().iter().find(|entry| entry.id == id.to_string()).unwrap();
    player.choose(&format!("collection/{id}")).jumps(&entry.par.line.to_string());
}

#[test]
fn each_result_shows_its_stars_and_what_the_next_needs_and_the_tile_keeps_the_best() {
    let mut player = Player::at(FULL_TRIANGLE);
    for (line, earned, best, sentence) in [
        (TWO_LEFT, 0, 0, "No marble can jump."),
        (BRILLIANT, 1, 1, "For a second star, end on the target."),
        (PERFECT_OVER_PAR, 2, 2, "For a third star: 10 moves."),
        (PERFECT, 3, 3, "In par: no way is shorter."),
        (BRILLIANT, 1, 3, "One marble, but off the target."),
    ] {
        player.send(Restart).jumps(line);
        assert_eq!((player.result().stars, player.status()), (stars(earned, earned), sentence));
        assert_eq!(player.shelf(Shelf::FullBoards).puzzles[0].tile.stars, stars(best, best));
    }
    assert_eq!(player.visit::<HomeView>(HOME).next_look.unwrap().stars, Some((3, 12)));
    assert_eq!(player.choose(TRIANGLE).jumps(PERFECT).result().stars, None);
}

#[test]
fn each_star_is_won_by_itself_and_is_solid_once_won_without_help() {
    let helped: fn(&mut Player) -> &mut Player = |player| player.hint().jumps(PERFECT);
    let alone: fn(&mut Player) -> &mut Player = |player| player.jumps(PERFECT_OVER_PAR);
    for [first, second] in [[helped, alone], [alone, helped]] {
        let mut player = Player::at(FULL_TRIANGLE);
        second(first(&mut player).send(Restart)).relaunch();
        assert_eq!(player.shelf(Shelf::FullBoards).puzzles[0].tile.stars, stars(3, 2));
        player.send(Restart).jumps(PERFECT);
        assert_eq!(player.shelf(Shelf::FullBoards).puzzles[0].tile.stars, stars(3, 3));
    }
}

#[test]
fn a_win_that_comes_before_its_par_is_found_still_gets_its_third_star() {
    let mut player = Player::new();
    let kept = player.keep(THREE_MARBLES);
    assert_eq!(player.choose(&kept).jumps("d2-d4-b4").result().stars, stars(2, 2));
    assert_eq!(player.send(Restart).work().shelf(Shelf::Kept).puzzles[0].tile.stars, stars(3, 3));
    assert_eq!(player.relaunch().shelf(Shelf::Kept).puzzles[0].tile.stars, stars(3, 3));
}

#[test]
fn a_loss_has_no_grade_and_every_dead_end_is_a_try() {
    let mut player = Player::at(FULL_TRIANGLE);
    assert_eq!(
        (player.jumps(TWO_LEFT).grade(), &*player.result().title),
        (Grade::None, "One marble too many")
    );
    player.send(UNDO).send(Redo).send(Finish).choose(CHALLENGE).relaunch().choose(FULL_TRIANGLE);
    assert_eq!(player.jumps(PERFECT).result().facts[2], "Tries: 3");
}

#[test]
fn stars_earn_the_looks_and_home_shows_the_next() {
    let next = |player: &mut Player| {
        player.visit::<HomeView>(HOME).next_look.map(|next| (next.look, next.stars.unwrap()))
    };
    let can_choose = |player: &mut Player, look| {
        let settings = Settings { look, ..player.view().settings };
        let is_chosen = player.open(SETTINGS).try_to(Configure { settings }).is_ok();
        is_chosen && player.relaunch().view().settings.look == look
    };
    let mut player = Player::new();
    assert!(can_choose(&mut player, Look::Pine) && !can_choose(&mut player, Look::Slate));
    assert_eq!(next(&mut player), Some((Look::Slate, (0, 12))));
    for id in 1..=12 {
        solve_in_par(&mut player, id);
        assert_eq!(player.status().contains("a new look"), [4, 12].contains(&id), "{id}");
        if id == 4 {
            assert_eq!(next(&mut player), Some((Look::Colours, (12, 36))));
            assert!(
                can_choose(&mut player, Look::Slate) && !can_choose(&mut player, Look::Colours)
            );
        }
    }
    assert!(next(&mut player).is_none() && can_choose(&mut player, Look::Colours));
}
