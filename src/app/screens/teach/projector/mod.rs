//! Showing boards to the whole class.

mod layout;
mod panel;
mod tools;

use egui::{Context, Frame, Margin, Rect, Ui};

use self::layout::ProjectorLayout;
use self::tools::ProjectorTool;
use crate::app::board::{BoardAction, BoardMode, BoardProps, BoardView, Gesture, MoveRules};
use crate::app::job::Job;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::TextScale;
use crate::app::widgets::layout::page;
use crate::app::widgets::{FeedbackCard, bar, text};
use crate::classroom::{Disclosure, ShownSlide, Slides};
use crate::content::Unsound;
use crate::exercise::Input;
use crate::explain::{Meaning, Text, say};
use crate::progress::Event;
use crate::session::{RunReply, RunRequest};
use crate::store::Settings;

pub(in crate::app) struct ProjectorView {
    slides: Slides,
    /// None, if there are no slides.
    shown: Option<Result<ShownSlide, Unsound>>,
    preparing: Job<RunReply>,
    answering: Job<RunReply>,
    board: BoardView,
    card: FeedbackCard,
    /// Whether the pointer draws arrows, and does not move pieces.
    is_drawing: bool,
    is_flipped: bool,
}

impl ProjectorView {
    pub(super) fn new(ctx: &Context, slides: Slides) -> Self {
        let (shown, preparing, answering, board, is_drawing, is_flipped) = Default::default();
        let mut card = FeedbackCard::in_full();
        card.hides_link = true;
        let mut view =
            Self { slides, shown, preparing, answering, board, card, is_drawing, is_flipped };
        view.open_slide(ctx);
        view
    }

    fn open_slide(&mut self, ctx: &Context) {
        self.shown = self.slides.show();
        (self.preparing, self.answering, self.board, self.is_flipped) = Default::default();
        if let Some(slide) = self.slide() {
            let run = slide.question().clone();
            self.preparing.request(ctx, || RunRequest::Open(run, Vec::new()));
        }
    }

    fn slide(&self) -> Option<&ShownSlide> {
        self.shown.as_ref()?.as_ref().ok()
    }

    fn is_waiting(&self) -> bool {
        self.preparing.is_running() || self.answering.is_running()
    }

    /// Changes the slide, and acts out what the tutor then has to say.
    fn change(&mut self, change: impl FnOnce(&mut ShownSlide)) {
        if let Some(Ok(slide)) = &mut self.shown {
            change(slide);
            self.board.perform(slide.feedback());
            self.card.renew();
        }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        top: Rect,
        body: Rect,
        settings: &Settings,
    ) -> Option<Nav> {
        if let Some(reply) = self.preparing.finished() {
            self.change(|slide| slide.prepare(reply.run));
        }
        if let Some(reply) = self.answering.finished() {
            self.change(|slide| slide.answer(reply.run));
        }
        let title = self.slides.title.clone();
        if self.shown.is_none() {
            let is_leaving = bar::heading(ui, top, title);
            page(ui, body, NARROW_PAGE, |ui| {
                text::plain(ui, say!("projector-empty"), TextScale::Lead)
            });
            return is_leaving.then_some(Nav::Back);
        }
        // The board and the panel would take the arrow and page keys for themselves.
        let by_key = tools::shortcut(ui);
        let room = ProjectorLayout::new(top, body);
        let place = say!("step-count", step = self.slides.index() + 1, total = self.slides.count());
        let is_leaving = panel::heading(ui, room.heading, title, place);
        self.board_ui(ui, &room, settings);
        self.panel_ui(ui, &room);
        if let Some(tool) = tools::show(ui, &room, self).or(by_key) {
            self.use_tool(ui.ctx(), tool);
            ui.ctx().request_repaint();
        }
        is_leaving.then_some(Nav::Back)
    }

