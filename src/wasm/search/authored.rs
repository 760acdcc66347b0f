//! A problem written in JavaScript. The object on that side catches what the author's
//! functions throw, since an exception must not unwind through wasm.

use wasm_bindgen::prelude::*;

use super::Subject;
use crate::Problem;

#[wasm_bindgen]
extern "C" {
    pub type Authored;

    #[wasm_bindgen(method, js_name = isGoal)]
    fn js_is_goal(this: &Authored) -> bool;
    #[wasm_bindgen(method, js_name = candidates)]
    fn js_candidates(this: &Authored) -> js_sys::Array;
    #[wasm_bindgen(method, js_name = isValid)]
    fn js_is_valid(this: &Authored, candidate: &JsValue) -> bool;
    #[wasm_bindgen(method, js_name = apply)]
    fn js_apply(this: &Authored, chosen: &JsValue);
    #[wasm_bindgen(method, js_name = undo)]
    fn js_undo(this: &Authored, chosen: &JsValue);
}

impl Problem for Authored {
    type Move = JsValue;

    fn is_goal(&self) -> bool {
        self.js_is_goal()
    }

    fn candidates(&self) -> Vec<JsValue> {
        self.js_candidates().to_vec()
    }

    fn is_valid(&self, candidate: &JsValue) -> bool {
        self.js_is_valid(candidate)
    }

    fn apply(&mut self, chosen: &JsValue) {
        self.js_apply(chosen);
    }

    fn undo(&mut self, chosen: &JsValue) {
        self.js_undo(chosen);
    }
}

impl Subject for Authored {
    fn show_move(candidate: &JsValue) -> JsValue {
        candidate.clone()
    }
}
