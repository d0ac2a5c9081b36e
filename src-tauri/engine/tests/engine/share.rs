//! Codes and notation, as written and as people paste them.

use marble_engine::{Board, Line, NotationError, PASTE_LIMIT_BYTES, PasteError, Puzzle, Refusal};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::common::board;

const OPENING: &str = "b4-d4 c6-c4 a5-c5 d5-b5 f5-d5 e7-e5 e4-e6 c7-e7-e5";

fn cross() -> Puzzle {
    Puzzle::challenge(board("english"))
}

fn paste(text: &str) -> Result<Line, PasteError> {
    Line::read_pasted(text, cross())
}

fn opening() -> Line {
    Line::read(cross(), OPENING).expect("legal jumps")
}

prop_compose! {
    fn any_line()(
        board: Index,
        bits: Option<u64>,
        target: Option<Index>,
        choices in prop::collection::vec(any::<Index>(), 0..45),
    ) -> Line {
        let board = board.get(Board::all());
        let holes: Vec<_> = board.holes().collect();
        let mut line = Line::new(bits.map_or(Puzzle::challenge(board), |bits| Puzzle {
            board,
            start: board.holes().filter(|hole| bits >> hole.index() & 1 == 1).collect(),
            target: target.map(|choice| *choice.get(&holes)),
        }));
        for choice in choices {
            if !line.is_over() {
                let jump = *choice.get(&line.legal_jumps().collect::<Vec<_>>());
                line.jump(jump.from, jump.to).expect("a legal jump");
            }
        }
        line
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(3), ..Default::default() })]

    #[test]
    fn codes_and_notation_round_trip(line in any_line()) {
        prop_assert_eq!(paste(&line.code()), Ok(line.clone()));
        prop_assert_eq!(paste(&line.notation()), Ok(line.clone()));
        if !line.jumps().is_empty() {
            prop_assert_eq!(Line::read_pasted(&line.to_string(), line.puzzle()), Ok(line));
        }
    }

    #[test]
    fn a_slip_in_a_code_never_gives_another_line(
        line in any_line(), at: Index, symbol in "[0-9A-Z]?", removed in 0..2_usize,
    ) {
        let mut code = line.code();
        let at = 4 + at.index(code.len() - 4);
        code.replace_range(at..at + removed, &symbol);
        prop_assert!([Ok(line), Err(PasteError::Mistyped)].contains(&paste(&code)), "{}", code);
    }

    #[test]
    fn whatever_is_read_from_any_text_is_a_line_that_can_be_shared_again(
        text in r"(\PC|[a-i][0-9]|MS1|[-\[\]/> \n→]|english|[0-9A-Z]{8}|d2-d4){0,30}",
    ) {
        if let Ok(line) = paste(&text) {
            prop_assert_eq!(paste(&line.code()), Ok(line));
        }
    }
}

#[test]
fn codes_keep_their_meaning() {
    for row in include_str!("../samples/codes-1.tsv").lines() {
        let (code, notation) = row.split_once('\t').unwrap();
        assert_eq!(paste(code).unwrap(), paste(notation).unwrap());
    }
}

#[test]
fn a_code_survives_a_message() {
    let code = opening().code();
    for text in [
        code.to_lowercase(),
        code.replace('-', " "),
        code.replace('-', "").replace('0', "O"),
        code.replace('-', "–\r\n> "),
        format!("Two problems 1 could not do, Ms 2:\n«{code}». Try d2-d4 first!"),
        format!("see{code}now"),
    ] {
        assert_eq!(paste(&text), Ok(opening()), "{text}");
    }
}

#[test]
fn notation_survives_the_ways_that_people_write_it() {
    let numbered = |mark: &str| -> String {
        (1..)
            .zip(OPENING.split(' '))
            .map(|(number, jump)| format!("{number}{mark}{jump}\r\n"))
            .collect()
    };
    for text in [
        OPENING.to_uppercase(),
        OPENING.replace(' ', ", "),
        OPENING.replace(' ', ";"),
        OPENING.replace('-', " — "),
        OPENING.replace('-', "→"),
        OPENING.replace('-', " -> "),
        OPENING.replace('-', "\u{200b}=>\u{a0}"),
        OPENING.replace(' ', "\n- "),
        OPENING.replace(' ', "\n> "),
        numbered(". "),
        numbered(")"),
        numbered(" - "),
        format!("\u{feff}Here's mine: {OPENING}. Good luck!"),
        format!("[English]\n{OPENING}"),
    ] {
        assert_eq!(paste(&text), Ok(opening()), "{text}");
    }
}

#[test]
fn jumps_that_do_not_fit_the_puzzle_in_play_find_their_challenge() {
    let in_play = Puzzle::challenge(board("triangle"));
    assert_eq!(Line::read_pasted(OPENING, in_play), Ok(opening()));
    assert_eq!(paste("b2-d2 c4-c2").unwrap().board().name(), "french");
}

#[test]
fn what_cannot_be_read_says_why() {
    let refused =
        NotationError::Refused { number: 3, jump: "d1-d3".into(), refusal: Refusal::Occupied };
    let code = opening().code();
    for (text, error) in [
        ("d2-d4 f3-d3 d1-d3", refused.into()),
        ("d2-d4 f3", NotationError::NotAJump("f3".into()).into()),
        ("d2-d4 f3-z9", NotationError::UnknownHole("z9".into()).into()),
        ("[chess] d2-d4", NotationError::UnknownBoard("chess".into()).into()),
        ("", PasteError::NothingFound),
        ("See you at 5", PasteError::NothingFound),
        (&code[..code.len() - 1], PasteError::Mistyped),
        (&code.replace("MS1", "MS2"), PasteError::Newer),
        (&(code.clone() + &" ".repeat(PASTE_LIMIT_BYTES)), PasteError::TooLong),
    ] {
        assert_eq!(paste(text), Err(error), "{text}");
    }
}

#[test]
fn a_sound_code_for_a_board_that_we_lack_is_from_a_newer_version() {
    let mut alphabet = data_encoding::Specification::new();
    alphabet.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    let base_32 = alphabet.encoding().unwrap();
    for board in [Board::all().len() as u8, u8::MAX] {
        for start_bytes in 1..=8 {
            let mut bytes = [vec![board, 3, 2], vec![0x5b; start_bytes], vec![7, 11]].concat();
            bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
            let code = format!("MS1-{}", base_32.encode(&bytes));
            assert_eq!(paste(&format!("Try {code} today")), Err(PasteError::Newer));
            assert_eq!(paste(&format!("{code} or {}", opening().code())), Ok(opening()));
            let error = serde_json::from_value::<Line>(code.into()).unwrap_err();
            assert!(error.to_string().contains("newer version"));

            bytes[3] ^= 1;
            let mistyped = format!("MS1-{}", base_32.encode(&bytes));
            assert_eq!(paste(&mistyped), Err(PasteError::Mistyped));
        }
    }
}
