//! Outputs of the kinds that real programs print, and what `diagnose` must say of each.

use queenstep::Verdict::{Correct, Partial, Unclear, Wrong};
use queenstep::{DiagnoseError, Diagnosis, Square, Verdict, diagnose};

/// `⏎` is a new line. An N of 0 means that none is given.
fn run(text: &str, n: usize) -> Diagnosis {
    diagnose(&text.replace('⏎', "\n"), (n > 0).then_some(n)).unwrap()
}

fn suspects(text: &str, n: usize) -> Vec<&'static str> {
    run(text, n).suspects.iter().map(|mistake| mistake.name()).collect()
}

/// Reports every case that fails, not just the first.
fn assert_all(verdict: Verdict, cases: impl IntoIterator<Item = (impl AsRef<str>, usize)>) {
    let mut failures = Vec::new();
    for (text, n) in cases {
        let (text, found) = (text.as_ref(), run(text.as_ref(), n));
        if found.verdict != verdict {
            failures.push(format!("{text} (n = {n}) is {:?}: {}", found.verdict, found.message));
        }
    }
    assert!(failures.is_empty(), "not {verdict:?}:\n{}", failures.join("\n"));
}

/// Both solutions of N = 4.
const BOTH: &[&str] = &[
    "2 4 1 3 ⏎3 1 4 2 ",
    "1 3 0 2⏎2 0 3 1",
    "2413⏎3142",
    "1302 2031",
    "24133142",
    "2 4 1 3 3 1 4 2",
    "2,4,1,3;3,1,4,2",
    "2-4-1-3⏎3-1-4-2",
    "2 -> 4 -> 1 -> 3⏎3 -> 1 -> 4 -> 2",
    "２，４，１，３⏎３，１，４，２",
    "[2 4 1 3 ] [3 1 4 2 ]",
    "[(1, 3, 0, 2), (2, 0, 3, 1)]",
    "[['2', '4', '1', '3'], ['3', '1', '4', '2']]",
    "['2413', '3142']",
    "[1. 3. 0. 2.]⏎[2. 0. 3. 1.]",
    "[⏎  [⏎    1,⏎    3,⏎    0,⏎    2⏎  ],⏎  [⏎    2,⏎    0,⏎    3,⏎    1⏎  ]⏎]",
    "[-1, 2, 4, 1, 3]⏎[-1, 3, 1, 4, 2]",
    "1: 2 4 1 3⏎2: 3 1 4 2",
    "1. 2 4 1 3⏎2. 3 1 4 2",
    "1) 2413⏎2) 3142",
    "No.1 2 4 1 3⏎No.2 3 1 4 2",
    "--- 1 ---⏎2 4 1 3⏎--- 2 ---⏎3 1 4 2",
    "Answer 1:⏎2 4 1 3⏎Answer 2:⏎3 1 4 2",
    "Solution 1: [1, 3, 0, 2]⏎Solution 2: [2, 0, 3, 1]",
    "Solution 1 of 2⏎2 4 1 3⏎Solution 2 of 2⏎3 1 4 2",
    "第1个解：2 4 1 3⏎第2个解：3 1 4 2",
    "方案1：2 4 1 3⏎方案2：3 1 4 2",
    "count = 1⏎2 4 1 3⏎count = 2⏎3 1 4 2",
    "1⏎2 4 1 3⏎2⏎3 1 4 2",
    "(0, 1) (1, 3) (2, 0) (3, 2)⏎(0, 2) (1, 0) (2, 3) (3, 1)",
    "(1,2)(2,4)(3,1)(4,3)⏎(1,3)(2,1)(3,4)(4,2)",
    "[[(0, 1), (1, 3), (2, 0), (3, 2)], [(0, 2), (1, 0), (2, 3), (3, 1)]]",
    "[[[0,1],[1,3],[2,0],[3,2]],[[0,2],[1,0],[2,3],[3,1]]]",
    "1 2⏎2 4⏎3 1⏎4 3⏎⏎1 3⏎2 1⏎3 4⏎4 2",
    "1 2⏎2 4⏎3 1⏎4 3⏎1 3⏎2 1⏎3 4⏎4 2",
    "Solution 1: (1,2) (2,4) (3,1) (4,3)⏎Solution 2: (1,3) (2,1) (3,4) (4,2)",
    "{0: 1, 1: 3, 2: 0, 3: 2}⏎{0: 2, 1: 0, 2: 3, 3: 1}",
    "row 1, col 2⏎row 2, col 4⏎row 3, col 1⏎row 4, col 3⏎⏎\
     row 1, col 3⏎row 2, col 1⏎row 3, col 4⏎row 4, col 2",
    "第1行第2列 第2行第4列 第3行第1列 第4行第3列⏎第1行第3列 第2行第1列 第3行第4列 第4行第2列",
    "a2 b4 c1 d3⏎a3 b1 c4 d2",
    "1: A2, B4, C1, D3⏎2: A3, B1, C4, D2",
    r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
    "[[.Q.., ...Q, Q..., ..Q.], [..Q., Q..., ...Q, .Q..]]",
    ".Q.. ...Q Q... ..Q.⏎..Q. Q... ...Q .Q..",
    "[[[' ', 'Q', ' ', ' '], [' ', ' ', ' ', 'Q'], ['Q', ' ', ' ', ' '], [' ', ' ', 'Q', ' ']], \
     [[' ', ' ', 'Q', ' '], ['Q', ' ', ' ', ' '], [' ', ' ', ' ', 'Q'], [' ', 'Q', ' ', ' ']]]",
    ".Q..⏎...Q⏎Q...⏎..Q.⏎..Q.⏎Q...⏎...Q⏎.Q..",
    "-Q--⏎---Q⏎Q---⏎--Q-⏎----⏎--Q-⏎Q---⏎---Q⏎-Q--⏎----",
    "====⏎.Q..⏎...Q⏎Q...⏎..Q.⏎====⏎..Q.⏎Q...⏎...Q⏎.Q..",
    "o*oo⏎ooo*⏎*ooo⏎oo*o⏎⏎oo*o⏎*ooo⏎ooo*⏎o*oo",
    "□■□□⏎□□□■⏎■□□□⏎□□■□⏎⏎□□■□⏎■□□□⏎□□□■⏎□■□□",
    "⬜♛⬜⬛⏎⬛⬜⬛♛⏎♛⬛⬜⬛⏎⬛⬜♛⬜⏎⏎⬜⬛♛⬛⏎♛⬜⬛⬜⏎⬜⬛⬜♛⏎⬛♛⬛⬜",
    "0100⏎0001⏎1000⏎0010⏎⏎0010⏎1000⏎0001⏎0100",
    "No. 1⏎0 0 1 0 ⏎1 0 0 0 ⏎0 0 0 1 ⏎0 1 0 0 ⏎No. 2⏎0 1 0 0 ⏎0 0 0 1 ⏎1 0 0 0 ⏎0 0 1 0 ",
    "[[0. 1. 0. 0.]⏎ [0. 0. 0. 1.]⏎ [1. 0. 0. 0.]⏎ [0. 0. 1. 0.]]⏎\
     [[0. 0. 1. 0.]⏎ [1. 0. 0. 0.]⏎ [0. 0. 0. 1.]⏎ [0. 1. 0. 0.]]",
    "false true false false⏎false false false true⏎true false false false⏎false false true false⏎⏎\
     false false true false⏎true false false false⏎false false false true⏎false true false false",
    "0 Q 0 0⏎0 0 0 Q⏎Q 0 0 0⏎0 0 Q 0⏎⏎0 0 Q 0⏎Q 0 0 0⏎0 0 0 Q⏎0 Q 0 0",
    "  0 1 2 3⏎0 . Q . .⏎1 . . . Q⏎2 Q . . .⏎3 . . Q .⏎\
       0 1 2 3⏎0 . . Q .⏎1 Q . . .⏎2 . . . Q⏎3 . Q . .",
    "4 | . Q . .⏎3 | . . . Q⏎2 | Q . . .⏎1 | . . Q .⏎    a b c d⏎\
     4 | . . Q .⏎3 | Q . . .⏎2 | . . . Q⏎1 | . Q . .⏎    a b c d",
    "+-+-+-+-+⏎| |Q| | |⏎+-+-+-+-+⏎| | | |Q|⏎+-+-+-+-+⏎|Q| | | |⏎+-+-+-+-+⏎| | |Q| |⏎+-+-+-+-+⏎\
     +-+-+-+-+⏎| | |Q| |⏎+-+-+-+-+⏎|Q| | | |⏎+-+-+-+-+⏎| | | |Q|⏎+-+-+-+-+⏎| |Q| | |⏎+-+-+-+-+",
    "┌────┐⏎│.Q..│⏎│...Q│⏎│Q...│⏎│..Q.│⏎└────┘⏎┌────┐⏎│..Q.│⏎│Q...│⏎│...Q│⏎│.Q..│⏎└────┘",
    "[ ][Q][ ][ ]⏎[ ][ ][ ][Q]⏎[Q][ ][ ][ ]⏎[ ][ ][Q][ ]⏎⏎\
     [ ][ ][Q][ ]⏎[Q][ ][ ][ ]⏎[ ][ ][ ][Q]⏎[ ][Q][ ][ ]",
    "[1, 3, 0, 2]⏎. Q . .⏎. . . Q⏎Q . . .⏎. . Q .⏎[2, 0, 3, 1]⏎. . Q .⏎Q . . .⏎. . . Q⏎. Q . .",
    "2 4 1 3⏎0 1 0 0⏎0 0 0 1⏎1 0 0 0⏎0 0 1 0⏎3 1 4 2⏎0 0 1 0⏎1 0 0 0⏎0 0 0 1⏎0 1 0 0",
    ". \u{1b}[31mQ\u{1b}[0m . .⏎. . . Q⏎Q . . .⏎. . Q .⏎⏎. . Q .⏎Q . . .⏎. . . Q⏎. Q . .",
];

