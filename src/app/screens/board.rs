//! The free board: ask about any position or game, or demonstrate one.

use std::sync::Arc;

use egui::{Context, Key, Modifiers, Rect, ScrollArea, Ui};

use super::editor::{Edited, editor};
use crate::app::appearance::{is_text_large, set_text_large};
use crate::app::board::{BoardAction, BoardMode, BoardProps, BoardView, Gesture, MoveRules};
use crate::app::job::Job;
use crate::app::language;
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::layout::{self, BoardLayout};
use crate::app::widgets::{
    Button, FeedbackCard, Field, Icon, TOOL_HEIGHT, move_box, move_list, paste_button, pasted_text,
    status, text, tool_row,
};
use crate::exercise::Input;
use crate::explain::{Loss, Meaning, Text, id, say};
use crate::link::Link;
use crate::notation;
use crate::play::{BoardRequest, Editor, FreeBoard, ReviewList};
use crate::rules::{Color, Game, Role};
use crate::store::Settings;

#[derive(Default)]
pub(in crate::app) struct BoardScreen {
    free: FreeBoard,
    job: Job<FreeBoard>,
    editor: Option<Editor>,
    board: BoardView,
    card: FeedbackCard,
    typed: String,
    /// The text in the paste box, while that is open.
    pasting: Option<String>,
    is_drawing: bool,
    /// What has been copied out since the board last changed.
    copied: Option<CopyFormat>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CopyFormat {
    Fen,
    Pgn,
}

enum BoardCommand {
    Ask(BoardRequest),
    Go(Nav),
    Flip,
    Edit,
    OpenPasteBox,
    Copy(CopyFormat),
    ToggleDrawing,
    ToggleLargeText,
}

impl BoardScreen {
    pub(in crate::app) fn showing(ctx: &Context, game: Game, view: Color) -> Self {
        let mut screen = Self::default();
        if view == Color::Black {
            screen.board.flip();
        }
        let plies = game.plies().len();
        screen.request(ctx, BoardRequest::Load(game, plies));
        screen
    }

    pub(in crate::app) fn request(&mut self, ctx: &Context, request: BoardRequest) {
        (self.editor, self.pasting, self.copied) = (None, None, None);
        let free = self.free.clone();
        self.job.request(ctx, || (free, request));
    }

    /// None, while the board is as it began.
    pub(in crate::app) fn link(&self) -> Option<Link> {
        let game = self.free.whole_game();
        let finish = self.free.record().and_then(notation::Record::finish);
        (*game != Game::default()).then(|| Link::Position(game.clone(), self.shown(), finish))
    }

    pub(in crate::app) fn end_large_text(&mut self, ctx: &Context) {
        set_text_large(ctx, false);
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        learner: &ActiveLearner,
    ) -> Option<Nav> {
        if let Some(free) = self.job.finished() {
            self.free = free;
            self.editor = self.free.unplayable().map(Editor::new);
            self.board.perform(self.free.feedback());
            self.card.renew();
        }
        let mut stage = BoardLayout::new(body);
        if let Some(text) = pasted_text(ui) {
            self.request(ui.ctx(), BoardRequest::Paste(text));
        }
        if let Some(open) = &mut self.editor {
            if let Some(edited) = editor(ui, &stage, open, &mut self.board, learner.settings()) {
                self.board.hold(None);
                let request = if let Edited::Done(position) = edited {
                    BoardRequest::Load(Game::new(position), 0)
                } else {
                    BoardRequest::GoTo(self.shown())
                };
                self.request(ui.ctx(), request);
            }
            return None;
        }
        self.card.is_cramped = stage.is_cramped();
        let by_key = self.shortcut(ui).map(BoardCommand::Ask);
        let on_board = self.board_ui(ui, &stage, learner.settings()).map(BoardCommand::Ask);
        let tool_rows = stage.take_tool_rows(2.0 * TOOL_HEIGHT);
        let in_panel =
            stage.reading(ui, self.pasting.is_some(), |ui| self.panel(ui, tool_rows.is_none()));
        let in_panel = in_panel
            .or(tool_rows
                .and_then(|tool_rows| layout::within(ui, tool_rows, |ui| self.utilities(ui))));
        let tool = stage.tools(ui, |ui| match &self.pasting {
            Some(pasted) => Self::paste_tools(ui, pasted),
            None => self.steppers(ui),
        });
        self.handle(ui.ctx(), by_key.or(on_board).or(in_panel).or(tool)?)
    }

