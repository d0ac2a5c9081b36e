//! Codes and notation, as written and as people paste them.

use marble_engine::{
    Board, Goal, Line, NotationError, PASTE_LIMIT_BYTES, PasteError, Position, Puzzle, Refusal,
};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::common::shapes::{any_puzzle, played};
use crate::common::{board, only_reading};

const OPENING: &str = "b4-d4 c6-c4 a5-c5 d5-b5 f5-d5 e7-e5 e4-e6 c7-e7-e5";

fn cross() -> Puzzle {
    Puzzle::challenge(board("english"))
}

fn paste(text: &str) -> Result<Line, PasteError> {
    only_reading(text, cross())
}

fn opening() -> Line {
    Line::read(cross(), OPENING).expect("legal jumps")
}

/// On a named board or a drawn shape.
fn any_line() -> impl Strategy<Value = Line> {
    let on_a_board =
        any::<(Index, Option<u128>, Option<[Index; 2]>)>().prop_map(|(board, bits, goal)| {
            let board = board.get(Board::all());
            let holes: Vec<_> = board.holes().collect();
            bits.map_or(Puzzle::challenge(board), |bits| Puzzle {
                shape: board.shape(),
                start: Position::from_bits(bits) & board.full(),
                goal: Goal::on(
                    goal.iter().flatten().take(1 + bits as usize % 2).map(|it| *it.get(&holes)),
                ),
            })
        });
    let puzzles = prop_oneof![on_a_board, any_puzzle(16, 60), any_puzzle(6, 20)];
    (puzzles, prop::collection::vec(any::<Index>(), 0..45))
        .prop_map(|(it, jumps)| played(it, &jumps))
}

/// With the length and the check that make it sound.
fn code_of(body: &[u8]) -> String {
    let mut bytes = [&(body.len() as u16).to_le_bytes(), body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    format!("MS2-{}", base32::encode(base32::Alphabet::Crockford, &bytes))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(3), ..Default::default() })]

    #[test]
    fn codes_and_notation_round_trip(line in any_line()) {
        prop_assert_eq!(paste(&line.code()), Ok(line.clone()));
        prop_assert_eq!(paste(&line.notation()), Ok(line.clone()));
        if !line.jumps().is_empty() {
            prop_assert_eq!(only_reading(&line.to_string(), line.puzzle()), Ok(line));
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

    /// A check that holds lets the bytes through to the rest of the reader.
    #[test]
    fn whatever_is_read_from_any_bytes_can_be_shared_again(
        kind in prop_oneof![0..10_u8, 128..135_u8],
        size in prop_oneof![Just(0x12), Just(0x33), any::<u8>()],
        rest in prop::collection::vec(prop_oneof![0..3_u8, any::<u8>()], 0..12),
    ) {
        for length in 0..=rest.len() {
            if let Ok(line) = Line::read_code(&code_of(&[&[kind, size], &rest[..length]].concat())) {
                prop_assert_eq!(paste(&line.code()), Ok(line.clone()));
                prop_assert_eq!(paste(&line.notation()), Ok(line));
            }
        }
    }

    #[test]
    fn whatever_is_read_from_any_text_is_a_line_that_can_be_shared_again(
        text in r"(\PC|[a-i][0-9]|MS1|MS2|\[diagonal |[ox0-9]{1,4} |[-\[\]/> \n→]|english|[0-9A-Z]{8}|d2-d4){0,30}",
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
    assert_eq!(only_reading(OPENING, in_play), Ok(opening()));
    assert_eq!(paste("b2-d2 c4-c2").unwrap().puzzle().board(), Some(board("french")));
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
        ("[square 17o oox]", NotationError::Drawing(marble_engine::ShapeError::TooLong).into()),
        ("", PasteError::NothingFound),
        ("See you at 5", PasteError::NothingFound),
        (&code[..code.len() - 1], PasteError::Mistyped),
        (&code.replace("MS2", "MS3"), PasteError::Newer),
        (&(code.clone() + &" ".repeat(PASTE_LIMIT_BYTES)), PasteError::TooLong),
    ] {
        assert_eq!(paste(text), Err(error), "{text}");
    }
}

#[test]
fn a_sound_code_for_a_board_or_a_lattice_that_we_lack_is_from_a_newer_version() {
    for kind in [Board::all().len() as u8, 134, u8::MAX] {
        let code = code_of(&[kind, 3, 2, 0x5b]);
        assert_eq!(paste(&format!("Try {code} today")), Err(PasteError::Newer));
        assert_eq!(paste(&format!("{code} or {}", opening().code())), Ok(opening()));
        assert_eq!(paste(&code[..code.len() - 2]), Err(PasteError::Mistyped));
    }
}
