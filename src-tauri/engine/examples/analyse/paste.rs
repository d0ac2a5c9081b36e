//! `{"paste": TEXT}`: what the app would make of a text, with the cross's Challenge in play.

use std::time::Instant;

use marble_engine::{
    Board, Goal, Line, NotationError, PasteError, Pasted, Played, Puzzle, ResultCode, daily,
};
use serde_json::{Value, json};

/// Nothing, unless the line is an object with a `paste`.
pub fn answer(json: &[u8]) -> Option<Value> {
    let question: Value = serde_json::from_slice(json).ok()?;
    let text = question.get("paste").filter(|text| !text.is_null())?;
    Some(text.as_str().map_or_else(|| json!({ "error": "paste must be a string" }), read))
}

fn read(text: &str) -> Value {
    let began = Instant::now();
    if let Some(result) = ResultCode::all_in(text).into_iter().flatten().next() {
        let puzzle = match result.played {
            Played::Daily(day) => daily(day),
            Played::Level(_, puzzle) | Played::Puzzle(puzzle) => puzzle,
        };
        return match result.line(puzzle) {
            Some(line) => json!({ "read": describe(&line) }),
            None => json!({ "error": "the result has a jump that breaks the rules" }),
        };
    }
    let Pasted { readings, left_out } =
        match Pasted::read(text, Puzzle::challenge(&Board::all()[0])) {
            Ok(pasted) => pasted,
            Err(error @ PasteError::Notation(NotationError::Refused { refusal, .. })) => {
                return json!({ "error": refusal.code(), "detail": error.to_string() });
            }
            Err(error) => return json!({ "error": error.to_string() }),
        };
    if readings.iter().any(|line| !line.puzzle().has_a_jump()) {
        return json!({ "error": "the puzzle has no jump to play" });
    }
    let mut answer = match &readings[..] {
        [line] => json!({ "read": describe(line), "micros": began.elapsed().as_micros() as u64 }),
        several => json!({
            "error": PasteError::Ambiguous.to_string(),
            "readings": several.iter().map(describe).collect::<Vec<_>>(),
        }),
    };
    if !left_out.is_empty() {
        answer["left_out"] = json!(left_out);
    }
    answer
}

fn describe(line: &Line) -> Value {
    let puzzle @ Puzzle { shape, start, goal } = line.puzzle();
    let jumps: Vec<_> = line.jumps().iter().map(|&jump| shape.write_jump(jump)).collect();
    let mut read = json!({
        "marbles": shape.write_position(start),
        "target": goal.target().map(|hole| shape.hole_name(hole)),
        "jumps": jumps.join(" "),
    });
    match puzzle.board() {
        Some(board) => read["board"] = json!(board.name()),
        None => {
            (read["diagram"], read["lattice"]) =
                (json!(shape.diagram(start)), json!(shape.lattice()))
        }
    }
    if let Goal::Pattern(holes) = goal {
        read["pattern"] = json!(shape.write_position(holes));
    }
    read
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(text: impl Into<Value>) -> Value {
        answer(json!({ "paste": text.into() }).to_string().as_bytes()).unwrap()
    }

    #[test]
    fn a_paste_is_answered_with_what_was_read_or_why_not() {
        let read = json!({ "board": "english", "marbles": "d2 d3 c4", "target": "b4", "jumps": "d2-d4 d4-b4" });
        assert_eq!(ask("Hi! [english d2 d3 c4 / b4] d2-d4-b4 :-)")["read"], read);
        let drawn = json!({ "diagram": ["o o .", "  o"], "lattice": "diagonal", "marbles": "a1 b1 b2", "target": null, "pattern": "c1 b2", "jumps": "a1-c1" });
        assert_eq!(ask("[diagonal oox 1o / c1 b2] a1-c1")["read"], drawn);
        let line =
            Pasted::read("[english d2 d3 c4 / b4] d2-d4-b4", daily(0)).unwrap().readings.remove(0);
        let (played, jumps) = (Played::Puzzle(line.puzzle()), ResultCode::jumps_of(&line));
        let name = String::new();
        let result = ResultCode {
            player: 1,
            round: 2,
            name,
            millis: 3,
            tries: 1,
            is_helped: false,
            played,
            jumps,
        };
        assert_eq!(ask(result.write())["read"], read);
        assert_eq!(ask("d2-d4, then f3 left")["left_out"], json!(["f3"]));
        assert_eq!(ask("d2-d4 f3-d3 d1-d3")["error"], "occupied");
        assert_eq!(ask("d4-d2")["readings"][1]["board"], "english");
        for text in [json!("d4-d2"), json!("hello"), json!("[english d4 / d4]"), json!(4)] {
            assert!(ask(text.clone())["error"].is_string(), "{text}");
        }
        assert_eq!(answer(br#"{"board":"english","paste":null}"#), None);
    }
}