const ABOVE: &[&str] = &[
    "",
    "\u{feff}",
    "4⏎",
    "1⏎4⏎",
    "N = 4⏎",
    "Enter N: 4⏎",
    "Enter the number of queens (1-12): 4⏎",
    "请输入皇后的个数：4⏎",
    "6 Queens, homework 3⏎2024-03-01 12:30:45⏎⏎",
    "********************⏎* N-Queens *⏎********************⏎",
    "All solutions for the 4x4 board:⏎",
    "ada@box:~/hw3$ ./queens 4⏎",
    "PS C:\\Users\\ada\\lab 2> python q8.py⏎",
];

/// `#` is the total.
const TOTALS: &[&str] = &[
    "#",
    "#请按任意键继续. . .",
    "#Press any key to continue . . .",
    "#ada@box:~$ ",
    "Total: #",
    "total=#",
    "Total solutions:⏎#",
    "Total number of solutions = #",
    "The answer is #.",
    "Found # solutions in 0.013 seconds",
    "# solutions, 17 nodes, 3 ms",
    "There are # distinct ways to place 4 queens.",
    "Number of solutions for N = 4: #",
    "Solutions for the 4 x 4 board: #",
    "共有#种解法",
    "4皇后问题共有 # 个解，耗时 15 毫秒",
    "解的个数：#",
    "运行结果：#",
    "共#个解，访问了17个节点",
    "Number of solution: #",
    "Solutions: #⏎256 boards checked⏎Boards tried: 256",
    "方案总数为#",
    "Total: #⏎Total time: 15⏎Recursive calls: 17",
    "#⏎--------------------------------⏎Process exited after 0.02 seconds with return value 0",
    "#⏎⏎Process returned 0 (0x0)   execution time : 0.016 s",
    "#⏎⏎进程已结束，退出代码为 0",
    "#⏎⏎real\t0m0.003s⏎user\t0m0.001s⏎sys\t0m0.002s",
    "#⏎True⏎None",
];

