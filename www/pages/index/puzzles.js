import { FIRST_PUZZLE } from "../../problems/puzzles.js";

/** Each was made by emptying a random full grid for as long as one solution remained. */
export const PUZZLES = {
  few: FIRST_PUZZLE,
  some: "5..8.6....6.791....49..56.7.8...796.6..219..8.916...4.8.39..52....583.1....1.2..9",
  many: "...8.7...8..3..5...74...8....2..4.5.9.8...2.4.3.2..1....1...39...3..9..2...6.5...",
};
