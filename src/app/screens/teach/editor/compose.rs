//! Making one exercise by hand: its position, and what it asks or says.

use std::sync::Arc;

use egui::{Context, Rect, Ui};

use super::detail::verdict_ui;
use super::{EditorAction, step_form};
use crate::app::board::{BoardAction, BoardMode, BoardProps, BoardView, Gesture, MoveRules};
use crate::app::job::Job;
use crate::app::screens::editor::{Edited, editor};
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::layout::BoardLayout;
use crate::app::widgets::{Button, FeedbackCard, Icon, choose_one, text};
use crate::classroom::editor::{Composition, PuzzleAim, SetItem, SetKind, StepKind};
use crate::exercise::Overlay;
use crate::explain::{Feedback, Meaning, Scene, Text, id, say};
use crate::play::Editor;
use crate::rules::{Board, CastlingRights, Color, DroppedFlag, Game, Position, Role, Setup};
use crate::store::Settings;

#[derive(Default)]
pub(super) struct Composer {
    /// Some, while the pieces are being put in place.
    position: Option<Editor>,
    /// None, until there has been a position.
    recipe: Option<Composition>,
    suggesting: Job<PuzzleAim>,
    /// The puzzle that the recipe makes.
    item: Option<Arc<SetItem>>,
    reviewing: Job<()>,
    /// Why the teacher's last move cannot be part of a solution.
    refusal: Option<Feedback>,
    /// What a pasted FEN claimed, and its position does not bear out.
    dropped: Vec<DroppedFlag>,
    board: BoardView,
    /// Counted, so that a short panel scrolls back to the engine's word after each.
    changes: usize,
    /// The puzzle that is being changed, if this is not a new one.
    replaced: Option<usize>,
}

impl Composer {
    pub(super) fn with_bare_kings() -> Self {
        let mut board = Board::default();
        for &side in Color::ALL {
            board.put(side.king_home(), Role::King.of(side));
        }
        Self::setting_up(Setup { castling: CastlingRights::ALL, ..Setup::new(board) })
    }

    pub(super) fn setting_up(setup: Setup) -> Self {
        Self { position: Some(Editor::new(setup)), ..Self::default() }
    }

    pub(super) fn choosing_aim(ctx: &Context, game: Game) -> Self {
        Self::of(ctx, Composition::new(game, PuzzleAim::OwnMoves))
    }

    /// On the starting position, which is enough for many a page or question.
    pub(super) fn of_kind(kind: StepKind) -> Self {
        let mut recipe = Composition::new(Game::default(), PuzzleAim::OwnMoves);
        recipe.set_kind(kind);
        Self { recipe: Some(recipe), ..Self::default() }
    }

    /// None, if `item` cannot be read.
    pub(super) fn changing(ctx: &Context, item: &SetItem, index: usize) -> Option<Self> {
        Some(Self { replaced: Some(index), ..Self::of(ctx, Composition::changing(item)?) })
    }

    fn of(ctx: &Context, recipe: Composition) -> Self {
        let mut composer = Self::default();
        composer.begin(ctx, recipe);
        composer
    }

    pub(super) fn mentioning(self, dropped: Vec<DroppedFlag>) -> Self {
        Self { dropped, ..self }
    }

    /// None, unless this is a new page, quiz or question about squares.
    pub(super) fn new_step_kind(&self) -> Option<StepKind> {
        let kind = self.recipe.as_ref()?.kind();
        (self.replaced.is_none() && kind != StepKind::Puzzle).then_some(kind)
    }

    pub(super) fn title(&self) -> Text {
        match self.recipe.as_ref().filter(|_| self.position.is_none()).map(Composition::kind) {
            None => say!("source-board"),
            Some(StepKind::Puzzle) => say!("compose-title"),
            Some(kind) => say!(id!("step-kind-{}", kind)),
        }
    }

    fn take_position(&mut self, ctx: &Context, position: Position) {
        let new = || Composition::new(Game::new(position), PuzzleAim::OwnMoves);
        let mut recipe = self.recipe.take().unwrap_or_else(new);
        recipe.set_start(position);
        (self.position, self.dropped, self.board) = Default::default();
        self.begin(ctx, recipe);
    }

