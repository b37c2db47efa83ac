//! A game in progress.

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Rect, Ui};

use crate::app::audio;
use crate::app::board::{BoardAction, BoardMode, BoardProps, BoardVerdict, BoardView, MoveRules};
use crate::app::context::pool;
use crate::app::job::Job;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::guide::{self, Mood};
use crate::app::widgets::layout::{self, BoardLayout};
use crate::app::widgets::{
    Brevity, Button, CLOCKS_HEIGHT, FeedbackCard, Icon, bar, clocks, move_box, move_list,
    row_height, status, tap_guard, text, tool_row,
};
use crate::exercise::Input;
use crate::explain::{Text, Tone, id, narrate, say};
use crate::link::Link;
use crate::play::{
    GameRecord, Match, MatchAction, MatchSetup, Opponent, Pause, Players, ReviewList, Variant,
    check_reviewable,
};
use crate::progress::Event;
use crate::rules::Role;
use crate::session::KeptMatch;
use crate::store::ReadAloud;

/// From this many half-moves on, the count towards a draw is shown.
const NOTABLE_COUNT: u32 = 8;
const CLOCK_TICK: Duration = Duration::from_millis(250);

pub(in crate::app) struct GameScreen {
    kept: KeptMatch,
    job: Job<(Match, Option<Event>)>,
    board: BoardView,
    card: FeedbackCard,
    typed: String,
    has_told_goal: bool,
    /// Whether it stands in front of the path, to which its end leads back.
    is_on_the_path: bool,
}

pub(super) enum GameAction {
    Go(Nav),
    /// The same game once more.
    Again,
    New,
}

/// What a button or the board asks for.
enum GameCommand {
    Act(MatchAction),
    Try(Input),
    Flip,
    Leave(GameAction),
}

type Offer = (Button, GameCommand);

impl GameScreen {
    pub(super) fn new(kept: KeptMatch) -> Self {
        Self {
            kept,
            job: Job::default(),
            board: BoardView::default(),
            card: FeedbackCard::default(),
            typed: String::new(),
            has_told_goal: false,
            is_on_the_path: false,
        }
    }

    pub(in crate::app) fn on_the_path(kept: KeptMatch) -> Self {
        Self { is_on_the_path: true, ..Self::new(kept) }
    }

