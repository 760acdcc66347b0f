//! Sets aside the right answer that a judge shows next to the program's own.

use super::{clean, numbers, words};

const EXPECTED: &str = "expected 预期 期望";
const OWN: &str = "output stdout your actual got received found 输出 实际 你的";

/// The program's part of a cleaned text, in which every line keeps its number, and the judge's.
pub fn split_expected(text: &str) -> (String, String) {
    let (mut own, mut expected) = (String::with_capacity(text.len()), String::new());
    let mut is_in_section = false;
    for line in text.split_inclusive('\n') {
        let label = line.trim_start();
        // `Expected 92, got 90` is read like any other sentence.
        let is_labelled =
            words::starts_with(label, EXPECTED) && !words::has(label, "got actual found 实际");
        if is_labelled {
            let has_its_total = numbers::numbers_in(line, 0..line.len()).len() == 1;
            is_in_section = !has_its_total || line.trim_end().ends_with(':');
        } else if is_in_section && words::starts_with(label, OWN) {
            is_in_section = false;
        }
        if is_labelled || is_in_section {
            expected.push_str(line);
            own.extend(line.matches(['\n', clean::FOLD]));
        } else {
            own.push_str(line);
        }
    }
    (own, expected)
}
