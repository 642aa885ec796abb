//! Writes the JavaScript that loads the core: `glue WASM FOLDER`. Sharing a lock file with the
//! binding keeps the two at one version of wasm-bindgen, which it insists on.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, wasm, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: glue WASM FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("core").typescript(true).remove_name_section(true);
    Ok(bindgen.web(true)?.generate(folder)?)
}
