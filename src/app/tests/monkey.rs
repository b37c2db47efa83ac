//! Random but seeded use of every screen, which must never panic or lose the way back.

use egui::{Key, PointerButton, Role};
use egui_kittest::kittest::NodeT;
use fastrand::Rng;

use super::driver::{Driver, PHONE, WIDE};

const TEXTS: &[&str] =
    &["e4", "e5", "Nf3", "O-O", "a8=K", "bc3", "♞f6", "1. d4 d5", "k7/8/8/8/8/8/8/KK6 w", "{", "é"];
const KEYS: &[Key] =
    &[Key::Tab, Key::Enter, Key::Escape, Key::ArrowLeft, Key::ArrowUp, Key::Space, Key::Delete];

fn act(app: &mut Driver, rng: &mut Rng) {
    let buttons = app
        .harness
        .root()
        .children_recursive()
        .filter(|node| node.accesskit_node().role() == Role::Button);
    let (squares, others): (Vec<_>, Vec<_>) = buttons
        .map(|node| (node.accesskit_node().label().unwrap_or_default(), node.rect().center()))
        // These would reach outside the test's own folder.
        .filter(|(label, _)| {
            !matches!(label.as_str(), "Export" | "Import" | "Save" | "Save it first" | "Print")
        })
        .partition(|(label, _)| label.get(2..4) == Some(", "));
    let is_on_screen =
        |(_, position): &&(String, egui::Pos2)| app.harness.ctx.content_rect().contains(*position);
    let button = rng.choice(others.iter().filter(is_on_screen).collect::<Vec<_>>());
    match (rng.u8(..10), rng.choice(&squares).zip(rng.choice(&squares)), button) {
        (0..=2, Some((from, to)), _) => app.drag_between(from.1, to.1, PointerButton::Primary),
        (3, Some((square, _)), _) => app.click_at(square.1),
        (4, Some(_), _) => app.enter(rng.choice(TEXTS).unwrap()),
        (5, Some(_), _) => app.paste(rng.choice(TEXTS).unwrap()),
        (6, Some(_), _) => app.key(*rng.choice(KEYS).unwrap()),
        (.., button) => app.click_at(button.expect("every screen has a button").1),
    }
}

#[test]
fn random_use_never_panics_or_leads_to_a_dead_end() {
    for (seed, tab) in (0..).zip(["Learn", "Play", "Board", "Rules", "Teach", "Puzzles", "Puzzles"])
    {
        let (mut rng, mut app) =
            (Rng::with_seed(seed), Driver::new(if seed % 2 == 0 { WIDE } else { PHONE }));
        app.press(tab);
        for _ in 0..250 {
            act(&mut app, &mut rng);
            let text = app.text();
            assert!(
                ["Leave this page", "Settings", "\nMore\n"].iter().any(|way| text.contains(way)),
                "no way out of:\n{text}"
            );
        }
    }
}
