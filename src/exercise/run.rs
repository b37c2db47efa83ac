//! One learner's attempt at one exercise. The app and `check` both drive this state machine.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::kinds::{Response, try_out};
use super::soundness::{self, LosingMove, Merit};
use super::{Controls, Exercise, Input, Overlay, Style, Subject, Task, Traits, hint, idea};
use crate::explain::phrase::written_moves;
use crate::explain::{self, Explained, Feedback, Meaning, Replay, Scene, Text, Tone, Topic, id};
use crate::rules::{Attempt, Game, Move, Position, Reason, Role};
use crate::search::dead;

/// What an input amounted to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub(crate) enum Verdict {
    /// Neither right nor wrong: a step on the way, or a look around.
    Continue,
    /// It broke a rule of play.
    Refused(Reason),
    /// It was not what the exercise asks for.
    Wrong,
    Solved {
        over_par: bool,
    },
}

/// Whether the learner may be helped before they have answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Aid {
    Offered,
    /// Hints may be asked for, but no move is tried at a question: that would be help at no cost.
    HintsOnly,
    /// As in a test: no dots, no trying of moves at a question, and no move suggested.
    Withheld,
}

/// How closely a move is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Marking {
    /// It passes if it does what is asked.
    ByTheLetter,
    /// It matters too whether it wins or loses the game.
    Sound,
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Run {
    exercise: Arc<Exercise>,
    game: Game,
    task: Task,
    feedback: Option<Feedback>,
    is_solved: bool,
    /// How many of the author's hints were shown.
    written_hints: usize,
    /// Whether the engine has already given its vaguer hint for this move.
    was_nudged: bool,
    /// Whether it has already told the idea, which comes before that.
    was_told_idea: bool,
    was_revealed: bool,
    aid: Aid,
    marking: Marking,
}

impl Run {
    /// Starts the exercise. This and the other changes may search, so keep them off the drawing thread.
    pub(crate) fn new(exercise: Arc<Exercise>) -> Self {
        let mut run = Self::unprepared(exercise);
        dead::end_if_plainly_dead(&mut run.game);
        run.feedback = run.task.kind_mut().begin(&mut run.game);
        if !run.game.plies().is_empty() {
            let is_question = run.is_open_question();
            let first = Scene::new(run.game.start(), None);
            let rest = run.game.plies().iter().map(Scene::after);
            let opening =
                run.feedback.get_or_insert_with(|| Feedback::new(Tone::Info, Explained::default()));
            let scenes = [first].into_iter().chain(rest);
            opening.replay = Replay::of(scenes.map(|scene| unspoilt(scene, is_question)).collect());
        }
        run
    }

    /// A stand-in to draw while [`new`](Self::new) is at work.
    pub(crate) fn unprepared(exercise: Arc<Exercise>) -> Self {
        let (game, task) = (exercise.game.clone(), exercise.task.clone());
        Self {
            exercise,
            game,
            task,
            feedback: None,
            is_solved: false,
            written_hints: 0,
            was_nudged: false,
            was_told_idea: false,
            was_revealed: false,
            aid: Aid::Offered,
            marking: Marking::Sound,
        }
    }

    pub(crate) fn with_aid(self, aid: Aid) -> Self {
        Self { aid, ..self }
    }

    /// Whether help must wait for an answer.
    pub(crate) fn is_unaided(&self) -> bool {
        self.aid == Aid::Withheld && !self.is_reading()
    }

    /// Whether a move can be made or tried on the board.
    pub(crate) fn takes_moves(&self) -> bool {
        self.aid == Aid::Offered || !self.exercise.is_question()
    }

    /// Whether the legal moves of a piece can be shown without giving anything away.
    pub(crate) fn allows_dots(&self) -> bool {
        self.controls() == Controls::Moves && !self.asks_for_an_escape() && !self.is_unaided()
    }

    pub(crate) fn restart(&mut self) {
        *self = Self::new(Arc::clone(&self.exercise)).with_aid(self.aid);
    }

    /// Whether the task is to try a move that will be refused.
    pub(crate) fn asks_for_a_refusal(&self) -> bool {
        self.traits().style == Style::ForbiddenMove
    }

    /// Whether this picks the learner's own piece, as if to move it, where the other side's are wanted.
    pub(crate) fn is_a_false_start(&self, input: &Input) -> bool {
        let position = self.game.position();
        let is_of = |input: &Input, side| matches!(input, &Input::Pick(square) if position.board().side(side).contains(square));
        is_of(input, position.turn())
            && self.solution().is_some_and(|it| is_of(&it, !position.turn()))
    }

