//! The path's chapters, the puzzles without end, and the dailies that differ by weekday.

use marble_engine::collection;
use marble_game::navigation::Address;
use marble_game::screens::collection::{CollectionAddress, CollectionView, Shelf};
use marble_game::screens::home::HomeView;
use marble_game::views::StarCount;
use marble_game::wording::Language;

use crate::player::*;

const PUZZLES: Address = Address::Collection(CollectionAddress { shelf: None, page: 0 });

#[test]
fn every_puzzle_is_on_one_shelf_and_has_a_name_in_every_language() {
    for &language in Language::ALL {
        let mut player = Player::new();
        let first: CollectionView =
            player.configure(|it| it.language = Some(language)).visit(PUZZLES);
        let mut places = Vec::new();
        for shelf in first.chapters.iter().chain(&first.shelves).map(|it| Some(it.shelf)) {
            let mut page = |page| {
                player
                    .visit::<CollectionView>(Address::Collection(CollectionAddress { shelf, page }))
            };
            for tile in (0..page(0).pages as u32).flat_map(|it| page(it).puzzles).map(|it| it.tile)
            {
                assert!(
                    !tile.title.starts_with("figure-") && !places.contains(&tile.place),
                    "{tile:?}"
                );
                places.push(tile.place);
            }
        }
        assert_eq!(places.len(), collection().len() + 11 + 3);
    }
}

#[test]
fn next_leads_along_the_path_and_the_end_of_a_chapter_is_an_event() {
    let mut player = Player::at(TODAY);
    player.follow_hints().send(Next);
    for _ in 0..9 {
        assert_eq!(player.follow_hints().result().ahead, None);
        player.send(Next);
    }
    assert_says(player.follow_hints().relaunch().status(), "Chapter complete");
    assert_eq!((player.result().feat, &*player.result().ahead.as_ref().unwrap().1), (5, "Blocks"));

    let seen: CollectionView = player.visit(PUZZLES);
    assert_eq!((seen.open, seen.next), (Shelf::Chapter(1), place("lesson/three")));
    assert_eq!(column(&seen.chapters[..2], |it| it.is_complete), [true, false]);
    assert_eq!(seen.chapters[2].stars, Some(StarCount { won: 0, all: 30 }));
    assert_eq!(player.visit::<HomeView>(HOME).tally, "10 of 81 solved");
    assert!(!player.send(Restart).follow_hints().status().contains("complete"));
    assert_says(player.choose("collection/diagonals-1").status(), "jump diagonally");
}

#[test]
fn home_and_the_list_say_the_same_of_a_puzzle() {
    let mut player = Player::at("collection/cross");
    player.jumps("d3-d1 d5-d3 d3-f3").send(Restart).work();
    let listed = player.shelf(Shelf::Figures).puzzles.remove(0).tile;
    assert_eq!(listed.progress, "Best: 3 marbles");
    assert_eq!(player.visit::<HomeView>(HOME).to_continue, [listed]);
}

#[test]
fn each_puzzle_without_end_has_a_new_shape_and_three_wins_raise_the_level() {
    let (mut player, mut shapes) = (Player::at("endless"), Vec::new());
    for level in [1, 1, 1, 2] {
        assert_eq!(player.play().subtitle, format!("New shapes · level {level}"));
        let shape = player.play().board.picture.drawn.clone();
        assert!(!shapes.contains(&shape));
        shapes.push(shape);
        player.follow_hints().send(Restart).follow_hints().send(Next).relaunch();
    }
    let mut phone = Player::new();
    phone.import(player.backup());
    assert_eq!(phone.visit::<CollectionView>(PUZZLES).endless.progress, "4 wins");
}

#[test]
fn each_weekday_has_its_name_and_its_result_shows_tomorrows_outline() {
    let mut player = Player::new();
    player.wait(30 * DAY);
    let (mut titles, mut tomorrow) = (Vec::new(), None);
    for day in 24..=31 {
        let play = player.choose(&format!("daily/2027-01-{day}")).work().play();
        assert!(play.par.is_some() && tomorrow.is_none_or(|it| it == play.board.picture.drawn));
        titles.push(play.title.clone());
        let (outline, _) = player.follow_hints().work().result().ahead.clone().unwrap();
        assert!(outline.marbles.is_empty() && outline.goal.is_empty());
        tomorrow = Some(outline.drawn);
        player.wait(DAY);
    }
    let expected = "Daily puzzle, Gentle Monday, Shape Tuesday, Diagonal Wednesday, Star Thursday, \
                    Picture Friday, Sweep Saturday, Big Sunday";
    assert_eq!((titles.join(", "), player.calendar().streak.days), (expected.into(), 8));
}