    fn handle(&mut self, ctx: &Context, command: BoardCommand) -> Option<Nav> {
        match command {
            BoardCommand::Ask(request) => self.request(ctx, request),
            BoardCommand::Go(nav) => return Some(nav),
            BoardCommand::Flip => self.board.flip(),
            BoardCommand::Edit => {
                self.editor = Some(Editor::new(*self.free.game().position().setup()))
            }
            BoardCommand::OpenPasteBox => self.pasting = self.pasting.is_none().then(String::new),
            BoardCommand::Copy(format) => {
                ctx.copy_text(match format {
                    CopyFormat::Fen => notation::fen(self.free.game().position()),
                    CopyFormat::Pgn => notation::pgn(self.free.whole_game(), self.free.record()),
                });
                self.copied = Some(format);
            }
            BoardCommand::ToggleDrawing => self.is_drawing = !self.is_drawing,
            BoardCommand::ToggleLargeText => set_text_large(ctx, !is_text_large(ctx)),
        }
        ctx.request_repaint();
        None
    }

    fn shown(&self) -> usize {
        self.free.game().plies().len()
    }

    fn shortcut(&self, ui: &Ui) -> Option<BoardRequest> {
        if ui.ctx().text_edit_focused() {
            return None;
        }
        let has_focus = ui.memory(|memory| memory.focused().is_some());
        ui.input_mut(|input| {
            let keys = [
                (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, BoardRequest::Redo),
                (Modifiers::COMMAND, Key::Y, BoardRequest::Redo),
                (Modifiers::COMMAND, Key::Z, BoardRequest::Undo),
                (
                    Modifiers::NONE,
                    Key::ArrowLeft,
                    BoardRequest::GoTo(self.shown().saturating_sub(1)),
                ),
                (Modifiers::NONE, Key::ArrowRight, BoardRequest::GoTo(self.shown() + 1)),
            ];
            let mut usable =
                keys.into_iter().filter(|(modifiers, ..)| modifiers.any() || !has_focus);
            usable
                .find(|&(modifiers, key, _)| input.consume_key(modifiers, key))
                .map(|(.., request)| request)
        })
    }

    fn board_ui(
        &mut self,
        ui: &mut Ui,
        stage: &BoardLayout,
        settings: &Settings,
    ) -> Option<BoardRequest> {
        let mode = if self.is_drawing { BoardMode::Draw } else { BoardMode::Move };
        let plain = BoardProps::new(self.card.spotlit(self.free.scene()), mode, settings);
        let props = BoardProps { is_waiting: self.job.is_running(), ..plain };
        let rules = MoveRules {
            game: self.free.game(),
            shows_dots: settings.legal_move_dots,
            promotions: &Role::PROMOTIONS,
        };
        match self.board.show_game(ui, stage.board, &props, &rules)? {
            BoardAction::Move(attempt) => Some(BoardRequest::Try(Input::Move(attempt))),
            BoardAction::Other(Gesture::Draw(from, to)) if from == to => {
                Some(BoardRequest::Draw(Meaning::Focus.at(to)))
            }
            BoardAction::Other(Gesture::Draw(from, to)) => {
                Some(BoardRequest::Draw(Meaning::Focus.arrow(from, to)))
            }
            BoardAction::Other(_) => None,
        }
    }

