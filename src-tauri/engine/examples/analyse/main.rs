//! Gives the app's hint for each line of JSON on standard input. `docs/solver.md` has the format.
//!
//! `echo '{"board": "english", "jumps": "d2-d4"}' | cargo run --release -p marble-engine --example analyse`

mod paste;
mod question;

use std::io::{self, BufRead, ErrorKind, Read, Write};
use std::time::Instant;

use marble_engine::{Advice, Cancel, Claim, Ending, Finish, Hint, Par, WayBack, hint, par};
use serde_json::{Value, json};

use question::{LONGEST_LINE, Mistake, Question};

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

fn main() -> io::Result<()> {
    match answer_all(io::stdin().lock(), io::stdout().lock()) {
        // The reader, such as `head`, has seen enough.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}

/// Answers every line that is not blank.
fn answer_all(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    loop {
        let mut bytes = Vec::new();
        if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(());
        }
        let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).trim_ascii_end();
        let line = if bytes.len() > LONGEST_LINE && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(Mistake::TooLong)
        } else if text.is_empty() {
            continue;
        } else if let Some(answer) = paste::answer(text) {
            writeln!(output, "{answer}")?;
            continue;
        } else {
            question::read(text)
        };
        writeln!(output, "{}", line.map_or_else(|mistake| complaint(&mistake), |it| answer(&it)))?;
    }
}

fn answer(Question { line, wants_par, is_drawn }: &Question) -> Value {
    let began = Instant::now();
    let Hint { advice, finish, .. } = hint(line, None, &Cancel::default());
    let (verdict, undo) = match advice {
        Advice::Target { .. } => ("target", Some(0)),
        Advice::Elsewhere { .. } => ("elsewhere", Some(0)),
        Advice::Lost { back: WayBack::Exactly(jumps) } => ("lost", Some(jumps)),
        Advice::Lost { back: WayBack::Never } => ("lost", None),
        Advice::Lost { .. } if *is_drawn => ("lost", None),
        // With `board`, a null `undo` has always meant that the puzzle never could be won.
        Advice::Lost { .. } | Advice::Unknown => ("unknown", Some(0)),
    };
    let finish = Some(finish).filter(|finish| finish.ending() != Ending::Missed);
    let mut answer = json!({
        "verdict": verdict,
        "hint": advice.jump().map(|jump| line.shape().write_jump(jump)),
        "undo": undo,
        "best": finish.as_ref().map(Finish::marbles),
        "best_proved": finish.as_ref().is_some_and(|finish| finish.is_proved),
        "line": finish.map(|finish| finish.line.to_string()),
        "moves": line.moves().count(),
    });
    if *wants_par {
        let par = par(line.puzzle(), &Cancel::default());
        answer["par"] = json!(par.as_ref().map(Par::moves));
        answer["par_proved"] = json!(par.is_some_and(|par| par.claim == Claim::Fewest));
    }
    answer["micros"] = json!(began.elapsed().as_micros() as u64);
    answer
}

fn complaint(mistake: &Mistake) -> Value {
    match mistake.refusal() {
        Some(refusal) => json!({ "error": refusal.code(), "detail": mistake.to_string() }),
        None => json!({ "error": mistake.to_string() }),
    }
}

#[cfg(test)]
mod tests;
