//! The last page of an assignment: how far the pupil has got, and the file or code to hand in.

use egui::{Rect, Ui};

use super::SessionAction;
use crate::app::nav::Nav;
use crate::app::screens::NARROW_PAGE;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{Button, Icon, SharePanel, layout, text, upload_status};
use crate::classroom::live::UploadStatus;
use crate::classroom::{ItemOutcome, Work};
use crate::explain::say;
use crate::session::{Command, StepMark};

pub(super) struct HandInPage {
    share_panel: SharePanel,
    /// Whether the pupil wants the code or the file, although the work goes by itself.
    is_by_hand: bool,
}

impl HandInPage {
    pub(super) fn new(work: &Work) -> Self {
        let hand_in = work.hand_in();
        let share_panel =
            SharePanel::new(hand_in.to_code(), &hand_in.file_name(), hand_in.to_json());
        Self { share_panel, is_by_hand: false }
    }

    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        work: &Work,
        upload: Option<&UploadStatus>,
    ) -> Option<SessionAction> {
        layout::page(ui, body, NARROW_PAGE, |ui| {
            let carried_on = layout::panel(ui, |ui| standing(ui, work));
            let (is_done, mut is_leaving) = (work.finished() == work.total(), false);
            if let Some(upload) = upload {
                upload_status::show(ui, upload);
            }
            if matches!(upload, None | Some(UploadStatus::AtRisk)) || self.is_by_hand {
                text::muted(ui, say!("finish-advice", done = is_done));
                self.share_panel.ui(ui, is_done);
            } else {
                is_leaving = is_done && Button::primary(say!("sending-back")).pressed(ui);
                self.is_by_hand = Button::quiet(say!("sending-by-hand")).pressed(ui);
            }
            let index = carried_on.or(layout::panel(ui, |ui| exercises(ui, work)));
            let opened = index.map(|index| SessionAction::Command(Command::Open(index)));
            opened.or(is_leaving.then_some(SessionAction::Go(Nav::Back)))
        })
    }
}

/// Gives the index of the first open exercise, if the pupil wants to carry on.
fn standing(ui: &mut Ui, work: &Work) -> Option<usize> {
    let count = |is: fn(ItemOutcome) -> bool| {
        work.tallies().iter().filter(|(_, it)| is(it.outcome)).count()
    };
    let (name, left) = (work.hand_in().name.to_string(), count(|it| !it.is_finished()));
    text::plain(ui, say!("finish-title", name = name, left = left), TextScale::Heading);
    let (solved, first) = (count(ItemOutcome::is_solved), count(|it| it == ItemOutcome::FirstTry));
    text::plain(
        ui,
        say!("finish-text", solved = solved, first = first, left = left),
        TextScale::Body,
    );
    let open = work.unfinished_from(0)?;
    Button::primary(say!("intro-carry-on")).icon(Icon::Next).pressed(ui).then_some(open)
}

/// Gives the index of the one that was pressed.
fn exercises(ui: &mut Ui, work: &Work) -> Option<usize> {
    text::plain(ui, say!("finish-exercises"), TextScale::Heading);
    let mut pressed = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = egui::Vec2::splat(SMALL_GAP);
        for (index, (_, tally)) in work.tallies().iter().enumerate() {
            let button = Button::secondary((index + 1).to_string()).width(80.0);
            let button = match StepMark::of_outcome(tally.outcome) {
                StepMark::Done => button.icon(Icon::Tick).selected(true),
                StepMark::Wrong => button.icon(Icon::Cross),
                StepMark::Open => button,
            };
            if button.pressed(ui) {
                pressed = Some(index);
            }
        }
    });
    pressed
}