    fn panel(&mut self, ui: &mut Ui, with_utilities: bool) -> Option<BoardCommand> {
        if let Some(pasted) = &mut self.pasting {
            Self::paste_box(ui, pasted);
            return None;
        }
        let result = self.free.result().map(|finish| {
            say!("board-result", winner = finish.winner.map_or("nobody", Color::name))
        });
        let searching = self.job.is_running().then(|| say!("board-searching"));
        status::turn(ui, self.free.game(), result.is_some(), searching.or(result));
        let mut commands = vec![self.pasted_games(ui)];
        if let Some(record) = self.free.record().filter(|record| record.tag("White").is_some()) {
            let [white, black] =
                ["White", "Black"].map(|side| notation::excerpt(record.tag(side).unwrap_or("?")));
            text::plain(
                ui,
                say!(
                    "board-players",
                    white = white,
                    black = black,
                    result = record.result().unwrap_or("*")
                ),
                TextScale::Strong,
            );
        }
        let action = self.card.show(ui, self.free.feedback(), &Text::default());
        commands.push(
            action
                .and_then(|action| self.board.handle(action, self.free.feedback()))
                .map(BoardCommand::Go),
        );
        if self.free.feedback().is_none() && self.free.whole_game().plies().is_empty() {
            text::plain(ui, say!("board-welcome"), TextScale::Lead);
        }
        commands.push(self.review_ui(ui));
        commands.push(self.questions(ui));
        commands.extend(with_utilities.then(|| self.utilities(ui)));
        commands.push(
            move_box(ui, &mut self.typed).map(|input| BoardCommand::Ask(BoardRequest::Try(input))),
        );
        commands.push(
            move_list(ui, self.free.whole_game(), self.shown())
                .map(|shown| BoardCommand::Ask(BoardRequest::GoTo(shown))),
        );
        status::move_count(ui, self.free.game(), true);
        commands.into_iter().flatten().next()
    }

    fn pasted_games(&self, ui: &mut Ui) -> Option<BoardCommand> {
        let (open, count) = self.free.pasted_game()?;
        let row = ui.horizontal(|ui| {
            let back = Button::icon_only(Icon::Back, say!("board-previous-game"))
                .enabled(open > 0)
                .pressed(ui);
            ui.label(language::words(ui, say!("board-game-of", game = open + 1, total = count)));
            let next = Button::icon_only(Icon::Next, say!("board-next-game"))
                .enabled(open + 1 < count)
                .pressed(ui);
            back.then(|| open - 1).or(next.then_some(open + 1))
        });
        row.inner.map(|index| BoardCommand::Ask(BoardRequest::OpenGame(index)))
    }

