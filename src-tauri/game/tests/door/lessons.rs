//! The lessons, played through the rules.

use serde_json::{Value, json};

use crate::player::{Player, column, plain};

fn lessons(player: &mut Player) -> Value {
    player.visit(json!({ "name": "lessons" }))["lessons"].clone()
}

#[test]
fn every_lesson_is_played_to_its_end_in_both_languages_and_stays_out_of_the_statistics() {
    for language in ["en", "fr"] {
        let mut player = Player::at("lesson/first-jump");
        player.configure("language", json!(language));
        while player.play()["isLesson"] == true {
            while player.may("jump") {
                assert!(player.status().len() > 20);
                let jump = player.hint().play()["hint"].clone();
                player.jump(&jump);
            }
            assert_eq!(player.play()["result"]["grade"], "perfect", "{}", player.play()["place"]);
            let next = player.play()["next"].clone();
            player.choose(next.as_str().unwrap());
        }
        assert_eq!(player.relaunch().play()["place"], "english/challenge");
        assert_eq!(column(&lessons(&mut player), "isSolved"), json!([true; 10].to_vec()));
        assert_eq!(player.rounds("english/challenge") + player.rounds("triangle/challenge"), 0);
    }
}

#[test]
fn a_wrong_jump_gets_its_own_word_and_a_way_back() {
    for (lesson, jumps, words) in [
        ("chains", "b3-d3 d4-d2", "by another marble"),
        ("chains", "c3-a3", "nothing can reach the marble in a3"),
        ("stranding", "e2-c2", "nothing can reach the marble in e1"),
        ("cross-guided", "b4-d4", "away from the outlined block"),
        ("cross-alone", "f4-d4 e6-e4", "the block cannot be cleared"),
        ("triangle", "a3-a1 c5-a3", "leaves the solution"),
    ] {
        let mut player = Player::at(&format!("lesson/{lesson}"));
        player.jumps(jumps).relaunch();
        assert!(player.status().contains(words), "{}", player.status());
        assert!(!player.may("jump") && player.try_to(plain("finish")).is_err());
        assert_eq!(player.press("rewind").follow_hints().play()["result"]["grade"], "perfect");
    }
}

#[test]
fn every_jump_is_either_put_right_or_leads_to_the_end() {
    for place in column(&lessons(&mut Player::new()), "place").as_array().unwrap() {
        let mut player = Player::at(place.as_str().unwrap());
        while player.play()["result"].is_null() {
            // The last that is accepted, which is often not the model's.
            let jumps = player.play()["jumps"].as_array().unwrap().clone();
            let is_accepted = jumps.iter().rev().any(|jump| {
                let is_astray = player.jump(jump).may("rewind");
                if is_astray {
                    player.press("rewind");
                }
                !is_astray
            });
            assert!(is_accepted, "{place}");
        }
        assert_eq!(player.play()["result"]["grade"], "perfect", "{place}");
    }
}

#[test]
fn the_cross_is_first_guided_and_then_only_outlined_and_the_step_is_kept() {
    let mut player = Player::at("lesson/cross-guided");
    assert_eq!(player.play()["hint"]["from"], "f4");
    player.jumps("f4-d4 e2-e4 d4-f4").choose("lesson/cross-alone");
    assert_eq!(
        (&player.play()["hint"], &player.play()["block"]),
        (&json!(null), &json!(["e2", "e3", "e4"]))
    );
    assert_eq!(
        player.relaunch().choose("lesson/cross-guided").play()["block"],
        json!(["c5", "d5", "e5"])
    );
}

#[test]
fn the_help_shows_twelve_marbles_on_each_letter_of_the_french_board() {
    for language in ["en", "fr"] {
        let help =
            Player::new().configure("language", json!(language)).visit(json!({ "name": "help" }));
        let sections = help["sections"].as_array().unwrap();
        assert!(sections.iter().all(|section| section["paragraphs"].as_array().unwrap().len() > 1));
        let figure =
            &sections.iter().find(|section| section["id"] == "classes").unwrap()["figures"][0];
        let marbles = figure["start"]["marbles"].as_array().unwrap();
        let on = |letter| {
            marbles
                .iter()
                .filter(|hole| figure["letters"][hole.as_str().unwrap()] == letter)
                .count()
        };
        assert_eq!(["A", "B", "C"].map(on), [12; 3]);
    }
}
