//! `play`: play on against the computer until the goal is met.

use borsh::{BorshDeserialize, BorshSerialize};

use super::{
    KindFormat, Response, StartingBoard, Task, TaskLogic, on_legal_move, pawn_ending,
    require_a_move,
};
use crate::exercise::goal::GoalProgress;
use crate::exercise::goal::miss::{self, Miss};
use crate::exercise::keys::Keys;
use crate::exercise::teacher::{AnswerKey, ForTeachers, OnPaper, Solved, Unprintable};
use crate::exercise::{Goal, Goals, Input, ProofError, Run, Style, Traits};
use crate::explain::phrase::any_of;
use crate::explain::phrase::written_move;
use crate::explain::{self, Explained, Feedback, Text, Topic, facts, id, say};
use crate::rules::{Attempt, Game, Move, Role};
use crate::search;
use crate::search::endgame::pawn::{self, PawnEnding};

const MAX_PLAYED_MOVES: u32 = 150;
const USUAL_PLAYED_MOVES: u32 = 50;

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Play {
    goals: Goals,
    within: u32,
    /// Whether every move must keep the result that the table of king and pawn gives.
    is_perfect: bool,
    start: Game,
    moves_made: u32,
    progress: GoalProgress,
    foreseen: Option<Attempt>,
}

impl Play {
    fn new(goals: Goals, within: u32, is_perfect: bool, start: &Game) -> Self {
        Self {
            progress: GoalProgress::new(&goals, start.position()),
            goals,
            within,
            is_perfect,
            start: start.clone(),
            moves_made: 0,
            foreseen: None,
        }
    }

    fn reply(&self, game: &Game) -> Option<Move> {
        let hardest = self.is_perfect.then(|| pawn::hardest_try(game)).flatten();
        hardest.or_else(|| search::best_move(game))
    }

    /// To a learner who has stopped a pawn, "dead position" would not sound like a success.
    fn solved(&self, game: &Game) -> Response {
        if self.is_perfect && self.goals.contains(Goal::Draw) {
            Response::solved(explain::of_position(game).under(id!("ending-saved")))
        } else {
            Response::solved_by_move(game)
        }
    }

    fn step(&mut self, game: &mut Game, mv: Move) -> Response {
        if let Some(miss) = self.is_perfect.then(|| pawn_ending::slip(game, mv)).flatten() {
            return Response::missed_by(game, mv, miss);
        }
        let mut progress = self.progress.after_move(&self.goals, game.position(), mv);
        let mut next = game.with(mv);
        let is_won = next.position().is_checkmate() && !self.goals.contains(Goal::Stalemate);
        if is_won || progress.first_unmet(&self.goals, &next).is_none() {
            *game = next;
            return self.solved(game);
        }
        if let Some(miss) = miss::ends_the_game(game, mv) {
            return Response::missed_by(game, mv, miss);
        }

        let faced = *next.position();
        let foreseen = self.foreseen.and_then(|reply| next.judge(reply).ok());
        let reply = if game.is_solo() { None } else { foreseen.or_else(|| self.reply(&next)) };
        if let Some(reply) = reply {
            progress = progress.after_reply(&faced, reply);
            next.play(reply);
            if progress.is_met_by_reply(&self.goals, &next) {
                *game = next;
                return self.solved(game).showing_last(game, 2);
            }
            // A lone king can take nothing that the learner can spare, so the move is offered back.
            let is_lone_king = faced.board().side(faced.turn())
                == faced.board().squares_of(Role::King.of(faced.turn()));
            if is_lone_king
                && faced.captured_square(reply).is_some()
                && !self.goals.contains(Goal::Draw)
            {
                return Response::missed_by(
                    game,
                    mv,
                    Miss::answered(id!("miss-taken"), &faced, reply),
                );
            }
            if next.ending().is_some() {
                return Response::missed_by(
                    game,
                    mv,
                    Miss { explanation: explain::of_position(&next), sequel: vec![reply] },
                );
            }
        }

        let is_last_move = self.moves_made + 1 >= self.within;
        if is_last_move && self.is_perfect && self.goals.contains(Goal::Draw) {
            *game = next;
            return Response::solved(Explained::plain(id!("ending-held"))).showing_last(game, 2);
        }
        if is_last_move || !next.position().has_legal_move() {
            *self = Self::new(self.goals.clone(), self.within, self.is_perfect, &self.start);
            *game = self.start.clone();
            return Response::missed(Explained::of(
                id!("play-out-of-moves"),
                facts!(moves = self.within),
            ));
        }
        *game = next;
        self.moves_made += 1;
        self.progress = progress;
        Response::going_on(Explained::default())
            .showing_last(game, 1 + usize::from(reply.is_some()))
    }
}

