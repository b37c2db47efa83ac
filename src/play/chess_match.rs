//! A whole game, against the computer or between two people, with the tutor looking on.

use core::time::Duration;

use borsh::{BorshDeserialize, BorshSerialize};

use super::{
    ClockTime, GameClock, MatchSetup, Opponent, Variant, coach, judge_loss, play_and_remark,
};
use crate::exercise::Input;
use crate::explain::{self, Explained, Feedback, Loss, Scene, Tone, facts, id, say};
use crate::notation::{Finish, MoveError, Termination};
use crate::rules::{Color, Ending, Game, Illegal, Move, Reason, Refusal, Role};
use crate::search::{self, MiniOutcome, Seed, dead};

/// A question that holds the game up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum Pause {
    /// The coach offers the last move back.
    Coach,
    /// The learner's move lets them claim a draw before the computer replies (FIDE 9.2.1, 9.3.1).
    Claim,
    /// One of two people has offered a draw.
    DrawOffer,
    /// Resigning needs a second press.
    Resignation,
}

#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) enum MatchAction {
    Move {
        input: Input,
        with_coach: bool,
    },
    ComputerMoves,
    /// Has the coach look at the last move, which was made before the game was resumed.
    CoachLooksBack,
    TakeBack,
    /// Ends a pause without taking up its offer.
    PlayOn,
    OfferDraw,
    AcceptDraw,
    ClaimDraw,
    /// Asks whether that is meant, and the second time resigns.
    Resign,
    /// Plays out the mate that made a resignation a loss.
    ShowMate,
    /// Judges the flag, if it has fallen.
    MindTheClock,
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub(crate) struct Match {
    setup: MatchSetup,
    seed: Seed,
    game: Game,
    clock: Option<GameClock>,
    feedback: Option<Feedback>,
    pause: Option<Pause>,
    possible_mate: Vec<Move>,
    /// Whether anything has been done in it since it was resumed.
    has_gone_on: bool,
}

impl Match {
    #[cfg(test)]
    pub(crate) fn new(setup: MatchSetup, seed: Seed) -> Self {
        Self::resume(setup, Game::new(setup.variant.start()), &[], seed)
    }

    /// Goes on with `game`, which began as the setup says. `times` are what its plies left on the clock.
    pub(crate) fn resume(
        setup: MatchSetup,
        mut game: Game,
        times: &[ClockTime],
        seed: Seed,
    ) -> Self {
        let control = setup.time_control.filter(|_| setup.allows_clock());
        let clock = control.map(|control| GameClock::new(control, times));
        dead::end_if_plainly_dead(&mut game);
        let mut resumed = Self {
            setup,
            seed,
            game,
            clock,
            feedback: None,
            pause: None,
            possible_mate: Vec::new(),
            has_gone_on: false,
        };
        resumed.press_clock();
        resumed.play_on();
        resumed
    }

    /// Ends it as it is known to have ended, if the board does not show that.
    pub(crate) fn end_as(&mut self, Finish { winner, termination }: Finish) {
        let (drawn, by) = (winner.is_none(), self.game.position().turn());
        let claim = self.game.claims().first().map(|&claim| Ending::Claimed(claim));
        let ending = match (termination, winner) {
            _ if self.is_over() => return,
            (Some(Termination::Time), _) => Ending::Timeout { by, drawn },
            (Some(Termination::Resignation), None) => {
                Ending::Resignation { by: self.resigner(), drawn }
            }
            (Some(Termination::Agreement), _) => Ending::Agreement,
            (_, Some(winner)) => Ending::Resignation { by: !winner, drawn },
            (_, None) => claim.unwrap_or(Ending::Agreement),
        };
        if termination == Some(Termination::Time) {
            self.run_clock(Duration::MAX);
        }
        self.end(ending);
    }

    /// Carries out an action, which may search. Gives the rule that it broke, if any.
    pub(crate) fn apply(&mut self, action: &MatchAction) -> Option<Reason> {
        self.has_gone_on = true;
        if self.is_out_of_time() {
            self.lose(Loss::Timeout, self.game.position().turn());
            return None;
        }
        let broken = self.carry_out(action);
        self.press_clock();
        broken
    }

    fn carry_out(&mut self, action: &MatchAction) -> Option<Reason> {
        match action {
            MatchAction::Move { input, with_coach } => return self.try_move(input, *with_coach),
            MatchAction::ComputerMoves => self.computer_moves(),
            MatchAction::CoachLooksBack => self.coach_looks_back(),
            MatchAction::TakeBack => self.take_back(),
            MatchAction::PlayOn => self.play_on(),
            MatchAction::OfferDraw => self.offer_draw(),
            MatchAction::AcceptDraw if self.pause == Some(Pause::DrawOffer) => {
                self.end(Ending::Agreement)
            }
            MatchAction::ClaimDraw if self.can_claim() => {
                self.end(Ending::Claimed(*self.game.claims().first()?))
            }
            MatchAction::Resign if self.pause == Some(Pause::Resignation) => {
                self.lose(Loss::Resignation, self.resigner())
            }
            MatchAction::Resign if !self.is_over() => {
                self.tell(
                    Tone::Info,
                    Explained::of(id!("play-resign"), facts!(side = self.resigner())),
                );
                self.pause = Some(Pause::Resignation);
            }
            MatchAction::ShowMate => {
                self.feedback = self
                    .feedback
                    .take()
                    .map(|told| told.acting_out(self.game.position(), &self.possible_mate));
            }
            MatchAction::AcceptDraw
            | MatchAction::ClaimDraw
            | MatchAction::Resign
            | MatchAction::MindTheClock => {}
        }
        None
    }

