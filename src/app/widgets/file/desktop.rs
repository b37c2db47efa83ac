//! Choosing a file or folder: in the system's dialog where there is one, by typing, or by dropping.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Frame, Sense, Ui, Vec2};

use super::{Chosen, take_dropped};
use crate::app::job::Job;
use crate::app::language::words;
use crate::app::theme::{MARGIN, Palette, RADIUS, TextScale};
use crate::app::widgets::{Button, Field, Icon, field_with_button, notice, text};
use crate::explain::{Text, Tone, say};
use crate::platform::{Overwrite, documents, path_to_open, path_to_save};

/// A dialog that gives nothing back this fast was not cancelled: it never opened.
const TOO_FAST: Duration = Duration::from_millis(300);

#[derive(Clone)]
enum ChooserKind {
    /// A file with one of these extensions, though any other may be chosen too.
    Open(&'static [&'static str]),
    Folder,
    /// Holds the path to suggest.
    Save(PathBuf),
}

enum Dialog {
    Picked(PathBuf),
    Cancelled,
    Missing,
}

pub(in crate::app) struct FileChooser {
    purpose: ChooserKind,
    typed: String,
    dialog: Job<Dialog>,
    has_dialog_failed: bool,
    /// A file that saving would replace, while the user is asked about it.
    in_the_way: Option<PathBuf>,
}

impl FileChooser {
    fn new(purpose: ChooserKind, typed: String) -> Self {
        Self { purpose, typed, dialog: Job::default(), has_dialog_failed: false, in_the_way: None }
    }

    pub(in crate::app) fn open(extensions: &'static [&'static str]) -> Self {
        Self::new(ChooserKind::Open(extensions), String::new())
    }

    pub(in crate::app) fn folder() -> Self {
        Self::new(ChooserKind::Folder, String::new())
    }

    /// A bare name is put among the user's documents.
    pub(in crate::app) fn save(suggested: PathBuf) -> Self {
        let suggested = documents().join(suggested);
        let typed = suggested.display().to_string();
        Self::new(ChooserKind::Save(suggested), typed)
    }

    /// Whether it waits to hear if a file may be replaced.
    pub(in crate::app) fn is_asking(&self) -> bool {
        self.in_the_way.is_some()
    }

    /// Gives the path in the frame in which it is chosen. It opens and writes nothing.
    pub(in crate::app) fn ui(&mut self, ui: &mut Ui) -> Option<Chosen> {
        let (purpose, label, button) = match self.purpose {
            ChooserKind::Open(_) => ("open", say!("file-path"), say!("file-open")),
            ChooserKind::Folder => ("folder", say!("file-folder-path"), say!("file-open")),
            ChooserKind::Save(_) => ("save", say!("file-path"), say!("file-save")),
        };
        if self.has_dialog_failed {
            text::muted(ui, say!("file-no-dialog"));
        } else if has_dialog() {
            let browse = Button::secondary(say!("file-browse", purpose = purpose));
            if browse.icon(Icon::Folder).enabled(!self.dialog.is_running()).pressed(ui) {
                let (purpose, any_file) = (self.purpose.clone(), words(ui, say!("file-any")));
                self.dialog.start(ui.ctx(), move || show_dialog(&purpose, any_file));
            }
        }
        let mut dropped = None;
        if matches!(self.purpose, ChooserKind::Open(_) | ChooserKind::Folder) {
            drop_zone(ui, &say!("file-advice", purpose = purpose));
            // Several files, or a folder where a file is wanted, are meant for someone else.
            let fits = |path: &Path| matches!(self.purpose, ChooserKind::Folder) || !path.is_dir();
            if ui.input(|it| matches!(&it.raw.dropped_files[..], [one] if fits(one.path()))) {
                dropped = take_dropped(ui.ctx()).pop();
            }
        }
        let typed = field_with_button(ui, Field::new(&mut self.typed, label), button);

        let chosen = match (self.dialog.finished(), typed) {
            (Some(Dialog::Picked(path)), _) => self.picked(path),
            (Some(Dialog::Missing), _) => {
                self.has_dialog_failed = true;
                None
            }
            (_, Some(typed)) => self.entered(&typed),
            _ => dropped.and_then(|path| self.picked(path)),
        };
        chosen.or_else(|| self.ask_to_replace(ui)).map(|it| Chosen::new(ui.ctx(), it))
    }

    /// The system's dialog has asked about replacing the very file that it gives.
    fn picked(&mut self, path: PathBuf) -> Option<(PathBuf, Overwrite)> {
        self.typed = path.display().to_string();
        match &self.purpose {
            ChooserKind::Save(suggested) if path.extension() != suggested.extension() => {
                self.entered(&self.typed.clone())
            }
            _ => {
                self.in_the_way = None;
                let is_agreed = matches!(self.purpose, ChooserKind::Save(_)) && path.exists();
                Some((path, if is_agreed { Overwrite::Yes } else { Overwrite::No }))
            }
        }
    }

    fn entered(&mut self, typed: &str) -> Option<(PathBuf, Overwrite)> {
        let ChooserKind::Save(suggested) = &self.purpose else {
            return Some((path_to_open(typed), Overwrite::No));
        };
        let path = path_to_save(typed, suggested);
        self.typed = path.display().to_string();
        self.in_the_way = path.is_file().then(|| path.clone());
        self.in_the_way.is_none().then_some((path, Overwrite::No))
    }

    fn ask_to_replace(&mut self, ui: &mut Ui) -> Option<(PathBuf, Overwrite)> {
        // Typing another name answers the question too.
        self.in_the_way.take_if(|path| path.display().to_string() != self.typed);
        let (path, mut is_agreed) = (self.in_the_way.clone()?, false);
        notice(ui, Tone::Missed, say!("file-exists"), |ui| {
            text::plain(ui, &self.typed, TextScale::Body);
            ui.horizontal_wrapped(|ui| {
                is_agreed = Button::secondary(say!("file-replace")).pressed(ui);
                if Button::quiet(say!("file-keep")).pressed(ui) || is_agreed {
                    self.in_the_way = None;
                }
            });
        });
        is_agreed.then_some((path, Overwrite::Yes))
    }
}

