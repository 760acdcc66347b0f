//! Tells what a number means from the words around it, in English and Chinese.

/// What a number outside a board stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// `N = 8`, `8 queens`.
    Size,
    /// `Enter N: 8`. If the input was not echoed, what follows the prompt is output.
    Input,
    /// `Total: 92`, `共有92种解法`.
    Total,
    /// A number with no words: the echoed N, or the total.
    Bare,
    /// A number with a label that could mean the total, or anything else.
    Unknown,
    /// A timing, the number of a board, a count of steps.
    Other,
}

// Each list is words with spaces between them. English matches whole words only.
const MEASURES: &str = "time elapsed took runtime duration ms s sec secs second seconds us ns µs \
    millisecond milliseconds microseconds nanoseconds minutes step steps call calls node nodes \
    backtracks attempts tries checks comparisons iterations moves states placed visited checked tried \
    tested explored rejected memory kb \
    mb bytes code status error line version depth level row col column first fundamental real user \
    sys 时间 耗时 用时 秒 毫秒 微秒 次 步 节点 结点 内存 代码 返回值 行 列 层 前 本质 检查 尝试 状态";
const PROMPTS: &str = "enter input 输入";
const SIZES: &str = "n size queens queen order dimension 皇后 大小 规模 阶";
const SOLUTIONS: &str = "solutions ways arrangements configurations answers results boards \
    解 方案 摆法 放法 方法 答案";
const UNITS: &str = "solution solutions way ways arrangements configurations answers results \
    boards distinct different possible valid unique total 种 个 组";
const TOTALS: &str =
    "total count cnt tot sum ans answer res result output 共 总 结果 数量 个数 输出";
const FILLERS: &str = "the a is are there of number num no in all final found solution we have";
const ORDINALS: &str = "solution no case board test of 第 解 方案 解法";
pub const ACCEPTED: &str = "solution solutions valid legal safe correct 解 合法 可行 有效 正确";
pub const WORK: &str = "checked tried tested examined explored visited generated considered \
    evaluated searched 检查 尝试 枚举 遍历 搜索 测试 判断 访问";
/// From four up.
const NAMED_SIZES: &str = "四皇后 五皇后 六皇后 七皇后 八皇后 九皇后 十皇后 十一皇后 十二皇后 十三皇后 \
    十四皇后 十五皇后 十六皇后";

/// The size in a puzzle's name, such as 八皇后.
pub fn named_size(line: &str) -> Option<usize> {
    // 十四皇后 has 四皇后 in it, so the last match is the right one.
    let named = NAMED_SIZES.split(' ').zip(4..).filter(|(name, _)| line.contains(name));
    let english = || (line.contains("eight queens") || line.contains("eight-queens")).then_some(8);
    named.last().map(|(_, n)| n).or_else(english)
}

