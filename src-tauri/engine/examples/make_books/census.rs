//! Every position of one class that can be won, found exhaustively and without the solver.
//!
//! There is a bit for each position. The class fixes four of the first ten holes, so those ten
//! have 64 fillings, which share a word, and the other holes number the word. The French board
//! takes 1 GB. Jumps are taken back from 64 positions at a time until nothing changes.

use std::cmp::Reverse;

use marble_engine::internals::Classes;
use marble_engine::{Board, Jump, Position};

const IN_WORD: usize = 10;
const FILLINGS: usize = 1 << IN_WORD;
/// The lines of a page, one word each. Jumps within a page are all taken back while it is at hand.
const PAGE: usize = 128;
/// For each bit of a place in a word, the places where it is clear.
const CLEAR_AT: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

#[derive(Clone)]
pub struct Census {
    board: &'static Board,
    pages: Vec<[u64; PAGE]>,
    /// The place in a word of each filling of the first holes.
    places: Vec<usize>,
    /// The class that a word's fillings must have is that of its page with that of its line.
    classes_of_pages: Vec<u16>,
    classes_of_lines: Vec<u16>,
    classes_of_fillings: Vec<u16>,
}

/// The page, the line in it and the filling that a position's marbles spell.
fn address(position: Position) -> [usize; 3] {
    let bits = position.bits() as usize;
    [bits / FILLINGS / PAGE, bits / FILLINGS % PAGE, bits % FILLINGS]
}

impl Census {
    /// For the class of `start`, with nothing won yet.
    pub fn new(board: &'static Board, start: Position) -> Self {
        assert!(board.holes().len() <= 38, "{board:?} is too large for a census");
        let classes = Classes::new(board);
        let class = |bits: usize| {
            classes.of(board.holes().filter(|hole| bits >> hole.index() & 1 == 1).collect()) as u16
        };
        let fixed = (0..board.holes().len()).fold(0, |fixed, hole| fixed | class(1 << hole));
        let free: Vec<_> = (0..IN_WORD).filter(|hole| fixed >> hole & 1 == 0).collect();
        assert_eq!(free.len(), CLEAR_AT.len(), "the class must fix four of the first holes");
        let place = |filling: usize| free.iter().fold(0, |at, hole| at * 2 + (filling >> hole & 1));
        let start = start.bits() as usize;
        let pages = (1 << board.holes().len()) / FILLINGS / PAGE;
        Self {
            board,
            pages: vec![[0; PAGE]; pages],
            places: (0..FILLINGS).map(place).collect(),
            classes_of_pages: (0..pages)
                .map(|page| class((page * PAGE * FILLINGS) ^ start))
                .collect(),
            classes_of_lines: (0..PAGE).map(|line| class(line * FILLINGS)).collect(),
            classes_of_fillings: (0..FILLINGS).map(class).collect(),
        }
    }

    pub fn wins(&self, position: Position) -> bool {
        let [page, line, filling] = address(position);
        self.pages[page][line] >> self.places[filling] & 1 == 1
    }

    /// Counts as won the `goals`, and every position that leads to one.
    pub fn add(&mut self, goals: &[Position]) {
        let mut gained_in = vec![0; self.pages.len()];
        for [page, line, filling] in goals.iter().copied().map(address) {
            self.pages[page][line] |= 1 << self.places[filling];
            gained_in[page] = 1;
        }
        let steps = self.board.jumps().iter().map(|&jump| Step::new(self, jump));
        let (within, across): (Vec<_>, Vec<_>) = steps.partition(|step| step.page_change == 0);
        // Most jumps lead to a page that is earlier in this order, so a few rounds are enough.
        let mut order: Vec<_> = (0..self.pages.len()).collect();
        order.sort_unstable_by_key(|&page| (page.count_ones(), Reverse(page)));
        for round in 2.. {
            for &page in &order {
                let (mut words, class) = (self.pages[page], self.classes_of_pages[page]);
                let mut gained = gained_in[page] == 1;
                for step in across.iter().filter(|step| page & step.page_change == step.page_before)
                {
                    let after = page ^ step.page_change;
                    if gained_in[after] + 1 >= round {
                        gained |= step.take_back(&mut words, Some(&self.pages[after]), class);
                    }
                }
                if gained {
                    while within.iter().filter(|it| it.take_back(&mut words, None, class)).count()
                        > 0
                    {}
                    (self.pages[page], gained_in[page]) = (words, round);
                }
            }
            if !gained_in.contains(&round) {
                return;
            }
        }
    }
}

/// A jump, as what it needs and changes in each part of an address.
struct Step {
    page_before: usize,
    page_change: usize,
    /// The lines that allow it, each with its class.
    lines: Vec<(usize, u16)>,
    line_change: usize,
    /// By class, the places that allow it.
    places: Box<[u64; FILLINGS]>,
    place_change: usize,
}

impl Step {
    fn new(census: &Census, jump: Jump) -> Self {
        let [page_change, line_change, filling_change] = address(jump.flip(Position::default()));
        let [page_before, line_before, filling_before] =
            address(Position::from_iter([jump.from, jump.over]));
        let mut places = Box::new([0; FILLINGS]);
        for filling in (0..FILLINGS).filter(|filling| filling & filling_change == filling_before) {
            places[usize::from(census.classes_of_fillings[filling])] |= 1 << census.places[filling];
        }
        let lines = (0..PAGE).filter(|line| line & line_change == line_before);
        let lines = lines.map(|line| (line, census.classes_of_lines[line])).collect();
        let place_change = census.places[filling_change];
        Self { page_before, page_change, lines, line_change, places, place_change }
    }

    /// Adds to a page what wins by this jump, which leads to the page `after` or stays in it.
    /// Says whether any of that is new.
    fn take_back(&self, words: &mut [u64; PAGE], after: Option<&[u64; PAGE]>, class: u16) -> bool {
        let mut won = [0; PAGE];
        let won = &mut won[..self.lines.len()];
        for (won, (line, _)) in won.iter_mut().zip(&self.lines) {
            *won = after.unwrap_or(words)[(line ^ self.line_change) % PAGE];
        }
        flip_places(won, self.place_change);
        let mut gained = 0;
        for (won, (line, line_class)) in won.iter().zip(&self.lines) {
            let won = won & self.places[usize::from(class ^ line_class) % FILLINGS];
            gained |= won & !words[line % PAGE];
            words[line % PAGE] |= won;
        }
        gained != 0
    }
}

/// Moves each bit of each word from its place to that place's exclusive-or with `change`.
fn flip_places(words: &mut [u64], change: usize) {
    for (bit, clear) in CLEAR_AT.into_iter().enumerate().filter(|(bit, _)| change >> bit & 1 == 1) {
        for word in words.iter_mut() {
            *word = (*word & clear) << (1 << bit) | (*word >> (1 << bit)) & clear;
        }
    }
}