    pub(crate) fn asks_a_follow_up(&self) -> bool {
        self.task.kind().asks_a_follow_up()
    }

    /// Whether the task is to find a legal answer to a check.
    fn asks_for_an_escape(&self) -> bool {
        self.traits().style == Style::Moves && self.rules_tested().contains(&Reason::StillInCheck)
    }

    /// The few moves before a question about a move, for a learner who missed them on the board.
    pub(crate) fn history_to_judge_by(&self) -> Option<Text> {
        let setup = &self.exercise.game;
        let is_needed = self.traits().style == Style::Question(Subject::Move)
            && (2..=6).contains(&setup.plies().len());
        (is_needed && !self.is_solved).then(|| written_moves(setup))
    }

    pub(crate) fn apply(&mut self, input: &Input) -> Verdict {
        self.apply_marking(input, self.marking)
    }

    pub(crate) fn apply_marking(&mut self, input: &Input, marking: Marking) -> Verdict {
        let Some(Response { verdict, mut feedback }) = self.respond(input, marking) else {
            return Verdict::Continue;
        };
        match verdict {
            Verdict::Solved { .. } if feedback.explanation.help.is_empty() => {
                feedback.explanation.help = self.name_of_solution().unwrap_or_default();
            }
            // The usual help names legal moves, and one of those may be the answer.
            Verdict::Refused(_) if self.is_unaided() || self.asks_for_an_escape() => {
                feedback.explanation = feedback.explanation.without_help();
            }
            _ => {}
        }
        if matches!(verdict, Verdict::Wrong | Verdict::Solved { .. }) {
            self.aid = Aid::Offered;
        }
        self.feedback = Some(feedback);
        self.is_solved |= matches!(verdict, Verdict::Solved { .. });
        self.was_nudged &= verdict != Verdict::Continue;
        verdict
    }

    fn respond(&mut self, input: &Input, marking: Marking) -> Option<Response> {
        if self.is_solved {
            return self.overlay().board.is_none().then(|| try_out(&self.game, input))?;
        }
        match input.as_move(&self.game) {
            Some(_) if !self.takes_moves() => None,
            Some(Ok(mv)) if self.task.kind().purpose(&self.game).is_some() => {
                self.respond_to_move(input, mv, marking)
            }
            _ => self.task.kind_mut().respond(&mut self.game, input),
        }
    }

    /// For simulated pupils, whose thousands of moves would each take a search.
    #[cfg(feature = "bench-support")]
    pub(crate) fn mark_by_the_letter(&mut self) {
        self.marking = Marking::ByTheLetter;
    }

    fn respond_to_move(&mut self, input: &Input, mv: Move, marking: Marking) -> Option<Response> {
        let (mut task, mut game) = (self.task.clone(), self.game.clone());
        let mut response = task.kind_mut().respond(&mut game, input)?;
        let (kind, looks_again) =
            (self.task.kind(), marking == Marking::Sound && soundness::is_real(&self.game));
        if response.verdict != Verdict::Wrong {
            if let Some(flaw) = looks_again.then(|| LosingMove::of(kind, &self.game, mv)).flatten()
            {
                response = flaw.answer(&self.game, mv, response);
            }
            if response.verdict != Verdict::Wrong {
                (self.task, self.game) = (task, game);
                return Some(response);
            }
        } else if looks_again {
            match soundness::merit(kind, &self.game, mv, &response.feedback.explanation) {
                Some(Merit::Passes(line)) => {
                    return Some(soundness::passed_by_mate(&mut self.game, &line));
                }
                Some(Merit::WorksToo(told)) => {
                    response = soundness::works_too(&self.game, mv, *told, &self.goal());
                }
                None => {}
            }
        }
        let mut tried = self.moves_since(&self.exercise.game);
        tried.push(mv);
        if let Some(foreseen) = self.exercise.tries.iter().find(|it| it.moves == tried) {
            foreseen.add_to(&mut response.feedback.explanation);
        }
        Some(response)
    }

    /// Gives an input again, to which the learner was told `told` and the computer made `reply`.
    ///
    /// Where the letter of the task bears the record out, it stands. That spares the second look,
    /// whose estimates a later release may make differently.
    pub(crate) fn replay_input(
        &mut self,
        input: &Input,
        told: Verdict,
        reply: Option<Attempt>,
    ) -> Verdict {
        self.task.kind_mut().foresee(reply);
        let before = self.task.kind().purpose(&self.game).map(|_| self.clone());
        let mut verdict = self.apply_marking(input, Marking::ByTheLetter);
        if let Some(before) = before.filter(|_| verdict != told) {
            *self = before;
            verdict = self.apply(input);
        }
        self.task.kind_mut().foresee(None);
        verdict
    }

