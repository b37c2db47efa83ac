//! Random but seeded use of every screen, which must never panic or lose the way back.

use egui::{Key, PointerButton, Pos2, Role};
use egui_kittest::kittest::NodeT;
use fastrand::Rng;

use super::driver::{Driver, PHONE, WIDE, is_a_square, name};
use super::visit::visit;
use crate::app::screen_routes::screens;
use crate::explain::Language;

const TEXTS: &[&str] =
    &["e4", "e5", "Nf3", "O-O", "a8=K", "bc3", "♞f6", "1. d4 d5", "k7/8/8/8/8/8/8/KK6 w", "{", "é"];
const KEYS: &[Key] = &[
    Key::Tab,
    Key::Enter,
    Key::Escape,
    Key::ArrowLeft,
    Key::ArrowUp,
    Key::Space,
    Key::Delete,
    Key::PageDown,
    Key::Num1,
];
/// These would write outside the test's own folder, or open a port, a dialog or another program.
const FORBIDDEN: &[&str] =
    &["Start class", "Save", "Replace that file", "Choose a ", "Choose where", "Open it"];

#[derive(Clone, Copy, Debug)]
enum Act {
    Drag,
    Type,
    Paste,
    Key,
    ClickSquare,
    Click,
}

impl Act {
    /// Those that are least likely to leave the screen come first.
    const ALL: [Self; 6] =
        [Self::Drag, Self::Type, Self::ClickSquare, Self::Key, Self::Paste, Self::Click];

    fn random(rng: &mut Rng) -> Self {
        let likely = [Self::Drag, Self::Drag, Self::Click, Self::Click];
        *rng.choice(&[&Self::ALL[..], &likely].concat()).unwrap()
    }
}

/// The way home is known by its English words, so no other language is chosen either.
fn is_forbidden(label: &str) -> bool {
    Language::all().skip(1).any(|it| it.name == label)
        || FORBIDDEN.iter().any(|start| label.starts_with(start))
}

fn act(app: &mut Driver, act: Act, rng: &mut Rng) {
    let window = app.harness.ctx.content_rect();
    let roles =
        [Role::Button, Role::CheckBox, Role::GridCell, Role::TextInput, Role::MultilineTextInput];
    let controls = app.nodes().filter(|node| roles.contains(&node.accesskit_node().role()));
    let (barred, controls): (Vec<_>, Vec<_>) =
        controls.map(|node| (name(&node), node.rect())).partition(|(label, _)| is_forbidden(label));
    let is_free = |at: &Pos2| {
        window.contains(*at) && !barred.iter().any(|(_, it)| it.expand(8.0).contains(*at))
    };
    let places = |squares: bool| -> Vec<Pos2> {
        let wanted = controls.iter().filter(|(label, _)| is_a_square(label) == squares);
        wanted.map(|(_, rect)| rect.center()).filter(is_free).collect()
    };
    let (squares, others) = (places(true), places(false));
    let control = *rng.choice(&others).expect("every screen has a button");
    let mut square = || rng.choice(&squares).copied();
    let (from, to) = (square(), square());
    // Enter could press one of those too.
    match (act, *rng.choice(TEXTS).unwrap(), *rng.choice(KEYS).unwrap()) {
        (Act::Drag, ..) => {
            let anywhere = window.lerp_inside(egui::vec2(rng.f32(), rng.f32()));
            let from = from.filter(|_| rng.u8(..5) > 0).unwrap_or(control);
            let to = to.filter(|_| rng.u8(..5) > 0).unwrap_or(anywhere);
            let button =
                if rng.u8(..8) == 0 { PointerButton::Secondary } else { PointerButton::Primary };
            app.drag_between(from, to, button);
        }
        (Act::Type, text, _) if !barred.is_empty() => app.write_on(text),
        (Act::Type, text, _) => app.enter(text),
        (Act::Paste, text, _) => app.paste(text),
        (Act::Key, _, Key::Enter | Key::Space) if !barred.is_empty() => app.key(Key::Tab),
        (Act::Key, _, key) => app.key(key),
        (Act::ClickSquare, ..) => {
            app.click_at(from.unwrap_or(window.right_bottom() - egui::vec2(1.0, 1.0)))
        }
        (Act::Click, ..) => app.click_at(control),
    }
}

/// Leaves page after page, as anyone could, until the course map is in front.
fn go_home(app: &mut Driver) {
    for _ in 0..60 {
        let has = |label: &str| app.nodes().any(|node| name(&node) == label);
        match ["Dismiss", "Leave this page"].into_iter().find(|label| has(label)) {
            Some(way) => app.press(way),
            None => break,
        }
    }
    app.press("Learn");
    app.sees("Know the moves?");
}

fn wander(app: &mut Driver, rng: &mut Rng, acts: usize) {
    for _ in 0..acts {
        act(app, Act::random(rng), rng);
        let text = app.text();
        assert!(
            ["Leave this page", "Settings", "\nMore\n"].iter().any(|way| text.contains(way)),
            "no way out of:\n{text}"
        );
    }
    go_home(app);
}

#[test]
fn every_screen_is_dragged_on_typed_at_and_clicked_and_can_be_left() {
    for (seed, screen) in (0..).zip(screens()) {
        println!("{}", screen.name);
        let (mut rng, size) = (Rng::with_seed(seed), if seed % 2 == 0 { WIDE } else { PHONE });
        let mut app = visit(screen, size);
        for kind in Act::ALL {
            if !app.text().contains(screen.landmark) {
                go_home(&mut app);
                app = visit(screen, size);
            }
            act(&mut app, kind, &mut rng);
        }
        wander(&mut app, &mut rng, 10);
    }
}

#[test]
fn long_random_use_never_panics_or_leads_to_a_dead_end() {
    for (seed, tab) in (0..).zip(["Learn", "Play", "Board", "Rules", "Teach", "Puzzles", "Puzzles"])
    {
        let (mut rng, mut app) =
            (Rng::with_seed(seed), Driver::new(if seed % 2 == 0 { WIDE } else { PHONE }));
        app.press(tab);
        wander(&mut app, &mut rng, 250);
    }
}