/// The whole window takes a drop. This only says so.
fn drop_zone(ui: &mut Ui, advice: &Text) {
    let palette = Palette::of(ui);
    let is_hovered = ui.input(|input| !input.raw.hovered_files.is_empty());
    let frame = Frame::new()
        .fill(if is_hovered { palette.accent_paper } else { palette.hover })
        .corner_radius(RADIUS)
        .inner_margin(MARGIN);
    frame.show(ui, |ui| {
        ui.vertical_centered(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(32.0), Sense::hover());
            Icon::Save.paint(ui, rect, palette.accent);
            text::plain(ui, advice, TextScale::Body);
        });
    });
}

/// On Linux the dialog belongs to the desktop, which is reached through its session bus.
fn has_dialog() -> bool {
    let is_built_in = cfg!(any(windows, target_os = "macos"));
    !cfg!(test) && (is_built_in || std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some())
}

/// Blocks until the dialog is closed.
fn show_dialog(purpose: &ChooserKind, any_file: String) -> Dialog {
    let (dialog, start) = (rfd::FileDialog::new(), Instant::now());
    let picked = match purpose {
        ChooserKind::Open(extensions) => dialog
            .add_filter(extensions.join(", "), extensions)
            .add_filter(any_file, &["*"])
            .pick_file(),
        ChooserKind::Folder => dialog.pick_folder(),
        ChooserKind::Save(suggested) => dialog
            .set_directory(suggested.parent().unwrap_or(suggested))
            .set_file_name(suggested.file_name().unwrap_or_default().to_string_lossy())
            .save_file(),
    };
    match picked {
        Some(path) => Dialog::Picked(path),
        None if start.elapsed() < TOO_FAST => Dialog::Missing,
        None => Dialog::Cancelled,
    }
}
