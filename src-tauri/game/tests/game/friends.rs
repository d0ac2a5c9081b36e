//! The message that a result sends, and the tables that such messages make.

use marble_engine::{Board, Level, Played, ResultCode};
use marble_game::friends::TableRow;
use marble_game::navigation::AnyScreenIntention::{OpenLink, Sign, Start};
use marble_game::screens::collection::Shelf;
use marble_game::screens::friends::{FriendsIntention, FriendsView};
use marble_game::screens::open::{OpenIntention, OpenView};
use marble_game::screens::play::PlayIntention::Shared;
use marble_game::screens::solution::SolutionIntention;
use marble_game::wording::Language;
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;

use crate::player::*;

impl Player {
    fn named(name: &str, place: &str) -> Self {
        let mut player = Self::at(place);
        player.send(Sign { name: name.into() });
        player
    }

    fn share(&mut self) -> String {
        let message = self.work().result().share_message.clone().unwrap();
        self.send(Shared { by_sheet: true });
        message
    }

    fn follow_link(&mut self, message: &str) -> &mut Self {
        self.send(OpenLink { fragment: message.lines().last().unwrap().into() })
    }

    /// With no help, in so many seconds.
    fn win_in(&mut self, seconds: u64) -> &mut Self {
        let jumps = self.solve_elsewhere();
        let (first, rest) = jumps.split_once(' ').unwrap();
        self.jumps(first).wait(seconds).jumps(rest)
    }

    fn friends_screen(&mut self) -> FriendsView {
        self.visit(FRIENDS)
    }
}

fn decoded(message: &str) -> ResultCode {
    ResultCode::all_in(message).remove(0).unwrap()
}

fn standings(table: &[TableRow], own_name: &str) -> Vec<(Option<usize>, String, String)> {
    column(table, |row| (row.rank, row.name.replace("You", own_name), row.outcome.clone()))
}

#[test]
fn a_message_says_how_it_went_in_a_few_lines_and_ends_with_a_short_link() {
    let mut player = Player::at("collection/cross");
    player.jumps("d4-d6").play_out().send(Restart);
    let sent = player.jumps("d3-f3").wait(42).jumps("d5-d3 c3-e3 f3-d3 d2-d4").share();
    let expected = [
        "Marble Solitaire · Cross · English cross",
        "⭐⭐⭐ · Perfect · 5 moves (par 5) · 0:42",
        "⚫🟢",
    ];
    assert_eq!(Vec::from_iter(sent.lines().take(3)), expected);

    let site = "https://example.org/game/";
    player.wait(60 * DAY).send(Start {
        languages: vec![],
        utc_offset_minutes: 0,
        site: Some(site.into()),
    });
    for day in 15..=23 {
        let daily = player.choose(&format!("daily/2027-02-{day}")).follow_hints().share();
        let link = daily.lines().last().unwrap().strip_prefix(site).unwrap();
        assert!(
            link.starts_with("#MS2-") && link.len() <= 120 && daily.lines().count() <= 8,
            "{daily}"
        );
        assert_says(&daily, "with help\n");
    }
    assert_eq!(player.choose("lesson/first-jump").follow_hints().result().share_message, None);
}

#[test]
fn every_kind_of_message_in_every_language_opens_the_same_puzzle_and_shows_no_jump() {
    let kept = Player::new().keep(THREE_MARBLES);
    let others = [EASY, "triangle/standard", TODAY, "daily/2026-12-21", "collection/7", &kept];
    let challenges = Board::all().iter().map(|board| format!("{}/challenge", board.name()));
    for (index, name) in others.map(String::from).into_iter().chain(challenges).enumerate() {
        let mut player = Player::new();
        let language = Language::ALL[index % Language::ALL.len()];
        player.configure(|settings| settings.language = Some(language)).keep(THREE_MARBLES);
        let start = player.choose(&name).play().board.picture.clone();
        let text = format!("[09:41] Ana: {}\nyour go :)", player.play_out().share());

        let opened = Player::new().paste(&text).play().clone();
        assert_eq!(opened.board.picture, start, "{name}");
        assert!(!opened.allowed.redo && opened.table.is_empty(), "{name}");
        assert_says(&opened.to_beat.unwrap().1, "To beat: A friend");
        let is_a_deal = index < 2;
        assert_eq!(opened.place == place(&name), !is_a_deal, "{name}");
    }
}