/// `before` and `after` reach as far as the neighbouring numbers. `topic` is what the line
/// spoke of before it named a size, as in `Solutions for N = 8: 92`.
pub fn role(before: &str, after: &str, topic: Option<Role>) -> Role {
    let label = last_clause(before);
    let stem = label.trim_end_matches([' ', ':', '=', '#', '.', '(', '"', '\'']);
    let unit = after.trim_start_matches([' ', '-', '"']);
    let is_introduced = label[stem.len()..].contains([':', '=']);
    let is_last = !unit.starts_with(char::is_alphanumeric);
    let is_ordinal = !is_introduced
        && (ends_with(stem, ORDINALS) && !has(label, TOTALS)
            || unit.starts_with(':') && !stem.is_empty());
    let is_in_word = before.ends_with(|it: char| it.is_ascii_alphabetic() && it != 'x');
    let is_bound = unit.starts_with(['<', '≤', '~']) || stem.ends_with(['<', '≤', '~', '/']);

    // In `Total: 92 Time: 5`, the word after the number belongs to the next one.
    let labels_next = is_introduced
        && after.starts_with(' ')
        && after.trim_end().ends_with([':', '='])
        && subject(label) == Some(Role::Total);
    let is_measure = counts_something_else(unit) && !labels_next;
    // As in `Checked 256 boards`, or `92 solutions in 2057 recursive calls`.
    let is_work = !is_introduced
        && (ends_with(stem.trim_end_matches(['了', '过']), WORK)
            && !has(label, ACCEPTED)
            && !has(unit.split(',').next().unwrap_or(unit), ACCEPTED)
            || ends_with(stem, "in after with using") && !is_last && !starts_with(unit, UNITS));

    if is_in_word || is_bound || is_measure || starts_with(after, "st nd rd th") {
        Role::Other
    } else if starts_with(unit.trim_start_matches('个'), "queens queen 皇后 阶")
        || matches!(unit.trim_end(), "x" | "×" | "*" | "by")
        || matches!(stem.trim_start(), "x" | "×" | "*" | "by") && topic.is_some()
        || ends_with(stem, "n size") && !has(label, PROMPTS)
    {
        Role::Size
    } else if stem.ends_with('第') || ends_with(stem, "first 前") || is_work {
        Role::Other
    } else if starts_with(unit, UNITS) {
        Role::Total
    } else if is_ordinal || label.trim_end().ends_with('#') {
        Role::Other
    } else if topic.is_some() && matches!(stem.trim_start_matches([' ', '-']), "queens" | "皇后")
    {
        Role::Total
    } else if let Some(role) = subject(label).filter(|&it| it != Role::Size || topic.is_none()) {
        role
    } else if !label.contains(char::is_alphabetic) && !unit.contains(char::is_alphabetic) {
        Role::Bare
    } else if let Some(topic) = topic.filter(|_| is_last) {
        topic
    } else if is_last && (is_introduced || has(label, "found are"))
        || !label.contains(char::is_alphanumeric)
    {
        Role::Unknown
    } else {
        Role::Other
    }
}

/// What a label says that its number is.
pub fn subject(label: &str) -> Option<Role> {
    let label = &without_false_friends(label);
    let is_plain = || english(label).all(|word| has(word, TOTALS) || has(word, FILLERS));
    Some(match label {
        _ if has(label, PROMPTS) => Role::Input,
        _ if has(label, MEASURES) => Role::Other,
        _ if has(label, SOLUTIONS) || label.contains("number of solution") => Role::Total,
        _ if has(label, SIZES) && !has(label, TOTALS) => Role::Size,
        _ if has(label, TOTALS) && is_plain() => Role::Total,
        _ if has(label, TOTALS) => Role::Unknown,
        _ => return None,
    })
}

/// These have 行 (row) or 列 (column) in them, and mean neither.
pub fn without_false_friends(text: &str) -> String {
    ["可行", "运行", "执行", "排列"].iter().fold(text.to_owned(), |it, word| it.replace(word, ""))
}

/// In `Enter N: Total: `, only `Total: ` is about the next number.
pub fn last_clause(before: &str) -> &str {
    let stem = before.trim_end_matches(|it: char| !it.is_alphanumeric());
    &before[stem.rfind([',', ';', ':', '!', '?']).map_or(0, |at| at + 1)..]
}

/// As in `15 ms`, `256 boards checked` or `17个节点`.
fn counts_something_else(unit: &str) -> bool {
    let second_word = unit
        .split(' ')
        .nth(1)
        .filter(|_| starts_with(unit, UNITS) && !unit.starts_with("solution"));
    starts_with(unit.trim_start_matches(['个', '种']), MEASURES)
        || second_word.is_some_and(|word| starts_with(word, MEASURES))
}

fn english(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|it: char| !it.is_ascii_alphabetic()).filter(|word| !word.is_empty())
}

pub fn has(text: &str, list: &str) -> bool {
    english(text).any(|word| list.split(' ').any(|it| it == word))
        || !text.is_ascii() && list.split(' ').any(|it| !it.is_ascii() && text.contains(it))
}

pub fn starts_with(text: &str, list: &str) -> bool {
    let is_whole = |rest: &str| !rest.starts_with(|it: char| it.is_ascii_alphabetic());
    text.starts_with(char::is_alphabetic)
        && list.split(' ').any(|word| text.strip_prefix(word).is_some_and(is_whole))
}

pub fn ends_with(text: &str, list: &str) -> bool {
    let is_whole = |rest: &str| !rest.ends_with(|it: char| it.is_ascii_alphabetic());
    text.ends_with(char::is_alphabetic)
        && list.split(' ').any(|word| text.strip_suffix(word).is_some_and(is_whole))
}
