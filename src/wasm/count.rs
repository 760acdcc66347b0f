//! The count module: the jobs of one count, for JavaScript to share out and add up.

use wasm_bindgen::prelude::*;

use crate::count::{self, Share};

/// The jobs of one count, numbered from 0.
#[wasm_bindgen]
pub struct Jobs(count::Jobs);

#[wasm_bindgen]
impl Jobs {
    #[wasm_bindgen(constructor)]
    pub fn new(n: usize) -> Result<Jobs, JsError> {
        Ok(Self(count::Jobs::new(n)?))
    }

    #[wasm_bindgen(getter)]
    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// What one job adds to the total and to the fundamental count.
    #[expect(clippy::cast_precision_loss, reason = "every count is far below 2^53")]
    pub fn run(&self, job: usize) -> Vec<f64> {
        let Share { total, fundamental_eighths } = self.0.run(std::iter::once(job));
        vec![total as f64, fundamental_eighths as f64 / 8.0]
    }
}
