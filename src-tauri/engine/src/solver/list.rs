//! A sorted list of positions, packed to about two bytes each and searched where it lies.
//!
//! It holds positions of up to 64 holes. After the number of blocks comes an index, with each
//! block's first position and where its gaps start, and then the gaps from each position to the
//! next, seven bits a byte.

use std::iter::{from_fn, successors};

use crate::rules::Position;

const BLOCK: usize = 64;

#[derive(Clone, Copy, Default)]
pub struct List<'a> {
    index: &'a [[u8; 12]],
    gaps: &'a [u8],
}

impl<'a> List<'a> {
    pub fn pack(sorted: &[Position]) -> Vec<u8> {
        let mut bytes = (sorted.len().div_ceil(BLOCK) as u32).to_le_bytes().to_vec();
        let mut gaps = Vec::new();
        for block in sorted.chunks(BLOCK) {
            bytes.extend(block[0].halves()[0].to_le_bytes());
            bytes.extend((gaps.len() as u32).to_le_bytes());
            for pair in block.windows(2) {
                let mut gap = pair[1].0 - pair[0].0;
                while gap >= 0x80 {
                    gaps.push(gap as u8 | 0x80);
                    gap >>= 7;
                }
                gaps.push(gap as u8);
            }
        }
        [bytes, gaps].concat()
    }

    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let (blocks, rest) = bytes.split_first_chunk()?;
        let (index, gaps) = rest.split_at_checked(u32::from_le_bytes(*blocks) as usize * 12)?;
        Some(Self { index: index.as_chunks().0, gaps })
    }

    pub fn contains(self, position: Position) -> bool {
        let blocks_up_to_it = self.index.partition_point(|entry| read_entry(entry).0 <= position);
        blocks_up_to_it.checked_sub(1).is_some_and(|block| {
            self.block(block).find(|&listed| listed >= position) == Some(position)
        })
    }

    pub fn positions(self) -> impl Iterator<Item = Position> {
        (0..self.index.len()).flat_map(move |block| self.block(block))
    }

    fn block(self, block: usize) -> impl Iterator<Item = Position> {
        let (first, offset) = read_entry(&self.index[block]);
        let mut bytes = self.gaps[offset..].iter();
        let mut gaps = from_fn(move || {
            let mut gap = 0;
            for (place, byte) in bytes.by_ref().enumerate() {
                gap |= u128::from(byte & 0x7f) << (7 * place);
                if *byte < 0x80 {
                    return Some(gap);
                }
            }
            None
        });
        successors(Some(first), move |last| Some(Position(last.0 + gaps.next()?))).take(BLOCK)
    }
}

fn read_entry(entry: &[u8; 12]) -> (Position, usize) {
    let [first @ .., a, b, c, d] = *entry;
    (Position(u64::from_le_bytes(first).into()), u32::from_le_bytes([a, b, c, d]) as usize)
}