    pub(crate) fn setup(&self) -> MatchSetup {
        self.setup
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn clock(&self) -> Option<&GameClock> {
        self.clock.as_ref()
    }

    /// It stands still while a question holds the game up.
    pub(crate) fn is_clock_running(&self) -> bool {
        self.clock.is_some() && self.pause.is_none() && !self.is_over()
    }

    pub(crate) fn run_clock(&mut self, time: Duration) {
        let is_running = self.is_clock_running();
        if let Some(clock) = self.clock.as_mut().filter(|_| is_running) {
            clock.run(time);
        }
    }

    /// Whether a flag has fallen that is not judged yet.
    pub(crate) fn is_out_of_time(&self) -> bool {
        self.clock.as_ref().is_some_and(GameClock::has_run_out) && !self.is_over()
    }

    fn press_clock(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.follow(self.game.plies().len());
        }
    }

    /// None, until it is over.
    pub(crate) fn finish(&self) -> Option<Finish> {
        match self.mini_outcome() {
            Some(outcome) => Some(Finish::new(outcome.winner, None)),
            None => self.game.ending().map(Finish::of),
        }
    }

    pub(crate) fn feedback(&self) -> Option<&Feedback> {
        self.feedback.as_ref()
    }

    pub(crate) fn pause(&self) -> Option<Pause> {
        self.pause
    }

    pub(crate) fn scene(&self) -> Scene {
        Scene::of(&self.game).marked_by(self.feedback())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.ending().is_some() || self.mini_outcome().is_some()
    }

    pub(crate) fn awaits_computer(&self) -> bool {
        self.is_computers_turn() && self.pause.is_none() && !self.is_over()
    }

    pub(crate) fn can_take_back(&self) -> bool {
        self.was_declared_over()
            || self.game.plies().iter().any(|ply| self.is_person(ply.before.turn()))
    }

    pub(crate) fn can_claim(&self) -> bool {
        !self.game.claims().is_empty() && !self.is_over() && !self.awaits_computer()
    }

    pub(crate) fn can_show_mate(&self) -> bool {
        !self.possible_mate.is_empty()
    }

    fn is_person(&self, side: Color) -> bool {
        self.setup.opponent == Opponent::Person || side == self.setup.side
    }

    fn is_computers_turn(&self) -> bool {
        !self.is_person(self.game.position().turn())
    }

    fn was_declared_over(&self) -> bool {
        matches!(
            self.game.ending(),
            Some(
                Ending::Agreement
                    | Ending::Claimed(_)
                    | Ending::Resignation { .. }
                    | Ending::Timeout { .. }
            )
        )
    }

    fn mini_outcome(&self) -> Option<MiniOutcome> {
        let Variant::Mini(mini) = self.setup.variant else { return None };
        mini.outcome(&self.game)
    }

    fn tell(&mut self, tone: Tone, explanation: Explained) {
        self.feedback = Some(Feedback::new(tone, explanation));
    }

    fn try_move(&mut self, input: &Input, with_coach: bool) -> Option<Reason> {
        let was_over = self.is_over();
        if self.mini_outcome().is_some() {
            self.announce(None);
            return None;
        }
        if self.is_computers_turn() && !was_over {
            // The card that asks the question must stay.
            if self.pause.is_none() {
                self.tell(Tone::Info, Explained::plain(id!("play-wait")));
            }
            return None;
        }
        let verdict = match input.as_move(&self.game)? {
            // A mini-game is won on the last rank, so the pawn's new piece need not be named.
            Err(MoveError::Refused(Refusal {
                attempt: Some(attempt),
                why: Illegal::PromotionNeeded,
            })) if self.setup.variant != Variant::Chess => {
                Input::Move(attempt.promoting(Role::Queen)).as_move(&self.game)?
            }
            verdict => verdict,
        };
        match verdict {
            Ok(mv) => self.person_moves(mv, with_coach && self.setup.allows_coach()),
            Err(error) => {
                self.feedback = Some(Feedback::not_played(&self.game, &error));
                if let (MoveError::Refused(refusal), false) = (error, was_over) {
                    // A slip of the keys is no misunderstanding of the rules.
                    return Some(refusal.reason()).filter(|&reason| reason != Reason::NoPiece);
                }
            }
        }
        None
    }