    fn review_ui(&self, ui: &mut Ui) -> Option<BoardCommand> {
        let (count, most) = (self.free.pasted().len(), ReviewList::MAX_GAMES);
        let all = match count {
            ..=1 => None,
            _ if count > most => Some(say!("game-review-all.first", count = most)),
            _ => Some(say!("game-review-all", count = count)),
        };
        let one = self.free.is_reviewable().then(|| say!("game-review"));
        one.as_ref().or(all.as_ref())?;
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            let mut is_pressed = |label| Button::secondary(label).icon(Icon::Eye).pressed(ui);
            let one = one
                .is_some_and(&mut is_pressed)
                .then(|| ReviewList::of_one(self.free.game_record()));
            one.or(all.is_some_and(is_pressed).then(|| ReviewList::read(self.free.pasted())))
        });
        row.inner.map(|list| BoardCommand::Go(Nav::Go(Link::ReviewList(Arc::new(list)))))
    }

    fn questions(&self, ui: &mut Ui) -> Option<BoardCommand> {
        let game = self.free.game();
        let side = game.position().turn();
        let standing = match (self.free.result().map(|finish| finish.winner), game.ending()) {
            (None, _) => "open",
            (Some(None), Some(_)) => "drawn",
            (Some(Some(_)), Some(_)) => "won",
            (Some(None), None) => "recorded-draw",
            (Some(Some(_)), None) => "recorded-win",
        };
        let can_lose = game.ending().is_none() && !game.position().is_teaching_board();
        let questions = [
            (true, say!("ask-position", standing = standing), BoardRequest::AskPosition),
            (!game.plies().is_empty(), say!("ask-last-move"), BoardRequest::AskLastMove),
            (
                can_lose,
                say!("ask-timeout", side = side),
                BoardRequest::AskLoss(Loss::Timeout, side),
            ),
            (
                can_lose,
                say!("ask-resign", side = side),
                BoardRequest::AskLoss(Loss::Resignation, side),
            ),
            (self.free.can_show_mate(), say!("watch-mate"), BoardRequest::ShowMate),
            (self.free.has_drawing(), say!("board-clear-drawing"), BoardRequest::ClearDrawing),
        ];
        let row = ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.y = SMALL_GAP;
            questions
                .into_iter()
                .filter_map(|(applies, label, request)| {
                    (applies && Button::secondary(label).pressed(ui)).then_some(request)
                })
                .last()
        });
        row.inner.map(BoardCommand::Ask)
    }

    /// The paste box, which takes the whole panel.
    fn paste_box(ui: &mut Ui, pasted: &mut String) {
        ScrollArea::vertical().id_salt("paste").max_height(130.0).min_scrolled_height(130.0).show(
            ui,
            |ui| {
                let response = Field::new(pasted, say!("board-paste-here"))
                    .rows(4)
                    .show(ui, ui.available_width());
                if ui.memory(|memory| memory.focused().is_none()) && pasted.is_empty() {
                    response.request_focus();
                }
            },
        );
        paste_button(ui);
    }

    fn paste_tools(ui: &mut Ui, pasted: &str) -> Option<BoardCommand> {
        let buttons = [
            (Button::primary(say!("board-load")), true),
            (Button::secondary(say!("cancel")), false),
        ];
        let is_loading = tool_row(ui, buttons)?;
        Some(if is_loading {
            BoardCommand::Ask(BoardRequest::Paste(pasted.to_owned()))
        } else {
            BoardCommand::OpenPasteBox
        })
    }

    fn utilities(&self, ui: &mut Ui) -> Option<BoardCommand> {
        let tool = |icon, label| Button::tool(icon, say!(label));
        let copy = |label, format| {
            let button = if self.copied == Some(format) {
                tool(Icon::Tick, id!("board-copied"))
            } else {
                tool(Icon::Copy, label)
            };
            (button, BoardCommand::Copy(format))
        };
        let rows = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let first = [
                (
                    tool(Icon::Plus, id!("board-new")),
                    BoardCommand::Ask(BoardRequest::Load(Game::default(), 0)),
                ),
                (tool(Icon::Edit, id!("board-edit")), BoardCommand::Edit),
                (
                    tool(Icon::Paste, id!("board-paste")).selected(self.pasting.is_some()),
                    BoardCommand::OpenPasteBox,
                ),
                (
                    tool(Icon::Undo, id!("board-undo")).enabled(self.free.can_undo()),
                    BoardCommand::Ask(BoardRequest::Undo),
                ),
                (
                    tool(Icon::Redo, id!("board-redo")).enabled(self.free.can_redo()),
                    BoardCommand::Ask(BoardRequest::Redo),
                ),
            ];
            let second = [
                copy(id!("board-copy-fen"), CopyFormat::Fen),
                copy(id!("board-copy-pgn"), CopyFormat::Pgn),
                (
                    tool(Icon::Arrow, id!("board-draw")).selected(self.is_drawing),
                    BoardCommand::ToggleDrawing,
                ),
                (
                    tool(Icon::Text, id!("board-large-text")).selected(is_text_large(ui.ctx())),
                    BoardCommand::ToggleLargeText,
                ),
            ];
            tool_row(ui, first).or(tool_row(ui, second))
        });
        rows.inner
    }

    fn steppers(&self, ui: &mut Ui) -> Option<BoardCommand> {
        let (shown, total) = (self.shown(), self.free.whole_game().plies().len());
        let step = |icon, label, to: usize| {
            (
                Button::tool(icon, say!(label)).enabled(to != shown),
                BoardCommand::Ask(BoardRequest::GoTo(to)),
            )
        };
        tool_row(
            ui,
            [
                step(Icon::First, id!("board-first"), 0),
                step(Icon::Back, id!("step-back"), shown.saturating_sub(1)),
                step(Icon::Next, id!("board-forward"), total.min(shown + 1)),
                step(Icon::Last, id!("board-last"), total),
                (Button::tool(Icon::Flip, say!("flip")), BoardCommand::Flip),
            ],
        )
    }
}
