//! `stars`: collect every star with one side, in as few moves as can be.

use std::collections::VecDeque;

use borsh::{BorshDeserialize, BorshSerialize};
use rustc_hash::FxHashSet;

use super::{KindFormat, Response, StartingBoard, Task, TaskLogic, on_legal_move};
use crate::exercise::keys::Keys;
use crate::exercise::teacher::{
    AnswerKey, ForTeachers, OnPaper, PrintedHistory, Solved, Unprintable,
};
use crate::exercise::{Input, Overlay, ProofError, Run, Style, Traits, Verdict};
use crate::explain::phrase::squares;
use crate::explain::{Explained, Feedback, Meaning, Text, Topic, facts, id, say};
use crate::rules::{Bitboard, Game, Move, Position, Reason};
use crate::search::mate::TooHard;
use crate::search::work;

/// Room for two pieces and half a dozen stars.
const STATE_LIMIT: usize = 300_000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum TourWanted {
    Shortest,
    /// Going on from each star that is reached finds one far sooner.
    Any,
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct CollectStars {
    left: Bitboard,
    /// Squares on which no piece may stop.
    avoid: Bitboard,
    par: u32,
    moves_made: u32,
}

impl CollectStars {
    fn new(stars: Bitboard, avoid: Bitboard) -> Self {
        Self { left: stars, avoid, par: 0, moves_made: 0 }
    }

    fn shortest_tour(&self, start: &Position) -> Result<Option<(Move, u32)>, TooHard> {
        self.tour(start, self.left, TourWanted::Shortest)
    }

    /// The first move and the length of a tour of `stars`, by breadth-first search.
    fn tour(
        &self,
        start: &Position,
        stars: Bitboard,
        wanted: TourWanted,
    ) -> Result<Option<(Move, u32)>, TooHard> {
        let mut seen = FxHashSet::default();
        let mut queue = VecDeque::from([(*start, stars, None, 0)]);
        while let Some((position, stars, first, length)) = queue.pop_front() {
            for mv in position.legal_moves().into_iter().filter(|mv| !self.avoid.contains(mv.to()))
            {
                let (first, left) = (first.unwrap_or(mv), stars.without(mv.to()));
                if left.is_empty() {
                    return Ok(Some((first, length + 1)));
                }
                let next = position.after(mv).passed();
                work::count(1);
                if seen.insert((*next.board(), left)) {
                    let state = (next, left, Some(first), length + 1);
                    if wanted == TourWanted::Any && left != stars {
                        queue.push_front(state);
                    } else {
                        queue.push_back(state);
                    }
                }
            }
            if seen.len() > STATE_LIMIT {
                return Err(TooHard);
            }
        }
        Ok(None)
    }

    fn step(&mut self, game: &mut Game, mv: Move) -> Response {
        let left = self.left.without(mv.to());
        let facts =
            facts!(piece = mv.role(), to = mv.to(), stars = squares(left), count = left.len());
        if self.avoid.contains(mv.to()) {
            let crosses = Meaning::Blocked.at_each(self.avoid);
            let told = Explained::of(id!("stars-avoid"), facts).marked(crosses);
            return Response::missed(told).acting_out(game, &[mv]);
        }
        if left.any()
            && self.tour(&game.position().after(mv).passed(), left, TourWanted::Any) == Ok(None)
        {
            let stranded =
                Explained::of(id!("stars-stranded"), facts).marked(Meaning::Focus.at_each(left));
            return Response::missed(stranded).acting_out(game, &[mv]);
        }
        game.play(mv);
        self.left = left;
        self.moves_made += 1;
        if left.any() {
            return Response::going_on(Explained::default());
        }
        let over_par = self.moves_made > self.par;
        let facts = facts!(moves = self.moves_made, par = self.par, over = over_par);
        Response {
            verdict: Verdict::Solved { over_par },
            ..Response::solved(Explained::of(id!("stars-solved"), facts))
        }
    }
}

fn read(keys: &mut Keys, _: StartingBoard) -> Option<Task> {
    keys.require("stars");
    let (stars, avoid) = (keys.squares("stars"), keys.squares("avoid"));
    Some(Task::CollectStars(CollectStars::new(stars?, avoid.unwrap_or_default())))
}

impl TaskLogic for CollectStars {
    fn format() -> Option<KindFormat> {
        Some(KindFormat { name: "stars", keys: &["stars", "avoid"], read })
    }

    fn traits(&self) -> Traits {
        Traits { style: Style::Solitaire, has_turns: true, is_proved: true, takes_slips_back: true }
    }

    fn tests(&self) -> Vec<Topic> {
        vec![Topic::Refusal(Reason::WrongShape)]
    }

    fn begin(&mut self, game: &mut Game) -> Option<Feedback> {
        *game = std::mem::take(game).solo();
        // Nobody has to mate here, so a dead position is no reason to stop.
        game.reopen();
        self.par =
            self.shortest_tour(game.position()).ok().flatten().map_or(0, |(_, length)| length);
        None
    }

    fn goal(&self, _game: &Game) -> Text {
        say!("task-stars", stars = self.left.len(), par = self.par, moves = self.moves_made)
    }

    fn decorate(&self, _game: &Game, overlay: &mut Overlay) {
        overlay.stars = self.left;
        overlay.marks.extend(Meaning::Blocked.at_each(self.avoid));
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        on_legal_move(game, input, |game, mv| self.step(game, mv))
    }

    fn solution(&self, game: &Game) -> Option<Input> {
        let (mv, _) = self.shortest_tour(game.position()).ok()??;
        Some(Input::Move(mv.attempt()))
    }

    fn verify(&self, game: &Game) -> Result<(), ProofError> {
        let position = game.position();
        let message = match (
            (self.left & position.board().side(position.turn())).first(),
            self.shortest_tour(position),
        ) {
            (Some(square), _) => format!(
                "the star on {square} is collected already: a piece of the learner's stands there"
            ),
            _ if self.left.is_empty() => "there is no star to collect".to_owned(),
            (_, Ok(None)) => format!("{} cannot collect all the stars", position.turn().player()),
            (_, Err(TooHard)) => {
                "par is too hard to work out: use fewer pieces or stars".to_owned()
            }
            (_, Ok(Some(_))) => return Ok(()),
        };
        Err(ProofError::new("stars", message))
    }
}

impl ForTeachers for CollectStars {
    fn answer_key(&self, run: &Run, solved: &Solved) -> AnswerKey {
        AnswerKey::bare(solved.line(run.game()))
    }

    fn on_paper(&self, _run: &Run, _solved: &Solved) -> Result<OnPaper, Unprintable> {
        Ok(OnPaper { history: PrintedHistory::None, ..OnPaper::AS_ON_SCREEN })
    }

    /// The par in its goal takes a search.
    fn in_brief(&self) -> Option<Text> {
        Some(say!("set-task-stars"))
    }
}
