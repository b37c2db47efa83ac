//! A board of stars to collect: its shortest route, and how hard that is to find.

use rustc_hash::FxHashMap;

use crate::rules::{Bitboard, Move, Position};
use crate::search::Rating;

/// A route with more moves that collect nothing is only tiring.
const MAX_DETOURS: usize = 5;

/// The points of a rating. They are a judgement: no data rates such puzzles.
const BASE: usize = 100;
const A_MOVE: usize = 40;
const A_DETOUR: usize = 60;
const A_FALSE_LEAD: usize = 35;
const MAX_FALSE_LEADS: usize = 6;

/// White moves again and again. All its pieces are of one kind, and none may promote.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tour {
    pub position: Position,
    pub stars: Bitboard,
    /// No piece may stop on these.
    pub crosses: Bitboard,
}

/// One of the shortest ways to collect every star.
pub(super) struct Route {
    pub moves: Vec<Move>,
    /// The moves that collect nothing.
    pub detours: usize,
    /// The stars and captures on offer along the way that would spoil the route.
    pub false_leads: usize,
}

impl Route {
    pub(super) fn rating(&self) -> Rating {
        let choices = A_FALSE_LEAD * self.false_leads.min(MAX_FALSE_LEADS);
        Rating((BASE + A_MOVE * self.moves.len() + A_DETOUR * self.detours + choices) as u16)
    }
}

impl Tour {
    /// None, if there is none of a bearable length. That limit makes this far quicker than the
    /// exercise's own search, so that many boards can be tried.
    pub(super) fn route(self) -> Option<Route> {
        let (mut planner, stars) = (Planner::default(), self.stars.len());
        let par = (stars..=stars + MAX_DETOURS).find(|&moves| planner.finishes(self, moves))?;
        let mut route = Route { moves: Vec::new(), detours: par - stars, false_leads: 0 };
        let mut now = self;
        for moves_left in (0..par).rev() {
            let (right, wrong): (Vec<Move>, Vec<Move>) =
                now.moves().partition(|&mv| planner.finishes(now.after(mv), moves_left));
            let prizes = now.stars | now.position.board().occupied();
            route.false_leads += wrong.iter().filter(|mv| prizes.contains(mv.to())).count();
            route.moves.push(right[0]);
            now = now.after(right[0]);
        }
        Some(route)
    }

    fn moves(self) -> impl Iterator<Item = Move> {
        self.position.legal_moves().into_iter().filter(move |mv| !self.crosses.contains(mv.to()))
    }

    fn after(self, mv: Move) -> Self {
        let position = self.position.after(mv).passed();
        Self { position, stars: self.stars.without(mv.to()), ..self }
    }

    /// All that changes in the course of one tour.
    fn stage(self) -> [Bitboard; 3] {
        let board = self.position.board();
        [board.side(self.position.turn()), board.occupied(), self.stars]
    }
}

#[derive(Default)]
struct Planner {
    /// For each stage that was searched, the most moves that proved too few.
    too_few: FxHashMap<[Bitboard; 3], usize>,
}

impl Planner {
    fn finishes(&mut self, tour: Tour, moves: usize) -> bool {
        if tour.stars.is_empty() {
            return true;
        }
        if tour.stars.len() > moves || self.too_few.get(&tour.stage()) >= Some(&moves) {
            return false;
        }
        let finishes = tour.moves().any(|mv| self.finishes(tour.after(mv), moves - 1));
        if !finishes {
            self.too_few.insert(tour.stage(), moves);
        }
        finishes
    }
}
