//! The kinds of exercise, one to a file. Each holds its own state while it is worked on.

mod better;
mod choices;
mod classify;
mod click;
mod distractors;
#[cfg(test)]
mod distractors_tests;
mod forced;
mod legal;
mod line;
mod pawn_ending;
mod place;
mod play;
mod quiz;
mod read;
mod refused;
mod stars;
mod threat;
mod write;

pub(crate) use classify::PositionClass;
pub(crate) use forced::MAX_FORCED_MOVES;
pub(crate) use legal::Legality;

use super::goal::miss::Miss;
use super::keys::{Keys, values};
use super::soundness::Purpose;
use super::teacher::ForTeachers;
use super::{Controls, Input, Overlay, ProofError, Run, Traits, Verdict};
use crate::explain::{self, Explained, Feedback, Replay, Scene, Text, Tone, Topic, id};
use crate::notation::{self, MoveError};
use crate::rules::{Attempt, Game, Move};

/// What every kind of exercise can do.
pub(super) trait TaskLogic {
    /// How it is written in a file. None, if another kind's format covers it.
    fn format() -> Option<KindFormat>
    where
        Self: Sized;

    fn traits(&self) -> Traits;

    /// The rules and endings that solving it shows a grasp of.
    fn tests(&self) -> Vec<Topic>;

    /// Gets ready, and may say something before the learner acts.
    fn begin(&mut self, _game: &mut Game) -> Option<Feedback> {
        None
    }

    /// The goal in one line.
    fn goal(&self, game: &Game) -> Text;

    fn controls(&self) -> Controls {
        Controls::Moves
    }

    fn decorate(&self, _game: &Game, _overlay: &mut Overlay) {}

    /// Judges an input. None, if it means nothing to this kind.
    fn respond(&mut self, game: &mut Game, input: &Input) -> Option<Response>;

    /// Has the computer reply with this move, if it is legal, and not with one of its own.
    fn foresee(&mut self, _reply: Option<Attempt>) {}

    /// A right thing to do next.
    fn solution(&self, game: &Game) -> Option<Input>;

    /// Every right thing to do next.
    fn solutions(&self, game: &Game) -> Vec<Input> {
        self.solution(game).into_iter().collect()
    }

    /// What is left to do, if the task is solved by moves that the engine can have a view on.
    fn purpose(&self, _game: &Game) -> Option<Purpose> {
        None
    }

    /// Whether the learner chooses among all the moves that meet a goal, and not the author.
    fn accepts_any_way(&self) -> bool {
        false
    }

    /// Whether the point is to choose a piece, which a mate by some other move leaves undone.
    fn asks_to_promote(&self) -> bool {
        false
    }

    /// What to look for, as a first hint where the author wrote none.
    fn idea(&self, _run: &Run) -> Option<Explained> {
        None
    }

    /// Whether the first answer has led to a second question.
    fn asks_a_follow_up(&self) -> bool {
        false
    }

    /// A hint, where pointing at the solution would not do.
    fn hint(&mut self, _game: &Game, _plainly: bool) -> Option<Explained> {
        None
    }

    /// Checks what playing the solution through cannot.
    fn verify(&self, _game: &Game) -> Result<(), ProofError> {
        Ok(())
    }
}

/// The keys of one kind.
pub(super) struct KindFormat {
    /// The value of `kind`.
    name: &'static str,
    keys: &'static [&'static str],
    /// Asks for all its keys before it gives up, so that their faults are reported and none is
    /// taken for an unknown key.
    read: fn(&mut Keys, StartingBoard) -> Option<Task>,
}

/// What the keys that every exercise has say about its board.
#[derive(Clone, Copy)]
pub(crate) struct StartingBoard<'a> {
    /// The id of the exercise, by which its words are translated.
    pub owner: &'a str,
    /// None, if the board or the setup was faulty.
    pub game: Option<&'a Game>,
    pub is_turned: bool,
}

macro_rules! tasks {
    ($($file:ident::$kind:ident),+) => {
        /// What an exercise asks. The `move` kind of the files is `Forced`, `Line` or `Refused`.
        #[derive(Clone, Debug, borsh::BorshSerialize, borsh::BorshDeserialize)]
        pub(crate) enum Task { $($kind($file::$kind),)+ }

        impl Task {
            pub(super) fn kind(&self) -> &dyn TaskLogic {
                match self { $(Self::$kind(kind) => kind,)+ }
            }

            pub(super) fn kind_mut(&mut self) -> &mut dyn TaskLogic {
                match self { $(Self::$kind(kind) => kind,)+ }
            }

            pub(super) fn for_teachers(&self) -> &dyn ForTeachers {
                match self { $(Self::$kind(kind) => kind,)+ }
            }

            fn formats() -> impl Iterator<Item = KindFormat> {
                [$($file::$kind::format()),+].into_iter().flatten()
            }
        }
    };
}

tasks!(
    read::Read,
    click::Click,
    place::PlacePieces,
    stars::CollectStars,
    forced::Forced,
    line::Line,
    refused::Refused,
    legal::Legal,
    classify::Classify,
    quiz::Quiz,
    write::Write,
    play::Play,
    better::Better
);

impl Task {
    /// Reads `kind`, and the keys of that kind.
    pub(crate) fn read(keys: &mut Keys, start: StartingBoard) -> Option<Self> {
        keys.require("kind");
        let names = Self::formats().map(|format| format.name);
        let name = keys.word("kind", |word| values::one_of(word, "kind", names));
        let Some(format) = Self::formats().find(|format| Some(format.name) == name) else {
            Self::formats().for_each(|format| keys.excuse(format.keys));
            return None;
        };
        (format.read)(keys, start)
    }

