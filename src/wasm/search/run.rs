//! The methods of `Run`. Arguments arrive checked, and positions as JavaScript numbers.

#![expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, clippy::cast_precision_loss)]

use wasm_bindgen::prelude::*;

use super::{describe, subject::Subject};
use crate::search::{Bookmark, Event, Stop};
use crate::wasm::to_js;
use crate::{Kind, Search};

/// The largest whole number that JavaScript holds exactly.
const MAX_POSITION: u64 = (1 << 53) - 1;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: web_sys::Performance;
}

fn timer(milliseconds: f64) -> impl Fn() -> bool {
    let now = || PERFORMANCE.with(web_sys::Performance::now);
    let deadline = now() + milliseconds;
    move || now() < deadline
}

#[wasm_bindgen]
pub struct Run {
    search: Search<Subject>,
    /// The position past which this run can't go, though its search could.
    limit: u64,
}

/// A saved place in a run.
#[wasm_bindgen]
pub struct Place(Bookmark);

impl Run {
    pub(super) fn new(subject: Subject) -> Self {
        Self { search: Search::new(subject), limit: MAX_POSITION }
    }

    pub(super) fn ending_at_first_solution(mut self) -> Self {
        self.seek_solution(1.0, f64::INFINITY);
        self.limit = self.search.steps_taken();
        self.seek(0.0, f64::INFINITY);
        self
    }

    fn room_until(&self, position: u64) -> u64 {
        position.min(self.limit).saturating_sub(self.search.steps_taken())
    }

    fn travel(&mut self, on: Option<Event>, position: u64, milliseconds: f64) -> bool {
        self.search.travel(Stop { on, position: position.min(self.limit) }, &timer(milliseconds))
    }
}

/// The methods that take `milliseconds` stop when the time is up, and return whether they
/// got there. Calling one again carries on.
#[wasm_bindgen]
impl Run {
    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn step(&mut self) -> JsValue {
        let has_moved = self.room_until(self.limit) > 0 && self.search.advance().is_some();
        to_js(&has_moved.then(|| describe::last_step(&self.search)))
    }

    #[wasm_bindgen(unchecked_return_type = "Step | null")]
    pub fn back(&mut self) -> JsValue {
        let undone = to_js(&describe::last_step(&self.search));
        self.search.back();
        undone
    }

    /// Takes every step on the way, unlike a seek.
    pub fn play(&mut self, until: f64, milliseconds: f64) -> bool {
        let has_time = timer(milliseconds);
        loop {
            let steps = self.room_until(until as u64).min(2048);
            if steps == 0 || (0..steps).any(|_| self.search.advance().is_none()) {
                return true;
            }
            if !has_time() {
                return self.room_until(until as u64) == 0;
            }
        }
    }

    pub fn seek(&mut self, position: f64, milliseconds: f64) -> bool {
        self.travel(None, position as u64, milliseconds)
    }

    #[wasm_bindgen(js_name = seekSolution)]
    pub fn seek_solution(&mut self, number: f64, milliseconds: f64) -> bool {
        self.travel(Some(Event::Solution(number as u64)), u64::MAX, milliseconds)
    }

    #[wasm_bindgen(js_name = seekReturn)]
    pub fn seek_return(&mut self, calls: usize, milliseconds: f64) -> bool {
        self.travel(Some(Event::Return(calls)), u64::MAX, milliseconds)
    }

    #[wasm_bindgen(js_name = seekBranch)]
    pub fn seek_branch(&mut self, path: &[usize], milliseconds: f64) -> bool {
        self.travel(Some(Event::Branch(path)), u64::MAX, milliseconds)
    }

    pub fn save(&self) -> Place {
        Place(self.search.bookmark())
    }

    pub fn restore(&mut self, place: &Place) {
        self.search.restore(&place.0);
    }

    pub fn position(&self) -> f64 {
        self.search.steps_taken() as f64
    }

    #[wasm_bindgen(js_name = isFinished)]
    pub fn is_finished(&self) -> bool {
        let ends_early = self.limit < MAX_POSITION;
        self.search.is_finished() || ends_early && self.room_until(self.limit) == 0
    }

    #[wasm_bindgen(unchecked_return_type = "State")]
    pub fn state(&self) -> JsValue {
        to_js(&describe::state(&self.search))
    }

    /// The states after the last few steps that were not conflicts, latest first.
    #[wasm_bindgen(unchecked_return_type = "State[]")]
    pub fn recent(&mut self, most: usize) -> JsValue {
        let (here, mut states) = (self.search.bookmark(), Vec::new());
        while let Some(step) = self.search.last_step().filter(|_| states.len() < most) {
            if step.kind != Kind::Conflict {
                states.push(describe::state(&self.search));
            }
            self.search.back();
        }
        self.search.restore(&here);
        to_js(&states)
    }

    #[wasm_bindgen(unchecked_return_type = "Call[]")]
    pub fn calls(&mut self, depth: usize, width: usize) -> JsValue {
        to_js(&describe::calls(&mut self.search, depth, width))
    }

    /// How many candidates each open call has tried.
    pub fn path(&self) -> Vec<usize> {
        self.search.bookmark().tried
    }

    /// What the board panel draws. Each problem has its own shape.
    pub fn picture(&self) -> JsValue {
        describe::picture(&self.search)
    }
}
