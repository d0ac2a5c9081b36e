//! Playing the mentions of a text on one puzzle. The rules tell "to" from "over": a hole two away
//! is a landing, and a neighbour is jumped. Every mention is accounted for.

use super::mentions::{Mention, is_like_a_hole, not_a_jump, quote};
use super::naming::Naming;
use super::tidy::has_words;
use crate::rules::{Board, Hole, Line, Puzzle};
use crate::text::notation::{NotationError, quoted};

type Outcome<T = ()> = Result<T, NotationError>;

pub struct Replay<'a> {
    /// As far as it got.
    pub line: Line,
    pub outcome: Outcome,
    /// What looks like a hole or a jump, and was taken for a remark.
    pub left_out: Vec<String>,
    /// The text between the holes of the jumps so far, and whether it led to a landing.
    pub wordings: Vec<(&'a str, bool)>,
    pub naming: Naming,
    /// What is wrong with each remark, should a later jump have wording that ends as given.
    doubts: Vec<(&'a str, NotationError)>,
}

impl<'a> Replay<'a> {
    pub fn new(puzzle: Puzzle, naming: Naming, mentions: &[Mention<'a>]) -> Self {
        let (line, left_out, wordings, doubts) = (Line::new(puzzle), vec![], vec![], vec![]);
        let mut replay = Self { line, outcome: Ok(()), left_out, wordings, naming, doubts };
        replay.outcome = replay.play(mentions);
        replay
    }

    pub fn played(&self) -> usize {
        self.line.jumps().len()
    }

    fn play(&mut self, mut rest: &[Mention<'a>]) -> Outcome {
        while let [first, ..] = rest {
            match first.is_linked.then(|| self.jump(self.hole(first)?, rest)) {
                Some(Ok(end)) => rest = &rest[self.finish_move(rest, end)?..],
                Some(Err(error)) => self.pass_pair(rest, error)?,
                None => self.pass_lone(rest)?,
            }
            rest = &rest[1..];
        }
        Ok(())
    }

    fn hole(&self, mention: &Mention) -> Outcome<Hole> {
        let hole = self.naming.hole(self.line.shape(), mention.word);
        hole.ok_or_else(|| NotationError::UnknownHole(quoted(mention.word)))
    }

    /// Plays the jump that the first mention is linked to, and gives the place of its last mention.
    fn jump(&mut self, from: Hole, rest: &[Mention<'a>]) -> Outcome<usize> {
        let (first, second, next) = (&rest[0], &rest[1], self.hole(&rest[1])?);
        let beyond = self.line.shape().jumps_from(from).find(|it| it.over == next).map(|it| it.to);
        let means_to = |it: &Mention| it.after == "-" || self.wordings.contains(&(it.after, true));
        let third = rest.get(2).filter(|_| second.is_linked).and_then(|it| self.hole(it).ok());
        let has_third = second.is_linked && means_to(second) || second.is_closing;
        let is_a_triple = first.is_tight && second.is_tight || gives_three(rest);
        let opens_row = self.played() == 0 || first.before.contains('\n');
        let ends_row = |it: &Mention| it.after.contains('\n') && !has_words(it.after);
        let is_half_a_row = opens_row && ends_row(first) && second.is_linked && !ends_row(second);
        let up_to_three = &rest[..rest.len().min(3)];
        let (to, end) = match beyond {
            _ if is_half_a_row => return Err(not_a_jump(&rest[..1])),
            Some(to) if third == beyond => (to, 2),
            Some(_) if has_third => return Err(not_a_jump(up_to_three)),
            Some(to) if has_words(first.after) && !means_to(first) => (to, 1),
            _ if is_a_triple && !self.fits(rest) => return Err(not_a_jump(up_to_three)),
            _ => (next, 1),
        };
        let (number, is_landing) = (self.played() + 1, self.hole(&rest[end]) == Ok(to));
        self.line.jump(from, to).map_err(|refusal| {
            let jump = [first.word, if is_landing { "-" } else { first.after }, rest[end].word];
            NotationError::Refused { number, jump: quoted(&jump.concat()), refusal }
        })?;
        self.wordings.extend([(first.after, false), (rest[end - 1].after, is_landing)]);
        Ok(end)
    }

    /// Plays the further jumps of the same marble, and gives the place of the move's last mention.
    fn finish_move(&mut self, all: &[Mention<'a>], mut end: usize) -> Outcome<usize> {
        self.check_doubts(&all[0]).inspect_err(|_| _ = self.line.undo())?;
        while let (rest @ [last, next, ..], Some(&jump)) = (&all[end..], self.line.jumps().last()) {
            let marbles = self.line.position();
            let is_empty = self.hole(next).is_ok_and(|it| !marbles.has(it));
            let is_stray = next.word.parse().is_ok_and(|number: u32| number != marbles.count());
            let is_third = last.is_closing || end == 1 && gives_three(all);
            // After "d2 d4" or "d2 - d4", the same mark may also stand before the next move.
            let may_go_on = is_empty && self.wordings.contains(&(last.after, true));
            let is_slip = last.is_tight && !self.fits(rest) && self.hole(next).is_ok();
            end += match (last.is_linked, self.is_like_a_jump(last)) {
                // As in "d2 to d4 over d3".
                (true, _) if !last.is_tight && self.hole(next) == Ok(jump.over) => 1,
                (true, true) if !is_slip => self.jump(jump.to, rest)?,
                (true, false) if may_go_on && self.jump(jump.to, &rest[..2]).is_ok() => 1,
                _ if is_slip || is_third && is_stray => Err(not_a_jump(&all[..end + 2]))?,
                _ => break,
            };
        }
        let (rest, jumped) = (&all[end + 1..], self.line.jumps().last().map(|it| it.over));
        let lacks_landing = all[end].is_linked && self.wordings.last().is_some_and(|it| !it.1);
        let may_be_landing = lacks_landing && (gives_three(all) || !self.fits(rest));
        self.left_out.extend(may_be_landing.then(|| quote(&rest[..1])));
        // A number that closes the list is half a jump. Others on their own count something.
        let is_bare = |it: &&Mention| !has_words(it.before) && !it.is_before_a_word();
        match rest.first().filter(is_bare).filter(|it| self.hole(it).ok() != jumped) {
            _ if all[0].is_broken() || all[end].is_broken() => Err(not_a_jump(&all[..=end])),
            Some(_) if !rest.iter().any(|it| it.is_linked) => Err(not_a_jump(&rest[..1])),
            _ => Ok(end),
        }
    }

    /// Whether the first two mentions lie as a jump's holes do, wherever the marbles are.
    fn fits(&self, rest: &[Mention]) -> bool {
        rest.len() > 1 && rest[0].is_linked && self.naming.jump(self.line.shape(), rest).is_some()
    }

    /// Whether it is linked tightly, or by the words of an earlier jump.
    fn is_like_a_jump(&self, mention: &Mention) -> bool {
        let mut known = self.wordings.iter().filter(|(words, _)| has_words(words));
        mention.is_tight || known.any(|(words, _)| mention.after.ends_with(words))
    }

    /// Two linked mentions that make no legal jump refuse the text, unless they are a remark.
    fn pass_pair(&mut self, rest: &[Mention<'a>], error: NotationError) -> Outcome {
        let (first, second, is_first) = (&rest[0], &rest[1], self.played() == 0);
        let (is_worded, is_led_in) = (has_words(first.after), has_words(first.before));
        let (opens_list, is_numbered) = (is_first && second.is_linked, !has_words(first.word));
        let is_in_a_sentence = is_led_in || second.is_before_a_word() && !opens_list;
        let is_listed = !is_worded || self.is_like_a_jump(first) || is_first && first.recurs;
        // As in "it takes 2-3 minutes", or a title such as "rows 1-5".
        let has_unit = second.is_before_a_word() || is_first && second.after.starts_with("\n\n");
        let is_preface = is_first && is_led_in && has_unit;
        let may_be_amount = if is_worded { is_preface && !opens_list } else { has_unit };
        if is_in_a_sentence && is_range_of_holes(first, second) {
            Ok(())
        } else if is_in_a_sentence && !is_listed {
            // Numbers are named unless they are plainly amounts, or the second begins a jump.
            let is_harmless = is_preface && !self.fits(rest) || self.fits(&rest[1..]);
            self.left_out.extend((is_numbered && !is_harmless).then(|| quote(&rest[..2])));
            self.doubts.push((first.after, error));
            self.pass_lone(rest)
        } else if is_in_a_sentence && is_numbered && may_be_amount {
            self.leave_out(&rest[..2], error)
        } else {
            self.check_doubts(first).and(Err(error))
        }
    }

    /// A name on its own is half a jump, unless it is part of a remark.
    fn pass_lone(&mut self, rest: &[Mention]) -> Outcome {
        let (lone, last, puzzle) = (&rest[0], self.line.jumps().last(), self.line.puzzle());
        let is = |hole: Option<Hole>| hole.is_some() && self.hole(lone).ok() == hole;
        let emptied = last.map(|it| it.over).or((puzzle.shape.full() ^ puzzle.start).last_marble());
        let is_near_jumps = || last.is_some() || rest.iter().any(|it| it.is_linked);
        let is_a_remark = has_words(lone.before) || lone.is_before_a_word() && is_near_jumps();
        if !is_like_a_hole(lone.word) {
            return Ok(());
        } else if lone.is_broken() || !is_a_remark && !is(emptied) {
            return Err(not_a_jump(&rest[..1]));
        }
        let is_expected = [emptied, last.map(|it| it.to), puzzle.goal.target()].into_iter().any(is);
        if is_expected { Ok(()) } else { self.leave_out(&rest[..1], not_a_jump(&rest[..1])) }
    }

    /// A remark may come before the list or after it, but not within it.
    fn leave_out(&mut self, remark: &[Mention], error: NotationError) -> Outcome {
        self.left_out.push(quote(remark));
        self.doubts.extend(self.line.jumps().last().map(|_| ("", error)));
        Ok(())
    }

    /// Refuses a jump that shows an earlier remark to have been part of the list.
    fn check_doubts(&self, start: &Mention) -> Outcome {
        let doubt = self.doubts.iter().find(|(wording, _)| start.after.ends_with(wording));
        doubt.map_or(Ok(()), |(_, error)| Err(error.clone()))
    }
}

/// Whether the list's words lead to a third hole, as in "4 über 2 nach 1 und dann".
fn gives_three(rest: &[Mention]) -> bool {
    let [first, second, third, ..] = rest else { return false };
    let is_worded = has_words(first.after) && has_words(second.after);
    is_worded && second.recurs && !third.after.ends_with(first.after)
}

/// As in "the holes are numbered 1 to 15".
fn is_range_of_holes(first: &Mention, last: &Mention) -> bool {
    let count = last.word.parse().map(|last: usize| last + usize::from(first.word == "0"));
    ["0", "1"].contains(&first.word) && Board::all().iter().any(|it| Ok(it.holes().len()) == count)
}