#[test]
fn every_format_gives_the_same_two_boards_whatever_stands_above() {
    let texts =
        ABOVE.iter().flat_map(|above| BOTH.iter().map(move |both| format!("{above}{both}")));
    assert_all(Correct, texts.flat_map(|text| [(text.clone(), 0), (text, 4)]));
    let solution =
        |cols: [u8; 4]| (0..).zip(cols).map(|(r, c)| Square::new(r, c)).collect::<Vec<_>>();
    for text in BOTH {
        let mut boards = run(text, 0).boards;
        boards.sort();
        assert_eq!(boards, [solution([1, 3, 0, 2]), solution([2, 0, 3, 1])], "{text}");
    }
}

#[test]
fn a_total_is_found_in_any_wording() {
    for (total, verdict) in [("2", Correct), ("3", Wrong), ("0", Wrong), ("24", Wrong)] {
        let totals = || TOTALS.iter().map(|wording| wording.replace('#', total));
        assert_all(verdict, totals().map(|total| (total, 4)));
        assert_all(verdict, ABOVE[..8].iter().map(|above| (format!("{above}Total: {total}"), 4)));
        let below = |both| totals().map(move |total| (format!("{both}⏎{total}"), 0));
        assert_all(verdict, BOTH.iter().step_by(if total == "2" { 1 } else { 5 }).flat_map(below));
        assert_all(verdict, BOTH.iter().map(|both| (format!("{total}⏎{both}"), 0)));
    }
}