    /// The game as a page with a way back, and not on the Play tab.
    pub(in crate::app) fn page_ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        let setup = self.setup();
        let from_bar = bar::session_heading(
            ui,
            top,
            setup.variant.title(),
            &learner.name_tag(),
            Text::default(),
            None,
        );
        match self.ui(ui, body, learner) {
            _ if from_bar.is_some() => from_bar,
            Some(GameAction::Go(nav)) => Some(nav),
            Some(GameAction::Again | GameAction::New) => {
                Some(Nav::Replace(Link::first_game(setup.variant)))
            }
            None => None,
        }
    }

    pub(super) fn setup(&self) -> MatchSetup {
        self.kept.current().setup()
    }

    pub(super) fn players(&self) -> &Players {
        self.kept.players()
    }

    /// None, once the game is over.
    pub(in crate::app) fn link(&self) -> Option<Link> {
        let chess_match = self.kept.current();
        (!chess_match.is_over())
            .then(|| Link::Match(chess_match.setup(), chess_match.game().clone()))
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<GameAction> {
        self.advance(ui, learner);
        let mut stage = BoardLayout::new(body);
        if let Some(clock) = self.kept.current().clock() {
            let turn = self.kept.current().game().position().turn();
            let running = self.kept.current().is_clock_running().then_some(turn);
            clocks(ui, stage.take_head(CLOCKS_HEIGHT), clock, running);
        }
        self.card.is_cramped = stage.is_cramped();
        // A surprising move, such as en passant, may not have been taught yet.
        let is_a_note =
            self.kept.current().feedback().is_some_and(|it| it.explanation.is_about_a_note());
        self.card.brevity =
            if stage.is_cramped() && !is_a_note { Brevity::AllButHints } else { Brevity::Refusals };
        self.narrate_start(ui);
        let on_board = self.board_ui(ui, &stage, learner);
        // The game waits for these buttons, so they must not scroll away.
        let offers = self.offers();
        let needs_a_place = stage.is_cramped() && !offers.is_empty();
        let foot =
            needs_a_place.then(|| stage.pin(ui, row_height(ui, &offers, stage.reading.width())));
        let (offers, pinned) = match foot.flatten() {
            Some(foot) => (Vec::new(), Some((foot, offers))),
            None => (offers, None),
        };
        let in_panel = stage.reading(ui, "game", |ui| self.panel(ui, &stage, offers));
        let in_panel = in_panel
            .or(pinned
                .and_then(|(foot, offers)| layout::within(ui, foot, |ui| tool_row(ui, offers))));
        let tool = stage.tools(ui, |ui| self.tools(ui));

        match on_board.or(in_panel).or(tool) {
            Some(GameCommand::Try(input)) if !self.job.is_running() => self
                .act(ui.ctx(), MatchAction::Move { input, with_coach: learner.settings().coach }),
            // Taking back, or resigning, need not wait for the computer.
            Some(GameCommand::Act(action)) => self.act(ui.ctx(), action),
            Some(GameCommand::Flip) => self.board.flip(),
            Some(GameCommand::Leave(action)) => return Some(action),
            None if !self.job.is_running() => {
                match self.kept.current().due_action(learner.settings().coach) {
                    Some(_) if self.board.is_moving() => pool(ui.ctx()).postpone(),
                    Some(action) => self.act(ui.ctx(), action),
                    None => {}
                }
            }
            Some(GameCommand::Try(_)) | None => {}
        }
        None
    }

    /// Minds the clock and other windows, and takes what came of the last action.
    fn advance(&mut self, ui: &Ui, learner: &mut ActiveLearner) {
        if self.kept.catch_up(&learner.profile) {
            self.job = Job::default();
            self.card.renew();
            tap_guard::start_long(ui.ctx());
        }
        if let Some(reply) = self.job.finished() {
            let (before, after) = (self.kept.current(), &reply.0);
            let has_moved = after.game().plies().len() > before.game().plies().len();
            // A note on the learner's move outlasts the computer's, and is no news then.
            let headline = |it: &Match| it.feedback().map(|it| it.explanation.headline.clone());
            let is_old_news = before.awaits_computer() && headline(before) == headline(after);
            self.kept.on_reply(reply, &mut learner.profile);
            if has_moved && learner.settings().read_aloud == ReadAloud::Always {
                audio::narrate(ui, self.last_move());
            }
            self.board.perform(self.kept.current().feedback());
            if !is_old_news {
                self.card.renew();
            }
        }
        self.kept.tick(learner.now());
        if self.kept.current().is_out_of_time() && !self.job.is_running() {
            self.act(ui.ctx(), MatchAction::MindTheClock);
        } else if self.kept.current().is_clock_running() {
            ui.ctx().request_repaint_after(CLOCK_TICK);
        }
    }

    fn act(&mut self, ctx: &Context, action: MatchAction) {
        let chess_match = self.kept.current().clone();
        self.job.request(ctx, || (chess_match, action));
    }

    fn board_ui(
        &mut self,
        ui: &mut Ui,
        stage: &BoardLayout,
        learner: &ActiveLearner,
    ) -> Option<GameCommand> {
        let (setup, settings) = (self.kept.current().setup(), learner.settings());
        let plain = BoardProps::new(
            self.card.spotlit(self.kept.current().scene()),
            BoardMode::Move,
            settings,
        );
        let verdict = match self.kept.current().feedback().map(|feedback| feedback.tone) {
            Some(Tone::Success) => Some(BoardVerdict::Right),
            Some(Tone::Refused | Tone::Missed) => Some(BoardVerdict::Wrong),
            _ => None,
        };
        let is_waiting = self.job.is_running();
        let props = BoardProps { view: setup.side, is_waiting, verdict, ..plain };
        // A mini-game is won on reaching the last rank, whatever the pawn becomes.
        let promotions =
            if setup.variant == Variant::Chess { &Role::PROMOTIONS[..] } else { &[Role::Queen] };
        let rules = MoveRules {
            game: self.kept.current().game(),
            shows_dots: settings.legal_move_dots && !self.kept.current().is_over(),
            promotions,
        };
        match self.board.show_game(ui, stage.board, &props, &rules)? {
            BoardAction::Move(attempt) => Some(GameCommand::Try(Input::Move(attempt))),
            BoardAction::Other(_) => None,
        }
    }

    fn goal(&self) -> Text {
        let MatchSetup { variant, opponent, side, .. } = self.kept.current().setup();
        let turn = self.kept.current().game().position().turn();
        let side = if opponent == Opponent::Person { turn } else { side };
        match variant {
            Variant::Chess => say!("game-goal"),
            Variant::Mini(mini) if mini.has_pawns(side) => say!("game-goal.race"),
            Variant::Mini(_) => say!("game-goal.catch"),
        }
    }

    fn last_move(&self) -> Option<Text> {
        self.kept.current().game().plies().last().map(|ply| narrate(&ply.before, ply.mv))
    }

    /// The path leads to games against the easiest opponent.
    fn narrate_start(&mut self, ui: &Ui) {
        if self.kept.current().setup().opponent == MatchSetup::default().opponent {
            audio::mark_for_beginners(ui);
        }
        if !std::mem::replace(&mut self.has_told_goal, true) {
            audio::narrate(ui, [self.goal()]);
        }
    }

    fn script(&self, ui: &Ui, offers: &[Offer]) -> Vec<Text> {
        let card = self.kept.current().feedback().map(|feedback| self.card.script(ui, feedback));
        let mut parts = card.unwrap_or_else(|| Vec::from_iter(self.last_move()));
        parts.extend(offers.iter().map(|(it, _)| say!("voice-choice", choice = it.label())));
        if offers.is_empty() {
            let side = self.kept.current().game().position().turn();
            parts.extend([say!("to-move", side = side), self.goal()]);
        }
        parts
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        stage: &BoardLayout,
        offers: Vec<Offer>,
    ) -> Option<GameCommand> {
        let (setup, game) = (self.kept.current().setup(), self.kept.current().game());
        let side = if stage.is_cramped() { guide::SMALL } else { guide::MEDIUM };
        if stage.is_cramped() {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
        }
        let mood = Mood::after(self.kept.current().feedback().map(|feedback| feedback.tone));
        guide::says(
            ui,
            mood,
            side,
            |ui| self.script(ui, &self.offers()),
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let learner = (setup.opponent != Opponent::Person && !stage.is_cramped())
                    .then(|| status::you_play(setup.side));
                status::turn(ui, game, self.kept.current().is_over(), learner);
                if !self.kept.current().is_over() {
                    status::goal(ui, &self.goal());
                }
            },
        );
        let mut command = (!offers.is_empty()).then(|| tool_row(ui, offers)).flatten();
        let action = self.card.show(ui, self.kept.current().feedback(), &Text::default());
        let nav =
            action.and_then(|action| self.board.handle(action, self.kept.current().feedback()));
        command = command.or(nav.map(|nav| GameCommand::Leave(GameAction::Go(nav))));
        if game.plies().len() < 2 && self.kept.current().feedback().is_none() {
            text::plain(ui, say!("game-how"), TextScale::Body);
        }
        if self.is_on_the_path {
            return command;
        }
        command = command.or(move_box(ui, &mut self.typed).map(GameCommand::Try));
        if let Some(shown) = move_list(ui, game, game.plies().len()) {
            command = Some(self.examine(shown));
        }
        if *self.players() == Players::default() {
            text::muted(ui, say!("game-opponent", opponent = setup.opponent.title()));
        } else {
            text::muted(ui, self.players().title());
        }
        if game.position().setup().quiet_plies >= NOTABLE_COUNT {
            status::move_count(ui, game, true);
        }
        command
    }

    fn examine(&self, shown: usize) -> GameCommand {
        GameCommand::Leave(GameAction::Go(Nav::Go(Link::Position(
            self.kept.current().game().clone(),
            shown,
            None,
        ))))
    }

    /// None, where there is nothing to review.
    fn review(&self) -> Option<GameCommand> {
        let (current, setup) = (self.kept.current(), self.setup());
        check_reviewable(current.game()).ok()?;
        let game = current.game().clone();
        let link = if setup.opponent == Opponent::Person {
            let record =
                GameRecord { game, players: self.players().clone(), finish: current.finish() };
            Link::ReviewList(Arc::new(ReviewList::of_one(record)))
        } else {
            Link::GameReview(game, setup.side)
        };
        Some(GameCommand::Leave(GameAction::Go(Nav::Go(link))))
    }

    /// What follows a game. The first is the one to take, and a short panel has room for two.
    fn offers_at_the_end(&self) -> Vec<Offer> {
        let leave = GameCommand::Leave;
        let review = self.review().map(|it| (say!("game-review.short"), Some(Icon::Eye), it));
        let again = (say!("game-again"), Some(Icon::Retry), leave(GameAction::Again));
        let ways = if self.is_on_the_path {
            let done = (say!("round-leave"), Some(Icon::Next), leave(GameAction::Go(Nav::Back)));
            [Some(done), review, Some(again)]
        } else if self.kept.current().can_show_mate() {
            [
                review,
                Some((say!("watch-mate"), None, GameCommand::Act(MatchAction::ShowMate))),
                Some(again),
            ]
        } else {
            let end = self.kept.current().game().plies().len();
            [review, Some(again), Some((say!("game-examine"), None, self.examine(end)))]
        };
        let mut ways: Vec<_> = ways.into_iter().flatten().collect();
        ways.truncate(if self.card.is_cramped { 2 } else { 3 });
        let has_room_for_icons = ways.len() < 3;
        let offers = ways.into_iter().enumerate().map(|(index, (label, icon, command))| {
            let button = if index == 0 { Button::primary(label) } else { Button::secondary(label) };
            (icon.filter(|_| has_room_for_icons).into_iter().fold(button, Button::icon), command)
        });
        if self.is_on_the_path { offers.rev().collect() } else { offers.collect() }
    }

    /// The buttons that only some moments have.
    fn offers(&self) -> Vec<Offer> {
        let act = |button: Button, action| (button, GameCommand::Act(action));
        let play_on = act(Button::secondary(say!("game-play-on")), MatchAction::PlayOn);
        let claim = act(Button::primary(say!("game-claim")), MatchAction::ClaimDraw);
        match self.kept.current().pause() {
            Some(Pause::Coach) => {
                vec![
                    act(
                        Button::primary(say!("game-take-it-back")).icon(Icon::Undo),
                        MatchAction::TakeBack,
                    ),
                    play_on,
                ]
            }
            Some(Pause::Claim) => vec![claim, play_on],
            Some(Pause::DrawOffer) => {
                vec![act(Button::primary(say!("game-accept")), MatchAction::AcceptDraw), play_on]
            }
            Some(Pause::Resignation) => {
                vec![
                    act(Button::secondary(say!("game-really-resign")), MatchAction::Resign),
                    play_on,
                ]
            }
            None if self.kept.current().can_claim() => vec![claim],
            None if self.kept.current().is_over() => self.offers_at_the_end(),
            None => Vec::new(),
        }
    }

    fn tools(&self, ui: &mut Ui) -> Option<GameCommand> {
        let is_chess_in_play =
            !self.kept.current().is_over() && self.kept.current().setup().variant == Variant::Chess;
        let tool = |icon, label| Button::tool(icon, say!(label));
        tool_row(
            ui,
            [
                (
                    tool(Icon::Undo, id!("game-take-back"))
                        .enabled(self.kept.current().can_take_back()),
                    GameCommand::Act(MatchAction::TakeBack),
                ),
                (
                    tool(Icon::Equal, id!("game-offer")).enabled(is_chess_in_play),
                    GameCommand::Act(MatchAction::OfferDraw),
                ),
                (
                    tool(Icon::Flag, id!("game-resign")).enabled(
                        is_chess_in_play && self.kept.current().pause() != Some(Pause::Resignation),
                    ),
                    GameCommand::Act(MatchAction::Resign),
                ),
                (tool(Icon::Flip, id!("flip")), GameCommand::Flip),
                (tool(Icon::Plus, id!("game-new")), GameCommand::Leave(GameAction::New)),
            ],
        )
    }
}