#[test]
fn three_devices_that_exchange_messages_in_any_order_show_one_table() {
    for (seed, name) in (0..).zip([TODAY, TRIANGLE, "collection/3"]) {
        let names = ["Ana", "Ben", "Zoé"];
        let mut players = names.map(|own| Player::named(own, name));
        let first = players[0].win_in(30).share();
        assert!(
            players[1]
                .follow_link(&first)
                .friends_screen()
                .table
                .iter()
                .all(|row| row.jumps.is_none())
        );
        let messages = [first, players[1].win_in(20).share(), players[2].follow_hints().share()];
        let mut random = Pcg64::seed_from_u64(seed);
        for player in &mut players {
            let (from, by_paste) = (random.next_u32() as usize % 3, random.next_u32() % 2 == 0);
            for message in messages.iter().cycle().skip(from).take(5) {
                _ = if by_paste { player.paste(message) } else { player.follow_link(message) };
            }
            assert_eq!(player.relaunch().friends_screen().friends.len(), 2);
        }
        let tables = [0, 1, 2].map(|index| standings(&players[index].play().table, names[index]));
        assert_eq!(
            column(&tables[0], |row| (row.0, &*row.1)),
            [(Some(1), "Ben"), (Some(2), "Ana"), (None, "Zoé")]
        );
        assert!(tables.iter().all(|table| *table == tables[0]), "{tables:?}");
        assert!(
            players[0].play().table.iter().all(|row| row.jumps.is_some() == row.friend.is_some())
        );
        assert_eq!(players[0].friends_screen().table.len(), if name == TODAY { 3 } else { 0 });
    }
}

#[test]
fn a_friends_own_puzzle_is_kept_at_its_first_jump_and_the_answer_finds_the_senders_result() {
    let mut ana = Player::new();
    let first = ana.play_freely(SIX_MARBLES).win_in(9).share();
    let second = Player::new().play_freely(THREE_MARBLES).follow_hints().share();
    let mut ben = Player::new();
    assert_eq!(ben.follow_link(&first).shelf(Shelf::Kept).puzzles, []);
    ben.nth_jump(0).follow_link(&second).relaunch();
    assert_eq!((ben.shelf(Shelf::Kept).puzzles.len(), ben.follow_link(&first).marbles()), (1, 5));

    let answer = ben.send(Restart).win_in(5).share();
    let table = &ana.choose(CHALLENGE).follow_link(&answer).play().table;
    assert_eq!(column(table, |row| row.outcome.rsplit(' ').next().unwrap()), ["0:05", "0:09"]);
}

#[test]
fn a_link_enters_the_rankings_but_only_all_results_give_a_success_rate() {
    let mut ana = Player::named("Ana", TRIANGLE);
    let win = ana.jumps(TWO_LEFT).send(Restart).jumps(PERFECT).share();
    let helped = ana.send(Restart).follow_hints().share();
    let mut player = Player::new();
    let group = player.follow_link(&win).follow_link(&helped).statistics(TRIANGLE).group.unwrap();
    assert_eq!((group.ranking.len(), group.players[0].figures.rounds), (1, 1));
    assert_eq!((group.players[0].success_rate, group.together.success_rate), (None, None));

    player.import(ana.choose(TODAY).win_in(7).share_as("Ana"));
    let later = ana.choose(TRIANGLE).send(Restart).jumps(PERFECT).share();
    let group = player.follow_link(&later).statistics(TRIANGLE).group.unwrap();
    assert_eq!((group.ranking.len(), group.players[0].success_rate), (2, Some(0.5)));
    assert_eq!(column(&player.friends_screen().table, |row| &*row.name), ["Ana"]);
}

#[test]
fn a_pasted_text_gives_up_every_result_and_reports_a_mistyped_code() {
    let [mut ana, mut ben, mut zoe] =
        ["Ana", "Ben", "Zoé"].map(|name| Player::named(name, TRIANGLE));
    let [one, two, three] = [&mut ana, &mut ben, &mut zoe].map(|it| it.jumps(PERFECT).share());
    let mut player = Player::new();
    let text = format!("{one}\n{}\n{three}\n{one}", &two[..two.len() - 6]);
    let seen: &OpenView = player.send(OPEN).send(OpenIntention::Read { text }).work().screen();
    assert_eq!(column(&seen.results, |it| &*it.name), ["Ana", "Zoé"]);
    assert_says(&seen.remarks.concat(), "mistyped");
    assert_eq!(player.open_paste().friends_screen().friends.len(), 2);

    let mut player = Player::new();
    player.pick_file(format!("{three}\n{}and mine:\n{}", ana.share_as("Ana"), ben.share_as("Ben")));
    for _ in 0..2 {
        assert_says(&player.work().screen::<OpenView>().remarks[0], "More results");
        player.agree_to_import();
    }
    assert_eq!(
        column(&player.open_paste().friends_screen().friends, |it| &*it.name),
        ["Ana", "Ben", "Zoé"]
    );
}

#[test]
fn friends_can_be_told_apart_renamed_and_removed() {
    let mut player = Player::new();
    for name in ["Ana", "ANA\u{200b}", "you", "\u{3164}", "\u{2800}", "Ben"] {
        player.follow_link(&Player::named(name, TRIANGLE).jumps(PERFECT).share());
    }
    let friends = player.friends_screen().friends;
    assert_eq!(
        column(&friends, |it| it.name.contains(" #")),
        [true, true, false, true, true, true]
    );

    let [one, other] = [0, 2].map(|index| friends[index].id);
    player.send(FRIENDS).send(FriendsIntention::Rename { friend: one, name: "Mum".into() });
    let backup = player.send(FriendsIntention::Remove { friend: other }).backup();
    let mut phone = Player::new();
    phone.import(backup);
    for device in [player.relaunch(), phone.relaunch()] {
        let friends = device.friends_screen().friends;
        assert_eq!(
            (friends.len(), &*friends[1].name, friends[0].name.contains('#')),
            (5, "Mum", false)
        );
    }
}

