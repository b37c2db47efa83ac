//! From starting the program to its first frame, which must take at most 1.4 times as long as in a
//! bare eframe window, for a new learner and for one with a long log. It needs an X display.
//!
//! eframe keeps a window hidden until its first frame is painted, so that is what is waited for.
//! Polling for it would take a core from the program that is being timed.

use std::env;
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};

use crate::inputs;
use crate::timing::spread;

const RUNS: usize = 15;
const PATIENCE: Duration = Duration::from_secs(20);

/// Tells the moment at which any window appears.
fn watch_display() -> Option<Receiver<Instant>> {
    let (display, screen) = x11rb::connect(None).ok()?;
    let changes = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    let root = display.setup().roots[screen].root;
    display.change_window_attributes(root, &changes).ok()?.check().ok()?;
    let (sender, shown) = mpsc::channel();
    thread::spawn(move || {
        while let Ok(event) = display.wait_for_event() {
            if matches!(event, Event::MapNotify(_)) {
                _ = sender.send(Instant::now());
            }
        }
    });
    Some(shown)
}

fn until_shown(command: &mut Command, log: Option<&str>, shown: &Receiver<Instant>) -> Duration {
    let home = inputs::home_with(log);
    while shown.try_recv().is_ok() {}
    let began = Instant::now();
    let mut child = command.env("CHESS_TUTOR_HOME", home.path()).spawn().unwrap();
    let appeared = shown.recv_timeout(PATIENCE);
    child.kill().and_then(|()| child.wait()).unwrap();
    appeared.expect("no window appeared") - began
}

fn show_bare_window() {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1180.0, 760.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_ui_native("bare", options, |_, _| {}).unwrap();
}

pub fn run(arguments: &[String]) {
    if arguments == ["bare"] {
        return show_bare_window();
    }
    let Some(shown) = watch_display() else {
        return println!("start: skipped, since it needs an X display");
    };
    let mut bare = Command::new(env::current_exe().unwrap());
    bare.args(["start", "bare"]);
    let (tutor, log) = (|| Command::new(env!("CARGO_BIN_EXE_chess-tutor")), inputs::long_log());
    let mut cases = [
        ("an empty eframe window", bare, None, Vec::new()),
        ("chess-tutor", tutor(), None, Vec::new()),
        ("chess-tutor with a long log", tutor(), Some(log.as_str()), Vec::new()),
    ];
    // In turns, so that a slow spell of the machine falls on all alike.
    for _ in 0..RUNS {
        for (_, command, log, times) in &mut cases {
            times.push(until_shown(command, *log, &shown));
        }
    }
    for (name, _, _, times) in cases {
        println!("{name}: {}", spread(&times));
    }
}
