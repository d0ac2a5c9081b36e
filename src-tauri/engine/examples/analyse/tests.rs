use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// The answers to `input`, without their timings.
fn answers(input: impl AsRef<[u8]>) -> Vec<Value> {
    let mut output = Vec::new();
    answer_all(input.as_ref(), &mut output).unwrap();
    let read = |line| {
        let mut answer: Value = serde_json::from_str(line).unwrap();
        let micros = answer.as_object_mut().unwrap().remove("micros");
        assert_eq!(micros.is_some(), answer["error"].is_null());
        answer
    };
    str::from_utf8(&output).unwrap().lines().map(read).collect()
}

#[test]
fn each_verdict_comes_with_its_hint_undo_and_moves() {
    for (fields, verdict, hint, undo, moves) in [
        (r#""marbles":"d2 d3","note":[1]"#, "target", Some("d2-d4"), Some(0), 0),
        (r#""marbles":"c1 d1""#, "elsewhere", Some("c1-e1"), Some(0), 0),
        (r#""marbles":"c1 d1","target":null"#, "target", Some("c1-e1"), Some(0), 0),
        (r#""marbles":"c1 d1","target":"e1""#, "target", Some("c1-e1"), Some(0), 0),
        (r#""marbles":"c1 c7""#, "lost", None, None, 0),
        (r#""marbles":"c2 c3 d4","jumps":"c3-c1""#, "lost", None, Some(1), 1),
        (r#""marbles":"e2 e3 d4","jumps":"e2-e4-c4""#, "elsewhere", None, Some(0), 1),
    ] {
        let expected = json!({ "verdict": verdict, "hint": hint, "undo": undo, "moves": moves });
        let answer = &answers(format!(r#"{{"board":"english",{fields}}}"#))[0];
        for (name, value) in expected.as_object().unwrap() {
            assert_eq!(&answer[name], value, "{fields}");
        }
    }
}

#[test]
fn the_best_finish_comes_with_its_line() {
    for (marbles, best, line) in
        [("d2 d3", 1, "d2-d4"), ("c1 d1 e2 c7", 2, "c1-e1-e3"), ("c1 c7", 2, "")]
    {
        let answer = &answers(json!({ "board": "english", "marbles": marbles }).to_string())[0];
        let found = json!([answer["best"], answer["best_proved"], answer["line"]]);
        assert_eq!(found, json!([best, true, line]));
    }
}

#[test]
fn par_is_given_when_it_is_asked_for() {
    for (fields, par, is_proved) in [
        (r#""board":"english","marbles":"d2 c3 d3 e3 d4 d5""#, Some(5), true),
        (r#""board":"english","marbles":"c1 c7""#, None, false),
        (r#""board":"french""#, Some(20), false),
    ] {
        let answer = &answers(format!(r#"{{{fields},"par":true}}"#))[0];
        assert_eq!((&answer["par"], &answer["par_proved"]), (&json!(par), &json!(is_proved)));
    }
}

#[test]
fn a_diagram_is_asked_about_on_its_lattice_and_for_its_goal() {
    let rows = ["o o .", ". o .", ". . ."];
    for (fields, expected) in [
        (json!({}), json!(["lost", 2, "a1-c1"])),
        (json!({ "lattice": "diagonal", "pattern": "b1 c3" }), json!(["target", 2, "a1-c3"])),
        (json!({ "pattern": "b1 c3" }), json!(["lost", null, null])),
    ] {
        let mut question = fields.clone();
        question["diagram"] = json!(rows);
        let answer = &answers(question.to_string())[0];
        assert_eq!(
            json!([answer["verdict"], answer["best"], answer["line"]]),
            expected,
            "{fields}"
        );
    }
}

#[test]
fn only_a_diagram_is_called_lost_when_its_way_back_is_not_proved() {
    let wiegleb = marble_engine::Board::named("wiegleb").unwrap();
    let diagram = wiegleb.diagram(marble_engine::Puzzle::challenge(wiegleb).start);
    let case = include_str!("../../../../tests/cases/casual-large.jsonl").lines().nth(30).unwrap();
    let jumps = &serde_json::from_str::<Value>(case).unwrap()["jumps"];
    let answers = answers(format!("{case}\n{}", json!({ "diagram": diagram, "jumps": jumps })));
    let verdicts = answers.iter().map(|answer| json!([answer["verdict"], answer["undo"]]));
    assert_eq!(Value::from_iter(verdicts), json!([["unknown", 0], ["lost", null]]));
}

#[test]
fn a_refused_jump_gives_its_code() {
    let answer = &answers(r#"{"board":"english","jumps":"d2-d4 d1-d3"}"#)[0];
    assert_eq!(answer["error"], "nothing-to-jump");
    assert_eq!(answer["detail"], "jumps: jump 2 (d1-d3) is refused: nothing-to-jump");
}

#[test]
fn a_bad_line_names_its_cause_and_spares_the_next() {
    let (huge, deep) = (vec![b'x'; LONGEST_LINE + 1], vec![b'['; 100_000]);
    for (line, cause) in [
        (&huge[..], "longer than 1048576 bytes"),
        (&huge[1..], "not JSON"),
        (&deep, "not JSON"),
        (b"\xff\xfe", "not UTF-8"),
        (b"\0{\0}\0", "not UTF-8"),
        (br#"["english"]"#, "not a JSON object"),
        (b"{}", "board must be one of: english"),
        (br#"{"board":"chess"}"#, "board must be one of: english"),
        (br#"{"board":"french","jumps":["b2-d2"]}"#, "jumps must be a string"),
        (br#"{"board":"french","jumps":"b2"}"#, r#"jumps: "b2" is not a jump"#),
        (br#"{"board":"french","marbles":" "}"#, "marbles is empty"),
        (br#"{"board":"french","marbles":"d4 d4"}"#, "a hole twice"),
        (br#"{"board":"french","target":"a1"}"#, r#"target: "a1" is not a hole"#),
        (br#"{"board":"french","pattern":"d4"}"#, "two holes or more"),
        (br#"{"board":"french","diagram":["o o ."]}"#, "diagram or board, and not both"),
        (br#"{"diagram":"o o ."}"#, "a list of strings"),
        (br#"{"diagram":["oo."]}"#, "row 1 is out of line"),
        (br#"{"diagram":["o o ."],"lattice":"round"}"#, "lattice must be"),
    ] {
        let answers = answers([line, b"\n", br#"{"board":"triangle"}"#].concat());
        assert!(answers[0]["error"].as_str().unwrap().contains(cause), "{answers:?}");
        assert_eq!((answers.len(), &answers[1]["verdict"]), (2, &json!("target")));
    }
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let line = r#"{"board":"triangle"}"#;
    assert_eq!(
        answers(format!("\u{feff}{line}\r\n\r\n \t\r\n{line}")),
        answers(format!("{line}\n{line}\n"))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn any_bytes_get_an_answer(bytes: Vec<u8>) {
        answers(bytes);
    }

    #[test]
    fn any_words_get_an_answer(marbles in "([a-e][1-5] ){0,6}", jumps in "([a-eé][1-5][- ]){0,4}") {
        let line = json!({ "board": "triangle", "marbles": marbles, "jumps": jumps });
        prop_assert_eq!(answers(line.to_string()).len(), 1);
    }
}