#[test]
fn right_programs_are_correct() {
    assert_all(
        Correct,
        [
            ("8⏎92", 0),
            ("8⏎92", 8),
            ("6⏎4", 0),
            ("N = 8: 92", 0),
            ("Enter N: 8⏎92", 0),
            ("Enter N: 92", 8),
            ("Input: n = 4⏎Output: 2", 0),
            ("8皇后问题共有92种解法", 0),
            ("14200", 12),
            ("Total: 14,200", 12),
            ("Lösungen: 92", 8),
            ("92 solutions, 12 fundamental", 8),
            ("Enter N: 2 4 1 3⏎3 1 4 2⏎2", 0),
            ("[[1, 3, 0, 2], [2, 0, 3, 1]] 2", 0),
            ("1 2 4 1 3⏎2 3 1 4 2", 0),
            ("2 4 1 3 1⏎3 1 4 2 2", 0),
            ("2 4 1 3 0 0 0 0⏎3 1 4 2 0 0 0 0", 0),
            ("1:2 2:4 3:1 4:3⏎1:3 2:1 3:4 4:2", 0),
            ("2 4 1 3⏎3 1 4 2⏎q", 0),
            ("n=8 total=92 time=3", 0),
            ("The number of solutions of 8 queens is 92", 0),
            ("0 2 4 1 3⏎0 3 1 4 2⏎2", 4),
            ("15863724⏎16837425⏎17468253⏎92", 0),
            ("04752613⏎05726314⏎92", 0),
            ("0", 2),
            ("[]", 3),
            ("-1", 3),
            ("Solution does not exist", 2),
            ("3⏎No solution!", 0),
            ("请输入n：2⏎无解", 0),
            ("1", 1),
            ("1 ⏎1", 1),
            ("1 ⏎1", 0),
            ("0⏎1", 1),
            ("[[\"Q\"]]", 0),
            ("[(0,)]", 1),
            ("Q⏎⏎1", 0),
        ],
    );
}

#[test]
fn some_of_the_solutions_are_partial() {
    let grid = "0 0 1 0⏎1 0 0 0⏎0 0 0 1⏎0 1 0 0⏎True";
    let texts = ["2413", "a2 b4 c1 d3", "Solution 1: 2 4 1 3", "1: 2 4 1 3", "15863724", grid];
    assert_all(Partial, texts.map(|text| (text, 0)));
    for text in texts {
        assert_eq!(suspects(text, 0), ["stops-at-first"], "{text}");
    }
}

#[test]
fn faults_are_named() {
    for (text, n, words) in [
        ("2 4 1 3⏎1 2 4 3⏎2", 0, "board 2 (line 2), the queens at (0, 0) and (1, 1)"),
        ("2 4 1 3⏎2 4 1 3", 0, "Board 2 (line 2) repeats board 1"),
        (".Q..⏎...Q⏎Q...⏎..Q.⏎⏎.Q..⏎...Q⏎Q...⏎..Q.", 0, "Board 2 (line 6) repeats board 1"),
        ("2 4 1 3⏎3 1 4 5", 0, "beyond the last column"),
        (".Q..⏎...Q⏎Q...⏎....", 0, "has 3 queens, not 4"),
        (".Q..⏎...Q⏎Q...⏎..QQ", 0, "attack each other"),
        ("0 1 0 0⏎0 0 0 1⏎1 0 0 0⏎0 1 0 0", 0, "attack each other"),
        ("(1,2) (2,4) (3,1) (4,4)", 0, "along their column"),
        ("2 4 1 3⏎3 1 4 2⏎1", 0, "N = 4 has 2 solutions"),
        ("2 4 1 3⏎1", 0, "missing has queens at (0, 2), (1, 0), (2, 3), (3, 1)"),
        ("No solution", 6, "N = 6 has 4 solutions"),
        ("[]", 4, "N = 4 has 2 solutions"),
        ("12⏎21", 2, "attack each other"),
        ("15863725⏎92", 8, "attack each other"),
        (".⏎⏎1", 1, "has 0 queens"),
        ("8 queens: 90", 0, "N = 8 has 92"),
        ("91", 8, "None of the common mistakes"),
        ("0", 20, "N = 20 has more solutions"),
    ] {
        let Diagnosis { verdict, message, .. } = run(text, n);
        assert!(verdict == Wrong && message.contains(words), "{text}: {message}");
    }
}