    /// A board to try moves on, which opens with `feedback`.
    pub(crate) fn showing(feedback: Feedback) -> Self {
        Self::Read(read::Read::showing(feedback))
    }

    pub(crate) fn traits(&self) -> Traits {
        self.kind().traits()
    }

    pub(crate) fn tests(&self) -> Vec<Topic> {
        self.kind().tests()
    }
}

fn has_twins<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().any(|(index, item)| items[..index].contains(item))
}

pub(super) struct Response {
    pub verdict: Verdict,
    pub feedback: Feedback,
}

impl Response {
    fn solved(explanation: Explained) -> Self {
        Self {
            verdict: Verdict::Solved { over_par: false },
            feedback: Feedback::new(Tone::Success, explanation),
        }
    }

    fn missed(explanation: Explained) -> Self {
        Self { verdict: Verdict::Wrong, feedback: Feedback::new(Tone::Missed, explanation) }
    }

    pub(super) fn going_on(explanation: Explained) -> Self {
        Self { verdict: Verdict::Continue, feedback: Feedback::new(Tone::Info, explanation) }
    }

    /// A move that was refused, or could not be read. Only the first counts against the learner.
    fn not_played(game: &Game, error: &MoveError) -> Self {
        let verdict = match error {
            MoveError::Refused(refusal) => Verdict::Refused(refusal.reason()),
            MoveError::Unreadable(_) => Verdict::Continue,
        };
        Self { verdict, feedback: Feedback::not_played(game, error) }
    }

    /// A miss by `mv`, played out with its sequel and taken back.
    pub(super) fn missed_by(game: &Game, mv: Move, miss: Miss) -> Self {
        let line: Vec<Move> = [mv].into_iter().chain(miss.sequel).collect();
        Self::missed(miss.explanation).acting_out(game, &line)
    }

    /// Success by the last move of `game`, with what it led to or what is special about it.
    pub(super) fn solved_by_move(game: &Game) -> Self {
        let mut earlier = game.clone();
        let about_move = earlier.undo().map(|mv| {
            if explain::is_surprising(&earlier, mv) {
                explain::allowed(&earlier, mv).under(id!("solved"))
            } else {
                Explained::saying(id!("solved"), explain::narrate(earlier.position(), mv))
            }
        });
        let shown = match game.plies().last() {
            Some(ply) if game.is_solo() && ply.before.after(ply.mv).is_checkmate() => {
                &Game::new(ply.before.after(ply.mv))
            }
            _ => game,
        };
        let is_decided = shown.ending().is_some() || !shown.claims().is_empty();
        Self::solved(
            about_move.filter(|_| !is_decided).unwrap_or_else(|| explain::of_position(shown)),
        )
    }

    pub(super) fn acting_out(self, game: &Game, line: &[Move]) -> Self {
        Self { feedback: self.feedback.acting_out(game.position(), line), ..self }
    }

    /// Leaves out all that is not about the move itself, such as whether a later one could do better.
    fn without_help(mut self) -> Self {
        let told = self.feedback.explanation.without_help();
        self.feedback.explanation = Explained { lasting: None, ..told };
        self
    }

    /// Shows the last `count` moves of `game` one after another.
    pub(super) fn showing_last(mut self, game: &Game, count: usize) -> Self {
        let plies = &game.plies()[game.plies().len().saturating_sub(count)..];
        self.feedback.replay = Replay::of(plies.iter().map(Scene::after).collect());
        self
    }
}

/// Hands a legal move to `judge`, and answers any other move itself.
fn on_legal_move(
    game: &mut Game,
    input: &Input,
    judge: impl FnOnce(&mut Game, Move) -> Response,
) -> Option<Response> {
    Some(match input.as_move(game)? {
        Ok(mv) => judge(game, mv),
        Err(error) => Response::not_played(game, &error),
    })
}

/// Lets a move be tried where it is not the answer: it is explained, and leaves no trace.
pub(super) fn try_out(game: &Game, input: &Input) -> Option<Response> {
    Some(match input.as_move(game)? {
        Ok(mv) => Response::going_on(explain::allowed(game, mv)).acting_out(game, &[mv]),
        Err(error) => Response { verdict: Verdict::Continue, ..Response::not_played(game, &error) },
    })
}

/// Lets a move be tried while a question is open. Only that move is explained: what else could be
/// played, and whether the game is over, is for the learner to work out.
fn try_alone(game: &Game, input: &Input) -> Option<Response> {
    let verdict = match input {
        Input::Move(attempt) => game.judge_on_board(*attempt).map_err(MoveError::Refused),
        Input::Typed(text) => notation::read_recorded_move(game, text),
        _ => return None,
    };
    let response = match verdict {
        Ok(mv) => {
            let deed = explain::narrate(game.position(), mv);
            Response::going_on(Explained::saying(id!("try-possible"), deed)).acting_out(game, &[mv])
        }
        Err(error) => Response { verdict: Verdict::Continue, ..Response::not_played(game, &error) },
    };
    Some(response.without_help())
}

/// The fault of an exercise that needs a move where none can be made.
fn require_a_move(game: &Game) -> Result<(), ProofError> {
    match game.ending() {
        Some(_) => {
            Err(ProofError::new("board", format!("the game is over already: {}", game.status())))
        }
        None if !game.position().has_legal_move() => Err(ProofError::new(
            "board",
            format!("{} is to move, and has no legal move", game.position().turn().player()),
        )),
        None => Ok(()),
    }
}