    /// The move that the computer chose in reply to the last input.
    pub(crate) fn computer_reply(&self) -> Option<Attempt> {
        let shown = &self.feedback.as_ref()?.replay;
        let was_chosen = match self.traits() {
            // The replies of a written line are the author's.
            Traits { style: Style::Moves, is_proved, .. } => is_proved && !shown.is_taken_back,
            Traits { style, .. } => style == Style::Game,
        };
        Some(shown.scenes.get(1).filter(|_| was_chosen)?.last_move?.attempt())
    }

    fn name_of_solution(&self) -> Option<Text> {
        let start = &self.exercise.game;
        match self.traits().style {
            Style::Moves if !start.is_solo() => {
                idea::name(start.position(), &self.moves_since(start))
            }
            Style::Game => explain::mate_pattern(self.game.position()),
            _ => None,
        }
    }

    /// Solves the exercise for the learner, and says how.
    pub(crate) fn reveal(&mut self) {
        let finished = self.finished();
        match self.revelation(&finished) {
            Some(feedback) => {
                *self = Self { feedback: Some(feedback), was_revealed: true, ..finished }
            }
            None => {
                self.feedback =
                    Some(Feedback::new(Tone::Hint, hint::towards(&self.game, None, true)))
            }
        }
    }

    /// Whether it was the engine that solved it.
    pub(crate) fn was_revealed(&self) -> bool {
        self.was_revealed
    }

    /// The engine's idea stands in for an author who wrote no hint.
    fn idea(&mut self) -> Option<Explained> {
        let is_due = !std::mem::replace(&mut self.was_told_idea, true)
            && self.exercise.hints.is_empty()
            && !self.game.is_solo();
        is_due.then(|| self.task.kind().idea(self))?
    }

    /// Gives the next hint: the author's or the idea first, then where to look, then the answer.
    pub(crate) fn hint(&mut self) {
        // In a long ending, what the author wrote of the first position soon stops being true.
        let is_stale = self.traits().style == Style::Game
            && self.game.plies().len() > self.exercise.game.plies().len();
        let written = self.exercise.hints.get(self.written_hints).filter(|_| !is_stale);
        let explanation = if let Some(text) = written {
            self.written_hints += 1;
            Explained::saying(id!("hint"), text.clone())
        } else if let Some(idea) = self.idea() {
            idea
        } else {
            // To point at the only piece that there is would tell nothing.
            let position = self.game.position();
            let is_alone = self.game.is_solo() && position.board().side(position.turn()).len() == 1;
            let plainly = std::mem::replace(&mut self.was_nudged, true) || is_alone;
            let own = self.task.kind_mut().hint(&self.game, plainly);
            own.unwrap_or_else(|| {
                let solution = self.solution_with_an_arrow().or_else(|| self.solution());
                // The piece that a pawn becomes cannot be pointed at.
                let is_a_choice =
                    matches!(solution, Some(Input::Move(it)) if it.promotion.is_some());
                let hint = hint::towards(&self.game, solution, plainly);
                if self.exercise.coordinates || is_a_choice {
                    hint
                } else {
                    hint::by_pointing(hint)
                }
            })
        };
        self.feedback = Some(Feedback::new(Tone::Hint, explanation));
    }

    /// The move that the author's arrow shows, if that would pass.
    fn solution_with_an_arrow(&self) -> Option<Input> {
        let is_untouched = self.game.plies().len() == self.exercise.game.plies().len();
        let paths =
            self.exercise.marks.iter().filter(|it| is_untouched && it.meaning == Meaning::Path);
        let mut moves = paths.filter_map(|it| Some(Input::Move(Attempt::new(it.from?, it.to))));
        moves.find(|input| self.solutions().contains(input))
    }

    /// A right thing to do next.
    pub(crate) fn solution(&self) -> Option<Input> {
        let input = self.task.kind().solution(&self.game)?;
        Some(self.better_than(&input).map_or(input, |mv| Input::Move(mv.attempt())))
    }

    /// Every move or square that would pass next. Where any order will do, as with stars, only one.
    pub(crate) fn solutions(&self) -> Vec<Input> {
        soundness::sound_solutions(self.task.kind(), &self.game)
    }