    fn board_ui(&mut self, ui: &mut Ui, room: &ProjectorLayout, settings: &Settings) {
        let is_waiting = self.is_waiting();
        let Some(Ok(slide)) = &mut self.shown else { return };
        let (game, exercise) = (slide.game(), slide.question().exercise());
        let is_drawing = self.is_drawing || !slide.takes_moves();
        let mode = if is_drawing { BoardMode::Draw } else { BoardMode::MoveAnywhere };
        let props = BoardProps {
            overlay: slide.overlay(),
            view: if self.is_flipped { !exercise.view } else { exercise.view },
            // An answer names its squares, even those of a lesson that has not taught their names.
            coordinates: exercise.coordinates || slide.feedback().is_some(),
            rim: room.rim,
            is_waiting,
            ..BoardProps::new(self.card.spotlit(slide.scene()), mode, settings)
        };
        // Dots would tell the class which moves are allowed.
        let promotions = slide.question().promotion_choices();
        let rules = MoveRules { game: &game, shows_dots: false, promotions };
        match self.board.show_game(ui, room.stage.board, &props, &rules) {
            Some(BoardAction::Move(attempt)) => {
                self.change(|it| it.try_move(&Input::Move(attempt)))
            }
            Some(BoardAction::Other(Gesture::Draw(from, to))) => {
                slide.drawing.draw(Meaning::Focus, from, to);
            }
            _ => return,
        }
        ui.ctx().request_repaint();
    }

    fn panel_ui(&mut self, ui: &mut Ui, room: &ProjectorLayout) {
        self.card.is_cramped = room.stage.is_cramped();
        room.stage.reading(ui, self.slides.index(), |ui| {
            text::let_grow(ui, text::growth(ui).max(room.text_growth));
            // Large letters overhang their line, and the edge of the panel would cut them.
            let inset = Frame::new().inner_margin(Margin { left: 4, ..Margin::ZERO });
            inset.show(ui, |ui| match &self.shown {
                Some(Ok(slide)) => {
                    if let Some(action) = panel::slide(ui, slide, &mut self.card) {
                        self.board.handle(action, slide.feedback());
                    }
                }
                Some(Err(Unsound(why))) => {
                    let why = why.clone().quoted().sentence().with_full_stop();
                    let words = Text::join(": ", [say!("review-unsound"), why]);
                    text::plain(ui, words, TextScale::Lead);
                }
                None => {}
            });
        });
    }

    fn use_tool(&mut self, ctx: &Context, tool: ProjectorTool) {
        let index = self.slides.index();
        match tool {
            ProjectorTool::Previous => self.turn_to(ctx, index.saturating_sub(1)),
            ProjectorTool::Next => self.turn_to(ctx, index + 1),
            ProjectorTool::Flip => self.is_flipped ^= true,
            ProjectorTool::Draw => self.is_drawing ^= true,
            ProjectorTool::Clear => {
                if let Some(Ok(slide)) = &mut self.shown {
                    slide.drawing.clear();
                }
            }
            ProjectorTool::TakeBack if self.slide().is_some_and(ShownSlide::can_take_back) => {
                self.change(ShownSlide::take_back);
                // The moves that led to the position have been seen.
                self.board.perform(None);
            }
            ProjectorTool::Disclose if !self.is_waiting() => self.disclose(ctx),
            ProjectorTool::TakeBack | ProjectorTool::Disclose => {}
        }
    }

    fn turn_to(&mut self, ctx: &Context, index: usize) {
        if self.slides.turn_to(index) {
            self.open_slide(ctx);
        }
    }

    fn disclose(&mut self, ctx: &Context) {
        let Some(slide) = self.slide() else { return };
        match slide.next_disclosure() {
            Some(Disclosure::Why) => self.change(ShownSlide::explain),
            Some(Disclosure::Example) => self.change(ShownSlide::show_example),
            Some(Disclosure::Hide) => self.change(ShownSlide::hide),
            Some(Disclosure::Answer) => {
                let run = slide.question().clone();
                self.answering.request(ctx, || RunRequest::Help(run, Event::SolutionShown));
            }
            None => {}
        }
    }
}