    /// A puzzle starts with the goal that suits its position best.
    fn begin(&mut self, ctx: &Context, recipe: Composition) {
        let puzzle = (recipe.kind() == StepKind::Puzzle).then(|| recipe.game());
        self.recipe = Some(recipe);
        self.change(ctx, |_| None);
        if let Some(game) = puzzle {
            self.suggesting.start(ctx, move || PuzzleAim::suggested(&game));
        }
    }

    /// Changes the recipe, and has the engine look at what it now makes.
    fn change(&mut self, ctx: &Context, change: impl FnOnce(&mut Composition) -> Option<Feedback>) {
        let Some(recipe) = &mut self.recipe else { return };
        (self.refusal, self.suggesting) = (change(recipe), Job::default());
        self.board.perform(self.refusal.as_ref());
        (self.item, self.changes) = (recipe.draft().map(SetItem::new), self.changes + 1);
        if let Some(item) = self.item.clone() {
            self.reviewing.start(ctx, move || item.review());
        }
        ctx.request_repaint();
    }

    fn set_aim(&mut self, ctx: &Context, aim: PuzzleAim) {
        self.change(ctx, |recipe| {
            recipe.set_aim(aim);
            None
        });
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        set_kind: SetKind,
        settings: &Settings,
    ) -> Option<EditorAction> {
        let (mut stage, ctx) = (BoardLayout::new(body), ui.ctx().clone());
        if let Some(position) = &mut self.position {
            match editor(ui, &stage, position, &mut self.board, settings)? {
                Edited::Done(position) => self.take_position(&ctx, position),
                Edited::Cancelled if self.recipe.is_none() => return Some(EditorAction::Close),
                Edited::Cancelled => (self.position, self.board) = Default::default(),
            }
            ctx.request_repaint();
            return None;
        }
        if let Some(aim) = self.suggesting.finished() {
            self.set_aim(&ctx, aim);
        }
        self.reviewing.finished();
        let recipe = self.recipe.clone()?;
        let (kind, is_cramped) = (recipe.kind(), stage.is_cramped());
        // Where the panel is under the board, the boxes for words need the board's room too.
        if matches!(kind, StepKind::Page | StepKind::Quiz)
            && stage.board.bottom() < stage.reading.top()
            && is_cramped
        {
            stage.reading.min.y = body.top() + SMALL_GAP;
        } else {
            self.board_ui(ui, &stage, &recipe, settings);
        }
        let scrolls_back = is_cramped && kind == StepKind::Puzzle;
        stage.reading(ui, (kind.name(), scrolls_back.then_some(self.changes)), |ui| {
            self.panel(ui, recipe.clone(), scrolls_back)
        });
        stage.tools(ui, |ui| self.tools(ui, &recipe, set_kind))
    }

    fn board_ui(
        &mut self,
        ui: &mut Ui,
        stage: &BoardLayout,
        recipe: &Composition,
        settings: &Settings,
    ) {
        let game = recipe.game();
        let mut scene = Scene::of(&game).marked_by(self.refusal.as_ref());
        let mut overlay = Overlay::default();
        if let Some(Ok(review)) = self.item.as_ref().and_then(|item| item.reviewed()) {
            scene
                .marks
                .extend(review.run.overlay().marks.iter().chain(&review.run.exercise().marks));
            overlay.found = review.squares;
        } else if recipe.kind() == StepKind::Squares {
            scene.marks.extend(Meaning::Focus.at_each(recipe.squares.pressed()));
        }
        let mode = match (recipe.kind(), recipe.aim()) {
            (StepKind::Squares, _) => BoardMode::Pick,
            (StepKind::Puzzle, PuzzleAim::OwnMoves) => BoardMode::Move,
            (StepKind::Puzzle, PuzzleAim::Legality) => BoardMode::MoveAnywhere,
            _ => BoardMode::Look,
        };
        let view = recipe.start().turn();
        let props = BoardProps { view, overlay, ..BoardProps::new(scene, mode, settings) };
        let rules = MoveRules {
            game: &game,
            shows_dots: settings.legal_move_dots,
            promotions: &Role::PROMOTIONS,
        };
        match self.board.show_game(ui, stage.board, &props, &rules) {
            Some(BoardAction::Move(attempt)) => self.change(ui.ctx(), |recipe| {
                Some(Feedback::refused(&game, &recipe.play(attempt).err()?))
            }),
            Some(BoardAction::Other(Gesture::Pick(square))) => self.change(ui.ctx(), |recipe| {
                recipe.squares.press(square);
                None
            }),
            _ => {}
        }
    }

