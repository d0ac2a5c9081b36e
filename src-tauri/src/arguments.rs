//! The command line, which is answered without opening a window.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

const VERSION: &str = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

const HELP: &str = concat!(
    env!("CARGO_PKG_DESCRIPTION"),
    "

Usage: marble-solitaire [OPTION]

With no option, opens the game.

Options:
  -h, --help     Print this help
  -V, --version  Print the version"
);

const WRONG_USAGE: u8 = 2;

pub fn answer(arguments: &[OsString]) -> ExitCode {
    match arguments {
        [only] if only == "--help" || only == "-h" => print(HELP),
        [only] if only == "--version" || only == "-V" => print(VERSION),
        _ => {
            eprintln!("Unexpected arguments: {}\n\n{HELP}", arguments.join(" ".as_ref()).display());
            ExitCode::from(WRONG_USAGE)
        }
    }
}

/// Unlike `println!`, does not panic on a closed pipe.
fn print(text: &str) -> ExitCode {
    writeln!(io::stdout(), "{text}").map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
