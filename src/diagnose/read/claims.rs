//! Tells how far a number that is worded like the total can be taken for it.

use super::words::{ACCEPTED, WORK, ends_with, has, last_clause};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// `Total solutions: 92`.
    Firm,
    /// `Total configurations: 256`: the solutions, or all that was tried.
    Loose,
    /// `Here is 1 solution:` may count only what is shown.
    Sample,
    /// `Unique solutions: 12` may count rotations and reflections as one.
    Unique,
}

const SAMPLES: &str = "here showing shown printing displaying example sample 其中 例如 示例 显示";
const WHOLES: &str = "all the total only there 共 全部 所有";
const UNIQUES: &str = "unique distinct different symmetry 不同 独立 唯一 对称 不重复 去重";
const CANDIDATES: &str = "configurations arrangements boards placements permutations combinations \
    possibilities candidates possible 可能 摆法 放法 情况 排列 组合 布局";

/// `before` and `after` reach as far as the neighbouring numbers.
pub fn claim(before: &str, after: &str) -> Claim {
    let label = last_clause(before);
    // In `Total: 92 Boards tried: 256`, the words after the number belong to the next one.
    let is_introduced = label.trim_end().ends_with([':', '=']);
    let unit = after.split([',', ';', '(']).next().filter(|_| !is_introduced).unwrap_or("");
    // In `92 solutions out of 256 boards`, the words before 256 belong to the 92.
    let is_borrowed = ends_with(label.trim_end(), "of in among from");
    let says = |list| !is_borrowed && has(label, list) || has(unit, list);
    let is_sample =
        (has(label, SAMPLES) || unit.trim() == "possible solution:") && !has(label, WHOLES);
    let is_unique = says(UNIQUES) && (says(ACCEPTED) || !says(CANDIDATES));
    if is_sample && (!is_unique || unit.contains(':')) {
        Claim::Sample
    } else if is_unique {
        Claim::Unique
    } else if (says(CANDIDATES) || says(WORK)) && !says(ACCEPTED) {
        Claim::Loose
    } else {
        Claim::Firm
    }
}