#[test]
fn doubts_are_named() {
    for (text, n, words) in [
        ("", 0, "no boards and no total"),
        ("Segmentation fault (core dumped)", 8, "no boards and no total"),
        ("File \"q.py\", line 2, in solve⏎IndexError", 4, "no boards and no total"),
        ("92", 0, "Give N"),
        ("14200", 0, "Give N"),
        ("[]", 0, "Give N"),
        ("0", 1, "column"),
        ("2⏎10", 0, "line 1 or on line 2"),
        ("14200⏎73712", 0, "line 1 or on line 2"),
        ("2⏎4⏎1⏎3⏎⏎3⏎1⏎4⏎2", 4, "Check one run"),
        ("2 4 1 3⏎3 1 4 2⏎2⏎2 4 1 3⏎3 1 4 2⏎2⏎2 4 1 3", 8, "N = 8 or N = 4"),
        ("N = 6⏎4", 8, "N = 8 or N = 6"),
        ("0 2 4 1 3⏎0 3 1 4 2⏎2", 0, "N = 5 or N = 4"),
        ("2 4 1 3⏎3 1 4 2⏎1 3 5 2 4", 0, "list on line 3"),
        ("2 4 1 3⏎3 1 ? 2⏎2", 0, "list on line 2"),
        ("2 4 1 3 3 1 4 2 2", 0, "couldn't be read"),
        ("1 2 2 4 3 1 4 3", 0, "couldn't be read"),
        ("2 4 1 3⏎3 1 4 2⏎Lösungen: 3", 0, "The 3 on line 3"),
        ("Q...⏎..Q.⏎⏎..Q.⏎Q...⏎...Q⏎.Q..", 0, "grid at line 1"),
        (".Q..⏎...Q⏎Q...⏎..Q.⏎⏎..Q.⏎Q...⏎..Q⏎.Q..⏎2", 0, "grid at line 6"),
        (" Q  ⏎   Q⏎Q   ⏎  Q ", 0, "grid at line 1"),
        ("0 1 0 0⏎0 0 0 2⏎3 0 0 0⏎0 0 4 0", 0, "couldn't be read"),
        ("13681059247⏎13697104258", 0, "more than one way"),
        ("q[1]=2 q[2]=4 q[3]=1 q[4]=3⏎q[1]=3 q[2]=1 q[3]=4 q[4]=2", 0, "couldn't be read"),
        ("....⏎....⏎....⏎....⏎⏎.Q..⏎...Q⏎Q...⏎..Q.", 0, "empty board at line 1"),
        ("2 4 1 3⏎3 1 4 2⏎Found 3", 0, "The 3 on line 3"),
        ("-Q--⏎---Q⏎Q---⏎--Q-⏎⏎----⏎----⏎----⏎----⏎2", 0, "empty board at line 6"),
        ("39029188884", 20, "wasn't checked"),
    ] {
        let Diagnosis { verdict, message, suspects, .. } = run(text, n);
        assert!(verdict == Unclear && message.contains(words), "{text}: {message}");
        assert_eq!(suspects, []);
    }
}