fn read(keys: &mut Keys, StartingBoard { game, .. }: StartingBoard) -> Option<Task> {
    keys.require("goal");
    let (goals, within) = (keys.goals(), keys.number("within", MAX_PLAYED_MOVES));
    let is_perfect = keys.optional("perfect").unwrap_or(false);
    let goals = goals?;
    if goals.as_slice().iter().any(|goal| matches!(goal, Goal::Refused(_))) {
        return keys.refuse("goal", "a `refused` goal belongs in a `move` exercise");
    }
    Some(Task::Play(Play::new(goals, within.unwrap_or(USUAL_PLAYED_MOVES), is_perfect, game?)))
}

impl TaskLogic for Play {
    fn format() -> Option<KindFormat> {
        Some(KindFormat { name: "play", keys: &["goal", "within", "perfect"], read })
    }

    fn traits(&self) -> Traits {
        Traits { style: Style::Game, has_turns: true, is_proved: true, takes_slips_back: false }
    }

    fn tests(&self) -> Vec<Topic> {
        self.goals.topics().collect()
    }

    fn begin(&mut self, game: &mut Game) -> Option<Feedback> {
        self.start = game.clone();
        None
    }

    fn goal(&self, _game: &Game) -> Text {
        self.goals.words(self.start.position().board(), self.within - self.moves_made)
    }

    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response> {
        on_legal_move(game, input, |game, mv| self.step(game, mv))
    }

    fn foresee(&mut self, reply: Option<Attempt>) {
        self.foreseen = reply;
    }

    fn idea(&self, run: &Run) -> Option<Explained> {
        self.is_perfect.then(|| pawn_ending::hint(run.game().position()))?
    }

    fn solution(&self, game: &Game) -> Option<Input> {
        if self.is_perfect
            && let Some(ending) = PawnEnding::of(game.position())
        {
            let mv = pawn_ending::plainest_move(&ending, game.position())?;
            return Some(Input::Move(mv.attempt()));
        }
        let finishes = |&mv: &Move| {
            self.progress
                .after_move(&self.goals, game.position(), mv)
                .first_unmet(&self.goals, &game.with(mv))
                .is_none()
        };
        let mv = game
            .position()
            .legal_moves()
            .into_iter()
            .find(finishes)
            .or_else(|| search::best_move(game))?;
        Some(Input::Move(mv.attempt()))
    }

    fn solutions(&self, game: &Game) -> Vec<Input> {
        if !self.is_perfect {
            return self.solution(game).into_iter().collect();
        }
        let moves = pawn::moves_that_keep_the_result(game.position());
        moves.into_iter().map(|mv| Input::Move(mv.attempt())).collect()
    }

    fn verify(&self, game: &Game) -> Result<(), ProofError> {
        require_a_move(game)?;
        if self.is_perfect { pawn_ending::verify(game, &self.goals) } else { Ok(()) }
    }
}

impl ForTeachers for Play {
    fn needs_an_opponent(&self) -> bool {
        !self.is_perfect
    }

    fn answer_key(&self, run: &Run, solved: &Solved) -> AnswerKey {
        let position = run.game().position();
        let first_moves = pawn::moves_that_keep_the_result(position).into_iter();
        AnswerKey {
            short: any_of(first_moves.map(|mv| written_move(position, mv))),
            remark: say!("sheet-might-go-on", line = solved.line(run.game())),
        }
    }

    fn on_paper(&self, _run: &Run, _solved: &Solved) -> Result<OnPaper, Unprintable> {
        if self.needs_an_opponent() {
            return Err(Unprintable::NeedsOpponent);
        }
        let task = say!("sheet-first-move", draw = self.goals.contains(Goal::Draw));
        Ok(OnPaper { overrules_prompt: true, ..OnPaper::asking(task) })
    }
}
