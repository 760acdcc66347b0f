//! A new puzzle for the search: colour a map so that no two neighbours match.
//!
//! Run it with `cargo run --example colouring`.

use queenstep::{Problem, Search};

const STATES: [&str; 6] = ["WA", "NT", "SA", "QLD", "NSW", "VIC"];
const BORDERS: [(usize, usize); 9] =
    [(0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (2, 4), (2, 5), (3, 4), (4, 5)];

#[derive(Debug, Clone, Copy, PartialEq)]
enum Colour {
    Red,
    Green,
    Blue,
}

/// The mainland of Australia, with the colours of the first few states.
#[derive(Default)]
struct Map {
    colours: Vec<Colour>,
}

impl Problem for Map {
    type Move = Colour;

    fn is_goal(&self) -> bool {
        self.colours.len() == STATES.len()
    }

    fn candidates(&self) -> Vec<Colour> {
        vec![Colour::Red, Colour::Green, Colour::Blue]
    }

    fn is_valid(&self, colour: &Colour) -> bool {
        let next = self.colours.len();
        BORDERS.iter().all(|&(earlier, later)| later != next || self.colours[earlier] != *colour)
    }

    fn apply(&mut self, colour: &Colour) {
        self.colours.push(*colour);
    }

    fn undo(&mut self, _: &Colour) {
        self.colours.pop();
    }
}

fn main() {
    for colours in Search::new(Map::default()).solutions() {
        let named: Vec<_> = STATES.iter().zip(colours).collect();
        println!("{named:?}");
    }
}

#[test]
fn the_first_three_states_decide_the_rest() {
    assert_eq!(Search::new(Map::default()).solutions().count(), 3 * 2);
}
