//! A game in progress.

use egui::{Context, Rect, Ui};

use super::play::opponent_name;
use crate::app::board::{BoardView, Mode, MoveRules, Played, Props};
use crate::app::job::Job;
use crate::app::learner::Learner;
use crate::app::nav::Nav;
use crate::app::theme::{SMALL_GAP, Type};
use crate::app::widgets::layout::Stage;
use crate::app::widgets::{Button, Card, Icon, move_box, move_list, status, text, tool_row};
use crate::exercise::Input;
use crate::explain::say;
use crate::link::Link;
use crate::play::{Action, Contest, Opponent, Pause, Terms, Variant};
use crate::progress::{Event, Place};
use crate::rules::{Game, Role};
use crate::search::Seed;

/// From this many half-moves on, the count towards a draw is shown.
const NOTABLE_COUNT: u32 = 8;

pub(super) struct GameScreen {
    contest: Contest,
    job: Job<(Contest, Option<Event>)>,
    board: BoardView,
    card: Card,
    typed: String,
}

pub(super) enum GameAction {
    Go(Nav),
    New,
}

/// What a button or the board asks for.
enum Command {
    Act(Action),
    Try(Input),
    Flip,
    Leave(GameAction),
}

impl GameScreen {
    pub(super) fn new(terms: Terms, game: Game) -> Self {
        let contest = Contest::resume(terms, game, Seed(fastrand::u64(..)));
        Self {
            contest,
            job: Job::default(),
            board: BoardView::default(),
            card: Card::default(),
            typed: String::new(),
        }
    }

    /// None, once the game is over.
    pub(super) fn link(&self) -> Option<Link> {
        let contest = &self.contest;
        (!contest.is_over()).then(|| Link::Contest(contest.terms(), contest.game().clone()))
    }

    #[cfg(test)]
    pub(super) fn is_busy(&self) -> bool {
        self.job.is_running() || self.contest.awaits_computer()
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        learner: &mut Learner,
    ) -> Option<GameAction> {
        if let Some((contest, event)) = self.job.finished() {
            self.contest = contest;
            self.board.perform(self.contest.feedback());
            self.card.renew();
            let place = if self.contest.terms().opponent == Opponent::Person {
                Place::TwoPlayerGame
            } else {
                Place::ComputerGame
            };
            event.into_iter().for_each(|event| learner.record(place.clone(), event));
        }
        let stage = Stage::new(body);
        let on_board = self.board_ui(ui, &stage, learner);
        let in_panel = stage.reading(ui, "game", |ui| self.panel(ui));
        let tool = stage.tools(ui, |ui| self.tools(ui));

        match on_board.or(in_panel).or(tool) {
            Some(Command::Try(input)) if !self.job.is_running() => {
                self.act(ui.ctx(), Action::Move { input, with_coach: learner.settings().coach })
            }
            // Taking back, or resigning, need not wait for the computer.
            Some(Command::Act(action)) => self.act(ui.ctx(), action),
            Some(Command::Flip) => self.board.flip(),
            Some(Command::Leave(action)) => return Some(action),
            None if self.contest.awaits_computer()
                && !self.job.is_running()
                && !self.board.is_moving() =>
            {
                self.act(ui.ctx(), Action::ComputerMoves)
            }
            Some(Command::Try(_)) | None => {}
        }
        None
    }

    fn act(&mut self, ctx: &Context, action: Action) {
        let mut contest = self.contest.clone();
        self.job.start(ctx, move || {
            let event = match (contest.apply(&action), action) {
                (Some(reason), Action::Move { input, .. }) => {
                    Some(Event::Refused { tried: input.to_string(), reason })
                }
                _ => None,
            };
            (contest, event)
        });
    }

    fn board_ui(&mut self, ui: &mut Ui, stage: &Stage, learner: &Learner) -> Option<Command> {
        let (terms, settings) = (self.contest.terms(), learner.settings());
        let plain = Props::new(self.card.spotlit(self.contest.scene()), Mode::Move, settings);
        let props = Props { view: terms.side, is_waiting: self.job.is_running(), ..plain };
        // A mini-game is won on reaching the last rank, whatever the pawn becomes.
        let promotions =
            if terms.variant == Variant::Chess { &Role::PROMOTIONS[..] } else { &[Role::Queen] };
        let rules = MoveRules {
            game: self.contest.game(),
            shows_dots: settings.legal_move_dots && !self.contest.is_over(),
            promotions,
        };
        match self.board.show_game(ui, stage.board, &props, &rules)? {
            Played::Move(attempt) => Some(Command::Try(Input::Move(attempt))),
            Played::Other(_) => None,
        }
    }