    /// The move to play instead of one that does what is asked, but is refuted.
    fn better_than(&self, input: &Input) -> Option<Move> {
        let mv = input.as_move(&self.game)?.ok().filter(|_| self.marking == Marking::Sound)?;
        LosingMove::of(self.task.kind(), &self.game, mv)?.better
    }

    pub(crate) fn exercise(&self) -> &Arc<Exercise> {
        &self.exercise
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn traits(&self) -> Traits {
        self.task.traits()
    }

    pub(super) fn task(&self) -> &Task {
        &self.task
    }

    /// The answer to the last thing that the learner did.
    pub(crate) fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.is_solved
    }

    /// Whether there is nothing to solve, only something to read and try.
    pub(crate) fn is_reading(&self) -> bool {
        self.traits().style == Style::Reading
    }

    /// Whether it matters whose move it is.
    pub(crate) fn has_turns(&self) -> bool {
        let position = self.game.position();
        let is_decoration = self.traits().style == Style::Question(Subject::Other)
            && (*position == Position::default() || position.is_teaching_board());
        self.traits().has_turns && !is_decoration && position.board().side(position.turn()).any()
    }

    /// The move that a `read` step offers to show.
    pub(crate) fn example(&self) -> Option<Input> {
        self.is_reading().then(|| self.solution()).flatten()
    }

    /// The goal in one line, with the moves that are left.
    pub(crate) fn goal(&self) -> Text {
        self.exercise.prompt.clone().unwrap_or_else(|| self.task.kind().goal(&self.game))
    }

    /// The rules of play that solving this exercise shows a grasp of.
    pub(crate) fn rules_tested(&self) -> Vec<Reason> {
        let rule = |topic| if let Topic::Refusal(reason) = topic { Some(reason) } else { None };
        self.task.tests().into_iter().filter_map(rule).collect()
    }

    pub(crate) fn controls(&self) -> Controls {
        match self.task.kind().controls() {
            controls if !self.is_solved => controls,
            Controls::Tray { .. } => {
                Controls::Tray { pieces: Vec::new(), can_turn: false, can_rearrange: false }
            }
            _ => Controls::Moves,
        }
    }

    /// What the promotion picker offers: a king and a pawn too, if the task is to try them.
    pub(crate) fn promotion_choices(&self) -> &'static [Role] {
        let is_asked =
            self.rules_tested().contains(&Reason::BadPromotion) && self.asks_for_a_refusal();
        if is_asked {
            &[Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::King, Role::Pawn]
        } else {
            &Role::PROMOTIONS
        }
    }

    pub(crate) fn overlay(&self) -> Overlay {
        let mut overlay = Overlay { is_turned: self.exercise.turned, ..Overlay::default() };
        self.task.kind().decorate(&self.game, &mut overlay);
        overlay
    }

    /// The board at rest. The author's marks make way for those of the tutor, and for a changed position.
    pub(crate) fn scene(&self) -> Scene {
        let overlay = self.overlay();
        let mut scene = overlay
            .board
            .map_or_else(|| Scene::of(&self.game), |board| Scene { board, ..Scene::default() });
        let told = self.feedback.as_ref().map_or(&[][..], |feedback| &feedback.explanation.marks);
        let is_untouched = self.game.plies().len() == self.exercise.game.plies().len();
        if is_untouched
            && (told.is_empty() || self.feedback.as_ref().is_some_and(|it| it.tone == Tone::Info))
        {
            scene.marks.extend(&self.exercise.marks);
        }
        scene.marks.extend(overlay.marks.iter().chain(told));
        // A hint speaks of its own green arrow, which the step's must not cover.
        let hints: Vec<_> = scene
            .marks
            .iter()
            .copied()
            .filter(|it| it.meaning == Meaning::Hint && it.from.is_some())
            .collect();
        scene.marks.retain(|it| {
            it.meaning == Meaning::Hint
                || hints.iter().all(|hint| (hint.from, hint.to) != (it.from, it.to))
        });
        unspoilt(scene, self.is_open_question())
    }

    fn is_open_question(&self) -> bool {
        !self.is_solved
            && matches!(self.traits().style, Style::Question(Subject::Move | Subject::Position))
    }
}

/// The glow round a king in check would be half the answer to a question.
fn unspoilt(scene: Scene, is_question: bool) -> Scene {
    Scene { king_in_check: scene.king_in_check.filter(|_| !is_question), ..scene }
}
