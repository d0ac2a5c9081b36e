//! The check on a code, and on a line of the saves.

use crc::{CRC_32_ISO_HDLC, Crc, Table};

/// Sixteen tables are quicker than one, but would add 15 kB to the web app's download.
const TABLES: usize = if cfg!(target_family = "wasm") { 1 } else { 16 };
static CRC_32: Crc<u32, Table<TABLES>> = Crc::<u32, Table<TABLES>>::new(&CRC_32_ISO_HDLC);

pub fn checksum(bytes: &[u8]) -> u32 {
    CRC_32.checksum(bytes)
}
