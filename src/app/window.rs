//! The thin eframe shell round the tutor, and what to say when no window can be had.

use std::io::IsTerminal;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use egui::{IconData, SizeHint, ViewportBuilder};

use super::startup::Startup;
use crate::explain::{Language, say};
use crate::link::Link;
use crate::platform::Platform;

const ADVICE: &str = if cfg!(windows) {
    "The window needs OpenGL 2 or later. Install the driver of this computer's graphics card, or use \
     the tutor in a browser. A remote desktop or a virtual machine may have no OpenGL."
} else if cfg!(target_os = "macos") {
    "The window needs a desktop session with OpenGL, which a remote login does not have."
} else {
    "The window needs a working display and these libraries (Debian and Ubuntu names):\n  \
     libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libgl1"
};

/// Why the window could not be opened.
#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set)")]
    NoDisplay,
    #[error("{0}\n{ADVICE}")]
    System(String),
}

impl eframe::App for Startup {
    fn ui(&mut self, ui: &mut egui::Ui, _frame: &mut eframe::Frame) {
        self.show(ui);
    }
}

/// Opens the window, on `start` if there is one, and returns when it is closed.
pub(crate) fn run(start: Option<Link>, language: Option<Language>) -> Result<(), WindowError> {
    open(start, language).inspect_err(|error| {
        // After a double click there is no terminal to say it in.
        if cfg!(any(windows, target_os = "macos")) && !std::io::stderr().is_terminal() {
            let title = say!("app-title").english();
            rfd::MessageDialog::new().set_title(title).set_description(error.to_string()).show();
        }
    })
}

fn open(start: Option<Link>, language: Option<Language>) -> Result<(), WindowError> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(WindowError::NoDisplay);
    }

    let startup = Startup::begin(Platform::desktop(), start);

    // winit panics when a system library is missing. Until the window is up, that is an error to report.
    static IS_OPEN: AtomicBool = AtomicBool::new(false);
    static EARLY_PANIC: Mutex<Option<String>> = Mutex::new(None);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| match EARLY_PANIC.lock() {
        Ok(mut message) if !IS_OPEN.load(Ordering::Relaxed) => {
            *message = info.payload_as_str().map(str::to_owned)
        }
        _ => usual_hook(info),
    }));

    let create: eframe::AppCreator<'_> = Box::new(|context| {
        IS_OPEN.store(true, Ordering::Relaxed);
        super::theme::install(&context.egui_ctx);
        super::language::start_in(&context.egui_ctx, language);
        Ok(Box::new(startup))
    });
    match panic::catch_unwind(AssertUnwindSafe(|| {
        eframe::run_native("chess-tutor", options(), create)
    })) {
        Ok(result) => {
            result.map_err(|error| WindowError::System(without_source_path(&error.to_string())))
        }
        Err(payload) if IS_OPEN.load(Ordering::Relaxed) => panic::resume_unwind(payload),
        Err(_) => Err(WindowError::System(
            EARLY_PANIC.lock().ok().and_then(|mut it| it.take()).unwrap_or_default(),
        )),
    }
}

/// winit starts its messages with the line of its own source that failed.
fn without_source_path(message: &str) -> String {
    let after_path = message.split_once(".rs:").and_then(|(_, rest)| rest.split_once(": "));
    after_path.map_or(message, |(_, cause)| cause).to_owned()
}

fn options() -> eframe::NativeOptions {
    let mut viewport = ViewportBuilder::default()
        .with_title(say!("app-title").english())
        .with_app_id("chess-tutor")
        .with_inner_size([1180.0, 760.0])
        .with_min_inner_size([360.0, 360.0]);
    let svg = include_bytes!("../../assets/icon.svg");
    if let Ok(image) =
        egui_extras::image::load_svg_bytes_with_size(svg, SizeHint::Width(128), &Default::default())
    {
        let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
        viewport = viewport.with_icon(IconData {
            rgba,
            width: image.width() as u32,
            height: image.height() as u32,
        });
    }
    eframe::NativeOptions { viewport, ..Default::default() }
}
