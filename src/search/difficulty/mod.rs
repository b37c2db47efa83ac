//! An estimate of how hard a puzzle is: a sum of points for what its solution asks of the solver.
//!
//! The points are a least-squares fit to the ratings of Lichess puzzles. The tests repeat the fit.

#[cfg(test)]
mod tests;

use super::Rating;
use crate::rules::{Move, Position, Role, attacks};

/// The range of the ratings that the points were fitted to.
const EASIEST: i32 = 400;
const HARDEST: i32 = 3000;

/// Something that can be counted in a puzzle.
type Feature = fn(&Puzzle) -> usize;

/// What every puzzle starts with.
const BASE: i32 = 979;
/// What each count is worth.
const POINTS: [(i32, Feature); 11] = [
    (116, Puzzle::further_moves),
    (160, Puzzle::changes_of_piece),
    (147, Puzzle::quiet_moves),
    (57, Puzzle::retreats),
    (232, Puzzle::starts_without_check),
    (64, Puzzle::checks_on_offer),
    (61, Puzzle::captures_on_offer),
    (-27, Puzzle::first_prize),
    (-28, Puzzle::last_prize),
    (-516, Puzzle::mates),
    (47, Puzzle::squares_to_cover),
];

/// The rating that a puzzle might earn. `line` is its solution, the solver's move first.
pub(crate) fn estimate(position: &Position, line: &[Move]) -> Rating {
    let puzzle = Puzzle::new(position, line);
    let points: i32 = POINTS.iter().map(|(points, count)| points * count(&puzzle) as i32).sum();
    Rating((BASE + points).clamp(EASIEST, HARDEST) as u16)
}

struct Puzzle {
    start: Position,
    /// The solver's moves.
    steps: Vec<Step>,
    /// The last position, if it is mate.
    mate: Option<Position>,
}

struct Step {
    mv: Move,
    is_check: bool,
    /// The worth of what it captures.
    prize: usize,
}

impl Step {
    fn new(position: &Position, mv: Move) -> Self {
        let prize = position.captured_role(mv).map_or(0, Role::value) as usize;
        Self { mv, is_check: position.after(mv).is_check(), prize }
    }
}

// Most counts are capped, since the ninth check to look at adds less than the second.
impl Puzzle {
    fn new(start: &Position, line: &[Move]) -> Self {
        let (mut now, mut steps) = (*start, Vec::new());
        for &mv in line {
            if now.turn() == start.turn() {
                steps.push(Step::new(&now, mv));
            }
            now = now.after(mv);
        }
        Self { start: *start, steps, mate: now.is_checkmate().then_some(now) }
    }

    fn further_moves(&self) -> usize {
        self.steps.len().saturating_sub(1).min(5)
    }

    /// It is easier to follow one piece than to bring in another.
    fn changes_of_piece(&self) -> usize {
        self.steps.windows(2).filter(|pair| pair[0].mv.to() != pair[1].mv.from()).take(2).count()
    }

    fn quiet_moves(&self) -> usize {
        let is_quiet =
            |step: &&Step| !step.is_check && step.prize == 0 && step.mv.promotion().is_none();
        self.steps.iter().filter(is_quiet).take(3).count()
    }

    fn retreats(&self) -> usize {
        let forward = self.start.turn().forward();
        let goes_back = |step: &&Step| step.mv.from().delta(step.mv.to()).1 * forward < 0;
        self.steps.iter().filter(goes_back).take(3).count()
    }

    fn starts_without_check(&self) -> usize {
        self.steps.first().is_some_and(|key| !key.is_check).into()
    }

    fn checks_on_offer(&self) -> usize {
        self.on_offer(|step| step.is_check)
    }

    fn captures_on_offer(&self) -> usize {
        self.on_offer(|step| step.prize > 0)
    }

    fn on_offer(&self, is_tempting: fn(&Step) -> bool) -> usize {
        let tries = self.start.legal_moves().into_iter().map(|mv| Step::new(&self.start, mv));
        tries.filter(is_tempting).take(8).count()
    }

    /// A big capture catches the eye.
    fn first_prize(&self) -> usize {
        self.steps.first().map_or(0, |step| step.prize)
    }

    fn last_prize(&self) -> usize {
        self.steps.last().filter(|_| self.mate.is_none()).map_or(0, |step| step.prize)
    }

    fn mates(&self) -> usize {
        self.mate.is_some().into()
    }

    /// A king in the open is harder to see mated than one that its own pieces hem in.
    fn squares_to_cover(&self) -> usize {
        let Some(mate) = self.mate else { return 0 };
        let own = mate.board().side(mate.turn());
        mate.king().map_or(0, |king| attacks::king(king).without(own).len())
    }
}