#[test]
fn a_link_that_breaks_the_rules_changes_nothing_and_says_why() {
    let good = decoded(&Player::at(TRIANGLE).jumps(PERFECT).share());
    let small = puzzle(THREE_MARBLES);
    let mut player = Player::new();
    let before = player.backup();
    for (code, why) in [
        (ResultCode { jumps: good.jumps[..5].into(), ..good.clone() }, "breaks the rules"),
        (ResultCode { jumps: vec![9; 13], ..good.clone() }, "breaks the rules"),
        (
            ResultCode {
                played: Played::Level(Level::Challenge, small),
                jumps: vec![0, 0],
                ..good.clone()
            },
            "breaks the rules",
        ),
        (ResultCode { played: Played::Daily(30_000), ..good.clone() }, "from the future"),
        (ResultCode { jumps: vec![0; 2000], ..good.clone() }, "mistyped"),
    ] {
        assert_says(player.follow_link(&code.write()).message(), why);
        assert_eq!(player.backup(), before);
    }
}

#[test]
fn no_link_changes_the_players_own_results() {
    let mut player = Player::at(TRIANGLE);
    let own = decoded(&player.jumps(TWO_LEFT).share());
    let win = decoded(&Player::at(TRIANGLE).jumps(PERFECT).share());
    let forged = ResultCode { player: own.player, ..win }.write();
    assert_eq!(player.follow_link(&forged).friends_screen().friends, []);

    let mut second_device = Player::new();
    second_device.follow_link(&forged).import(player.backup());
    for device in [&mut player, &mut second_device] {
        assert_eq!(device.relaunch().statistics(TRIANGLE).figures.wins, 0);
    }
}

#[test]
fn no_forged_link_causes_a_panic() {
    let kinds = [TODAY, TRIANGLE, "triangle/easy", "collection/cross"];
    let good = kinds.map(|name| decoded(&Player::at(name).play_out().share()));
    let (mut player, mut random, mut kept) = (Player::new(), Pcg64::seed_from_u64(28), 0);
    for _ in 0..400 {
        let mut next = || random.next_u32() as usize;
        let mut code = good[next() % good.len()].clone();
        match next() % 6 {
            0 => code.played = good[next() % good.len()].played,
            1 => code.played = Played::Daily(next() as i32),
            2 => code.jumps[next() % 2] = next() as u8 % 3,
            3 => {
                code.name = (0..next() % 90)
                    .filter_map(|_| char::from_u32(next() as u32 % 0x3000))
                    .collect()
            }
            4 => (code.player, code.millis, code.tries) = (next() as u64, u32::MAX, u8::MAX),
            _ => code.jumps.truncate(next() % 14),
        }
        kept += usize::from(player.close().follow_link(&code.write()).message().is_empty());
    }
    assert!((100..300).contains(&kept), "{kept}");
    assert_eq!(player.relaunch().notice(), "");
    assert_says(&Player::new().import(player.backup()), "Backup imported");
}

#[test]
fn a_link_to_a_puzzle_that_was_won_before_shows_that_win_and_answers_with_it() {
    let message = Player::named("Ana", "collection/cross").win_in(30).share();
    let mut player = Player::at("collection/cross");
    let sent = decoded(&player.win_in(20).share());
    player.send(Restart).win_in(50).choose(TRIANGLE).follow_link(&message).relaunch();
    assert_eq!(column(&player.play().table, |row| &row.name), ["You", "Ana"]);
    assert_eq!(ResultCode { tries: 1, ..decoded(&player.share()) }, sent);

    player.send(Restart).nth_jump(0).choose(TRIANGLE).follow_link(&message);
    assert_eq!(player.marbles(), 5);
}

#[test]
fn a_result_is_read_whatever_became_of_its_dashes_and_whatever_introduces_it() {
    let message = Player::named("Ana", "collection/cross").win_in(30).share();
    let code = message.lines().last().unwrap();
    let retyped = [" ", "\u{2013}", "\n", ""].map(|dash| code.replace('-', dash));
    for text in retyped.into_iter().chain([format!("Marble Solitaire results: {code}")]) {
        assert_says(&Player::new().paste(&text).play().to_beat.clone().unwrap().1, "Ana");
    }
}

#[test]
fn a_solution_that_was_learnt_by_heart_is_no_result_in_a_table() {
    let mut player = Player::new();
    player.follow_link(&Player::named("Ana", TODAY).win_in(30).share());
    let today = player.code();
    player.open(solution(&today)).work().send(SolutionIntention::Learn).follow_hints();
    while player.play().title != "The whole solution" {
        player.send(Next).follow_hints();
    }
    assert_eq!(column(&player.friends_screen().table, |row| row.jumps.is_some()), [false]);
}

#[test]
fn sharing_a_pasted_round_leaves_the_players_own_in_free_play() {
    let mut player = Player::new();
    player.play_freely(SIX_MARBLES).nth_jump(0).paste("[english d2 d3 g5 a4] d2-d4").share();
    assert_eq!(player.choose("free").marbles(), 5);
}
