use super::{Faulty, Mistake};
use crate::{Kind, Queens, Search};

impl Faulty {
    /// The position at which this program stops early, if it does.
    pub fn early_end(&self) -> Option<u64> {
        (self.mistake == Mistake::StopsAtFirst).then(|| self.first_solution())?
    }

    /// The first position at which this run parts from the right one, if it ever does.
    pub fn parting(&self) -> Option<u64> {
        match self.mistake {
            Mistake::StopsAtFirst => self.first_solution(),
            // The stored board is spoiled as soon as a queen comes off it.
            Mistake::SharedBoard => Some(self.first_solution()? + 1),
            _ => {
                let (mut right, mut wrong) = (self.right_run()?, Search::new(self.clone()));
                while wrong.step() == Some(right.step()?) {}
                Some(wrong.steps_taken())
            }
        }
    }

    fn first_solution(&self) -> Option<u64> {
        let mut right = self.right_run()?;
        while right.advance()? != Kind::Solution {}
        Some(right.steps_taken())
    }

    fn right_run(&self) -> Option<Search<Queens>> {
        Queens::new(self.board.n.into()).ok().map(Search::new)
    }
}
