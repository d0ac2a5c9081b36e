//! Checks the WebAssembly, and makes the JavaScript that calls it: `bind WASM_FILE OUTPUT_FOLDER`.
//!
//! It stands in for the `wasm-bindgen` program, which must have the very version of the library.
//! This way `Cargo.lock` sees to that.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [wasm, output] = &arguments[..] else {
        return Err("usage: bind WASM_FILE OUTPUT_FOLDER".into());
    };
    // Safari 16 is reported to compute SIMD wrongly, and the verdicts would rest on it.
    let features = WasmFeatures::WASM2.difference(WasmFeatures::SIMD);
    Validator::new_with_features(features).validate_all(&std::fs::read(wasm)?)?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).web(true)?.remove_producers_section(true);
    Ok(bindgen.generate(output)?)
}