#[test]
fn a_total_names_every_mistake_that_gives_it() {
    // How many boards each mistake reports at N = 4, 5, 6 and 8.
    let right = [2, 10, 4, 92];
    let table = [
        ("no-undo", [0, 1, 0, 0]),
        ("undo-column-only", [0, 1, 0, 0]),
        ("no-column", [24, 125, 796, 48042]),
        ("no-diagonal", [7, 23, 83, 2113]),
        ("no-antidiagonal", [7, 23, 83, 2113]),
        ("no-diagonals", [24, 120, 720, 40320]),
        ("previous-row-only", [2, 14, 90, 5242]),
        ("abs-index", [0, 4, 0, 0]),
        ("wrapped-index", [0, 10, 0, 0]),
        ("skips-last-column", [0, 0, 0, 0]),
        ("goal-too-early", [4, 12, 40, 312]),
        ("stops-at-first", [1, 1, 1, 1]),
        ("returns-in-loop", [0, 1, 0, 0]),
        ("shared-board", right),
    ];
    for (column, n) in [4, 5, 6, 8].into_iter().enumerate() {
        for (_, totals) in table {
            let total = totals[column];
            let alike = table.iter().filter(|(_, other)| other[column] == total);
            let expected: Vec<_> =
                alike.filter(|_| total != right[column]).map(|it| it.0).collect();
            let mut found = suspects(&total.to_string(), n);
            found.retain(|&name| name != "stale-total");
            assert_eq!(found, expected, "{total} at N = {n}");
        }
    }
}

#[test]
fn boards_say_more_than_a_total() {
    for (text, n, expected) in [
        ("1 2 3 4⏎1 2 4 3⏎1 3 2 4⏎24", 0, "no-diagonals"),
        ("1 1 1 1⏎24", 0, "no-column"),
        ("1 2 3 4⏎7", 0, "no-diagonal"),
        ("4 3 2 1⏎7", 0, "no-antidiagonal"),
        ("1 4 2⏎2 4 1⏎3 1 4⏎4 1 3", 0, "goal-too-early"),
        ("1 4 2⏎2 4 1⏎3 1 4⏎4 1 3⏎4", 4, "goal-too-early"),
        ("1 4 2 0⏎2 4 1 0⏎3 1 4 0⏎4 1 3 0", 0, "goal-too-early"),
        ("1 4 2 1⏎2 4 1 1⏎3 1 4 1⏎4 1 3 1", 0, "goal-too-early"),
        ("[[0, 3, 1, -1], [1, 3, 0, -1], [2, 0, 3, -1], [3, 0, 2, -1]]", 0, "goal-too-early"),
        ("[[-1, -1, -1, -1], [-1, -1, -1, -1]]", 0, "shared-board"),
        ("[[0, 0, 0, 0], [0, 0, 0, 0]]", 0, "shared-board"),
        ("[[], []]", 4, "shared-board"),
        ("[(), ()]⏎2", 4, "shared-board"),
        ("142⏎241⏎314⏎413", 0, "goal-too-early"),
        ("0 0 0 0⏎0 0 0 0⏎0 0 0 0⏎0 0 0 0⏎⏎0 0 0 0⏎0 0 0 0⏎0 0 0 0⏎0 0 0 0", 0, "shared-board"),
        ("----⏎----⏎----⏎----⏎⏎----⏎----⏎----⏎----⏎2", 0, "shared-board"),
        ("2 4 1 3⏎3 1 4 2⏎12", 0, "stale-total"),
        ("94", 8, "stale-total"),
        ("1", 12, "stops-at-first"),
    ] {
        assert_eq!(suspects(text, n), [expected], "{text}: {}", run(text, n).message);
    }
    assert_eq!(suspects("2 4 1 3⏎1 2 3 4", 0), [""; 0]);
}

#[test]
fn the_message_says_how_to_tell_suspects_apart() {
    assert!(run("24", 4).message.ends_with("N = 5, where they report 125, 120 in that order."));
    assert!(run("83", 6).message.ends_with("print the boards for N = 4."));
}

#[test]
fn what_is_too_large_is_refused() {
    let limit = 16 << 20;
    assert_eq!(diagnose(&" ".repeat(limit + 1), None), Err(DiagnoseError::Length(limit + 1)));
    assert_eq!(diagnose(&format!("2{}", " ".repeat(limit - 1)), Some(4)).unwrap().verdict, Correct);
    let columns: Vec<String> = (1..=33).map(|column| column.to_string()).collect();
    let grid = format!("Q{}\n", ".".repeat(32)).repeat(33);
    for (text, n) in
        [("2", Some(33)), ("N = 33\n2", None), (&columns.join(" "), None), (&grid, None)]
    {
        assert_eq!(diagnose(text, n), Err(DiagnoseError::Size(33)), "{text}");
    }
    assert_eq!(diagnose("2", Some(0)), Err(DiagnoseError::Size(0)));
}