    fn panel(&mut self, ui: &mut Ui) -> Option<Command> {
        let (terms, game) = (self.contest.terms(), self.contest.game());
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            let learner =
                (terms.opponent != Opponent::Person).then(|| status::you_play(terms.side));
            status::turn(ui, game, self.contest.is_over(), learner);
            if !self.contest.is_over() {
                status::goal(
                    ui,
                    &say!(if terms.variant == Variant::Chess {
                        "game-goal"
                    } else {
                        "game-goal-mini"
                    }),
                );
            }
        });
        let mut command = self.offers(ui);
        let action = self.card.show(ui, self.contest.feedback(), "");
        let nav = action.and_then(|action| self.board.obey(action, self.contest.feedback()));
        command = command.or(nav.map(|nav| Command::Leave(GameAction::Go(nav))));
        if game.plies().len() < 2 && self.contest.feedback().is_none() {
            text::plain(ui, &say!("game-how"), Type::Body);
        }
        command = command.or(move_box(ui, &mut self.typed).map(Command::Try));
        if let Some(shown) = move_list(ui, game, game.plies().len()) {
            command = Some(self.examine(shown));
        }
        text::muted(ui, &say!("game-opponent", opponent = opponent_name(terms.opponent)));
        if game.position().setup().quiet_plies >= NOTABLE_COUNT {
            status::move_count(ui, game, true);
        }
        command
    }

    fn examine(&self, shown: usize) -> Command {
        Command::Leave(GameAction::Go(Nav::Examine(self.contest.game().clone(), shown, None)))
    }

    /// The buttons that only some moments have.
    fn offers(&self, ui: &mut Ui) -> Option<Command> {
        let act = |button: Button, action| (button, Command::Act(action));
        let play_on = act(Button::secondary(say!("game-play-on")), Action::PlayOn);
        let claim = act(Button::primary(say!("game-claim")), Action::ClaimDraw);
        let examine = (
            Button::secondary(say!("game-examine")),
            self.examine(self.contest.game().plies().len()),
        );
        let again = (Button::primary(say!("game-again")), Command::Leave(GameAction::New));
        let buttons = match self.contest.pause() {
            Some(Pause::Coach) => {
                vec![act(Button::primary(say!("game-take-it-back")), Action::TakeBack), play_on]
            }
            Some(Pause::Claim) => vec![claim, play_on],
            Some(Pause::DrawOffer) => {
                vec![act(Button::primary(say!("game-accept")), Action::AcceptDraw), play_on]
            }
            Some(Pause::Resignation) => {
                vec![act(Button::secondary(say!("game-really-resign")), Action::Resign), play_on]
            }
            None if self.contest.can_claim() => vec![claim],
            None if self.contest.can_show_mate() => {
                vec![act(Button::secondary(say!("watch-mate")), Action::ShowMate), again]
            }
            None if self.contest.is_over() => vec![again, examine],
            None => return None,
        };
        tool_row(ui, buttons)
    }

    fn tools(&self, ui: &mut Ui) -> Option<Command> {
        let is_chess_in_play =
            !self.contest.is_over() && self.contest.terms().variant == Variant::Chess;
        let tool = |icon, label| Button::tool(icon, say!(label));
        tool_row(
            ui,
            [
                (
                    tool(Icon::Undo, "game-take-back").enabled(self.contest.can_take_back()),
                    Command::Act(Action::TakeBack),
                ),
                (
                    tool(Icon::Equal, "game-offer").enabled(is_chess_in_play),
                    Command::Act(Action::OfferDraw),
                ),
                (
                    tool(Icon::Flag, "game-resign").enabled(
                        is_chess_in_play && self.contest.pause() != Some(Pause::Resignation),
                    ),
                    Command::Act(Action::Resign),
                ),
                (tool(Icon::Flip, "flip"), Command::Flip),
                (tool(Icon::Plus, "game-new"), Command::Leave(GameAction::New)),
            ],
        )
    }
}