    fn person_moves(&mut self, mv: Move, with_coach: bool) {
        let warning = with_coach.then(|| coach::warning(&self.game, mv)).flatten();
        let remark = play_and_remark(&mut self.game, mv);
        self.pause = None;
        self.announce(remark);
        if let Some(warning) = warning {
            self.tell(Tone::Missed, warning);
            self.pause = Some(Pause::Coach);
        } else if let Some(&claim) = self.game.claims().first().filter(|_| !self.is_over()) {
            let explanation = Explained {
                headline: say!("play-may-claim", side = !self.game.position().turn()),
                ..explain::claim(&self.game, claim)
            };
            self.tell(Tone::Info, explanation);
            self.pause = self.awaits_computer().then_some(Pause::Claim);
        }
    }

    /// What is to happen next without the learner, if anything.
    pub(crate) fn due_action(&self, with_coach: bool) -> Option<MatchAction> {
        // The coach may have been asking when the window was closed.
        let looks_back = with_coach && self.setup.allows_coach() && !self.has_gone_on;
        self.awaits_computer().then_some(if looks_back {
            MatchAction::CoachLooksBack
        } else {
            MatchAction::ComputerMoves
        })
    }

    fn coach_looks_back(&mut self) {
        let mut before = self.game.clone();
        let Some(mv) = before.plies().last().map(|ply| ply.mv) else { return };
        before.undo();
        if let Some(warning) = coach::warning(&before, mv) {
            self.tell(Tone::Missed, warning);
            self.pause = Some(Pause::Coach);
        }
    }

    fn computer_moves(&mut self) {
        let Opponent::Computer(level) = self.setup.opponent else { return };
        if !self.awaits_computer() {
            return;
        }
        if let Some(&claim) = self
            .game
            .claims()
            .first()
            .filter(|_| search::accepts_draw(&self.game, !self.setup.side))
        {
            return self.end(Ending::Claimed(claim));
        }
        let reply = match self.setup.variant {
            Variant::Chess => search::reply(&self.game, level, self.seed),
            Variant::Mini(mini) => mini.reply(&self.game, level, self.seed),
        };
        let Some(mv) = reply else { return };
        // A note on the learner's own move is still worth reading, although its marks are stale.
        let earlier =
            self.feedback.take().map(|told| told.explanation).filter(Explained::is_about_a_note);
        let remark = play_and_remark(&mut self.game, mv);
        self.announce(remark.or(earlier.map(Explained::without_marks)));
    }

    /// Shows `remark`, or the result of a mini-game, in the tone that the result deserves.
    fn announce(&mut self, remark: Option<Explained>) {
        let (winner, remark) = match self.mini_outcome() {
            Some(MiniOutcome { winner, cause }) => {
                let side = winner.unwrap_or(self.game.position().turn());
                (winner, Some(Explained::of(id!("mini-{}", cause), facts!(side = side))))
            }
            None => (self.game.ending().and_then(Ending::winner), remark),
        };
        let tone = if winner.is_some_and(|winner| self.is_person(winner)) {
            Tone::Success
        } else {
            Tone::Info
        };
        self.feedback = remark.map(|explanation| Feedback::new(tone, explanation));
    }

    fn take_back(&mut self) {
        if self.was_declared_over() {
            self.game.reopen();
            self.clock.iter_mut().for_each(GameClock::restart_turn);
        } else if self.can_take_back() {
            while self.game.undo().is_some() && self.is_computers_turn() {}
        }
        (self.feedback, self.pause, self.possible_mate) = (None, None, Vec::new());
    }

    fn play_on(&mut self) {
        self.pause = None;
        self.announce(super::remark_on_position(&self.game).filter(|_| self.is_over()));
    }

    fn offer_draw(&mut self) {
        let has_moved = |&side: &Color| self.game.plies_of(side).next().is_some();
        match self.setup.opponent {
            _ if self.is_over() => {}
            _ if !Color::ALL.iter().all(has_moved) => self.tell(
                Tone::Refused,
                Explained::plain(id!("play-offer-too-early")).about(Ending::Agreement),
            ),
            Opponent::Computer(_) if search::accepts_draw(&self.game, !self.setup.side) => {
                self.end(Ending::Agreement)
            }
            Opponent::Computer(_) => self.tell(
                Tone::Info,
                Explained::plain(id!("play-offer-declined")).about(Ending::Agreement),
            ),
            Opponent::Person => {
                self.tell(Tone::Info, Explained::plain(id!("play-offer")).about(Ending::Agreement));
                self.pause = Some(Pause::DrawOffer);
            }
        }
    }

    fn resigner(&self) -> Color {
        if self.setup.opponent == Opponent::Person {
            self.game.position().turn()
        } else {
            self.setup.side
        }
    }

    fn lose(&mut self, loss: Loss, side: Color) {
        let (ending, mut feedback, mut line) = judge_loss(&self.game, loss, side);
        // Nobody doubts that a queen or a rook can mate, so only the other cases are argued.
        let board = self.game.position().board();
        if !line.is_empty() && (board.straight_sliders() & board.side(!side)).any() {
            line.clear();
            if loss == Loss::Resignation {
                feedback.explanation.detail = say!("play-resigned");
            }
        }
        self.game.declare(ending);
        (self.feedback, self.pause, self.possible_mate) = (Some(feedback), None, line);
    }

    fn end(&mut self, ending: Ending) {
        self.game.declare(ending);
        self.pause = None;
        self.tell(Tone::Info, explain::of_position(&self.game));
    }
}
