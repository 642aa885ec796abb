//! The core, as JavaScript calls it.

#![cfg(target_family = "wasm")]

use wasm_bindgen::prelude::wasm_bindgen;
use yut_judge::__private::Site;

#[wasm_bindgen]
#[derive(Default)]
pub struct Core(Site);

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Core {
        Core::default()
    }

    /// Takes a request in JSON, and answers in JSON.
    pub fn answer(&mut self, request: &str) -> Result<String, String> {
        self.0.answer(request).map_err(|error| error.to_string())
    }
}