    /// Where only a few lines show, the engine's word goes first, so that it is not missed.
    fn panel(&mut self, ui: &mut Ui, mut recipe: Composition, is_finding_first: bool) {
        ui.spacing_mut().item_spacing.y = SMALL_GAP + 2.0;
        if is_finding_first {
            self.finding_ui(ui, &recipe);
        }
        if recipe.kind() == StepKind::Puzzle {
            let mut aim = recipe.aim();
            choose_one(ui, &mut aim, PuzzleAim::OFFERED.map(|aim| (aim, aim.label())));
            if aim != recipe.aim() {
                self.set_aim(ui.ctx(), aim);
            }
        } else if step_form::show(ui, &mut recipe) {
            self.begin(ui.ctx(), recipe.clone());
        }
        if !is_finding_first {
            self.finding_ui(ui, &recipe);
        }
        self.other_kinds_ui(ui, recipe);
    }

    fn other_kinds_ui(&mut self, ui: &mut Ui, mut recipe: Composition) {
        ui.add_space(SMALL_GAP);
        text::muted(ui, say!("compose-kind"));
        let mut kind = recipe.kind();
        choose_one(
            ui,
            &mut kind,
            StepKind::ALL.iter().map(|&it| (it, say!(id!("step-kind-{}", it)))),
        );
        if kind != recipe.kind() {
            recipe.set_kind(kind);
            self.begin(ui.ctx(), recipe);
        }
    }

    fn finding_ui(&self, ui: &mut Ui, recipe: &Composition) {
        for flag in &self.dropped {
            text::muted(ui, flag.text().with_full_stop().sentence());
        }
        let mut card = FeedbackCard::in_full();
        card.hides_link = true;
        card.show(ui, self.refusal.as_ref(), &Text::default());
        match recipe.missing().filter(|_| !self.suggesting.is_running()) {
            Some(missing) => drop(text::plain(ui, missing, TextScale::Lead)),
            None => verdict_ui(ui, self.item.as_ref().and_then(|item| item.reviewed())),
        }
    }

    fn tools(
        &mut self,
        ui: &mut Ui,
        recipe: &Composition,
        set_kind: SetKind,
    ) -> Option<EditorAction> {
        ui.spacing_mut().item_spacing.x = 0.0;
        let tool = |icon, label| Button::tool(icon, label).width(68.0);
        if tool(Icon::Edit, say!("compose-position")).pressed(ui) {
            (self.position, self.board) =
                (Some(Editor::new(*recipe.start().setup())), BoardView::default());
            ui.ctx().request_repaint();
        }
        if tool(Icon::Undo, say!("board-undo")).enabled(recipe.can_take_back()).pressed(ui) {
            self.change(ui.ctx(), |recipe| {
                recipe.take_back();
                None
            });
        }
        ui.add_space(8.0);
        let sound = self.item.as_ref().filter(|item| matches!(item.reviewed(), Some(Ok(_))));
        let label = match self.replaced {
            Some(_) => say!("compose-replace"),
            None => say!("compose-add", lesson = set_kind.is_lesson()),
        };
        let done = Button::primary(label).icon(Icon::Tick).enabled(sound.is_some());
        let is_done = done.width(ui.available_width()).pressed(ui);
        let draft = sound.filter(|_| is_done)?.draft().clone();
        Some(match self.replaced {
            Some(index) => EditorAction::Replace(index, draft),
            None => EditorAction::Add(String::new(), vec![draft]),
        })
    }
}
