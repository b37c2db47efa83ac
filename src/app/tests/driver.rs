//! A learner's hands and eyes: everything goes through pointer events, keys and accessibility labels.

use std::path::PathBuf;
use std::sync::Arc;

use egui::epaint::TextShape;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Role, Shape, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use tempfile::TempDir;

use super::picture_cache::PictureCache;
use crate::app::context::pool;
use crate::app::language;
use crate::app::learner::ActiveLearner;
use crate::app::request;
use crate::app::screen_routes::FakeDroppedFile;
use crate::app::tutor::Tutor;
use crate::app::widgets::tap_guard;
use crate::content::{self, Course, Lesson};
use crate::exercise::Run;
use crate::explain::Language;
use crate::link::{Link, Tab, Trail};
use crate::platform::memory::{ManualClock, MemoryItems, ThreadWorker};
use crate::platform::{ClassServer, Platform};
use crate::rules::Square;

pub const WIDE: Vec2 = vec2(1180.0, 760.0);
pub const PHONE: Vec2 = vec2(360.0, 640.0);

pub struct Driver {
    pub harness: Harness<'static, Option<Tutor>>,
    /// The data folder on a desktop, and the place of the test's own files.
    pub home: Arc<TempDir>,
    pub platform: Platform,
    pub clock: Arc<ManualClock>,
    /// In pixels, which are points until the text is made larger.
    pub window: Vec2,
}

/// What a screen reader calls a widget.
pub fn name(node: &Node<'_>) -> String {
    node.accesskit_node().label().or(node.value()).unwrap_or_default()
}

pub fn is_a_square(name: &str) -> bool {
    name.get(2..4) == Some(", ")
}

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

impl Driver {
    /// On a desktop.
    pub fn at_home(size: Vec2, home: Arc<TempDir>, lesson: Option<Arc<Lesson>>) -> Self {
        let clock = Arc::new(ManualClock::default());
        let platform = Platform { clock: clock.clone(), ..Platform::in_folder(home.path()) };
        Self::on(size, platform, clock, home, lesson.map(Link::OwnLesson))
    }

    /// In a new tab of a browser with this storage, where all searching is done by a worker.
    pub fn in_browser(
        size: Vec2,
        items: &Arc<MemoryItems>,
        class_server: Option<Arc<dyn ClassServer>>,
    ) -> Self {
        let (clock, worker) = (Arc::default(), Arc::new(ThreadWorker(request::answer)));
        let platform =
            Platform { worker: Some(worker), class_server, ..Platform::in_memory(items, &clock) };
        Self::on(size, platform, clock, Arc::new(TempDir::new().unwrap()), None)
    }

    pub fn on(
        size: Vec2,
        platform: Platform,
        clock: Arc<ManualClock>,
        home: Arc<TempDir>,
        start: Option<Link>,
    ) -> Self {
        let draw = |ui: &mut egui::Ui, tutor: &mut Option<Tutor>| {
            // The harness keeps a margin, which a real window does not.
            let window = egui::UiBuilder::new().max_rect(ui.ctx().content_rect());
            if let Some(tutor) = tutor {
                let mut ui = ui.new_child(window);
                ui.set_clip_rect(ui.max_rect());
                tutor.ui(&mut ui);
            }
        };
        let mut harness =
            Harness::builder().with_size(size).with_step_dt(0.1).build_ui_state(draw, None);
        // A new game takes its seed from this thread's generator.
        fastrand::seed(1);
        crate::app::theme::install(&harness.ctx);
        harness.ctx.add_image_loader(Arc::new(PictureCache));
        let learner = ActiveLearner::new(&platform);
        *harness.state_mut() = Some(Tutor::new(&harness.ctx, platform.clone(), learner, start));
        let mut driver = Self { harness, home, platform, clock, window: size };
        driver.settle();
        driver
    }

    pub fn new(size: Vec2) -> Self {
        Self::at_home(size, Arc::new(TempDir::new().unwrap()), None)
    }

    pub fn in_lesson(size: Vec2, id: &str) -> Self {
        Self::at_home(
            size,
            Arc::new(TempDir::new().unwrap()),
            Course::built_in().lesson(id).cloned(),
        )
    }

    /// Opens a lesson of one step, which has these keys.
    pub fn in_step(size: Vec2, keys: &str) -> Self {
        let source =
            format!("format = 1\nid = 'test'\ntitle = 'Test'\n[[step]]\nid = 'one'\n{keys}");
        let lesson =
            content::check("test.toml", &source).unwrap_or_else(|report| panic!("{report}"));
        Self::at_home(size, Arc::new(TempDir::new().unwrap()), Some(Arc::new(lesson)))
    }

    /// Closes the app, and starts it again on the same data folder.
    pub fn restart(self) -> Self {
        let Self { harness, home, platform, clock, .. } = self;
        drop(harness);
        Self::on(WIDE, platform, clock, home, None)
    }

    /// The same, but to the page that a browser's history has.
    pub fn reload(self) -> Self {
        let trail = Trail::from_json(&self.tutor().trail().to_json()).unwrap();
        let mut app = self.restart();
        let ctx = app.harness.ctx.clone();
        app.tutor_mut().retrace(&ctx, trail);
        app.settle();
        app
    }

    pub fn follow(&mut self, address: &str) {
        let ctx = self.harness.ctx.clone();
        self.tutor_mut().follow_address(&ctx, address);
        self.settle();
    }

    /// Changes the language, as `--lang` would set it, and leaves all else as it is.
    pub fn speak(&mut self, language: Language) {
        language::start_in(&self.harness.ctx, Some(language));
        self.settle();
    }

    pub fn tutor(&self) -> &Tutor {
        self.harness.state().as_ref().unwrap()
    }

    pub fn tutor_mut(&mut self) -> &mut Tutor {
        self.harness.state_mut().as_mut().unwrap()
    }

    pub fn run(&self) -> &Run {
        self.tutor().run().expect("an exercise is in front")
    }

    /// Draws frames until every answer is in.
    pub fn settle(&mut self) {
        // A page that a result leads to is drawn two frames later, and may start work of its own.
        let mut idle_frames = 0;
        for _ in 0..100_000 {
            self.harness.step();
            if pool(&self.harness.ctx).is_idle() && !tap_guard::is_on(&self.harness.ctx) {
                idle_frames += 1;
            } else {
                idle_frames = 0;
                std::thread::sleep(std::time::Duration::from_millis(1));
            }
            match idle_frames {
                // A real window keeps its pixels, so a zoom leaves it fewer points.
                2 => _ = self.harness.set_size(self.window / self.harness.ctx.zoom_factor()),
                3 => return,
                _ => {}
            }
        }
        panic!("the app never stops being busy");
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.harness.root().children_recursive()
    }

    /// Everything that can be read on the screen, one widget to a line.
    pub fn text(&self) -> String {
        let words = |node: Node<'_>| {
            node.accesskit_node()
                .label()
                .or(node.value())
                .filter(|_| node.accesskit_node().role() != Role::TextRun)
        };
        self.nodes().filter_map(words).collect::<Vec<_>>().join("\n")
    }

    /// Every text that is painted, with the area that it is cut to.
    pub fn drawn_texts(&self) -> Vec<(Rect, &TextShape)> {
        let shapes = self.harness.output().shapes.iter();
        let mut shapes: Vec<_> = shapes.map(|it| (it.clip_rect, &it.shape)).collect();
        let mut texts = Vec::new();
        while let Some((clip, shape)) = shapes.pop() {
            match shape {
                Shape::Text(text) => texts.push((clip, text)),
                Shape::Vec(inner) => shapes.extend(inner.iter().map(|shape| (clip, shape))),
                _ => {}
            }
        }
        texts
    }

    /// Whether these words are painted, and not only there for a screen reader.
    pub fn draws(&self, words: &str) -> bool {
        self.drawn_texts().iter().any(|(_, text)| text.galley.text().contains(words))
    }

    #[track_caller]
    pub fn sees(&self, words: &str) {
        assert!(self.text().contains(words), "expected to see {words:?} in:\n{}", self.text());
    }

    #[track_caller]
    pub fn does_not_see(&self, words: &str) {
        assert!(!self.text().contains(words), "expected not to see {words:?} in:\n{}", self.text());
    }

    /// The first button with exactly this label or, failing that, with one that starts with it.
    #[track_caller]
    fn control(&self, label: &str) -> Node<'_> {
        let is_control = |node: &Node<'_>| {
            matches!(node.accesskit_node().role(), Role::Button | Role::CheckBox | Role::GridCell)
        };
        let starts =
            |node: &Node<'_>| node.accesskit_node().label().is_some_and(|it| it.starts_with(label));
        let found: Vec<_> = self.nodes().filter(|node| is_control(node) && starts(node)).collect();
        let exact =
            found.iter().find(|node| node.accesskit_node().label().as_deref() == Some(label));
        *exact
            .or(found.first())
            .unwrap_or_else(|| panic!("no button {label:?} in:\n{}", self.text()))
    }

    /// Scrolls to a button, and gives its place.
    #[track_caller]
    pub fn reach(&mut self, label: &str) -> Rect {
        self.control(label).scroll_to_me();
        self.harness.run_steps(5);
        self.control(label).rect()
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let is_tab = Tab::ALL.iter().any(|tab| tab.title() == label);
        if is_tab && self.harness.query_by_role_and_label(Role::Button, label).is_none() {
            self.press("More");
        }
        let position = self.reach(label).center();
        self.click_at(position);
    }

    pub fn click_at(&mut self, position: Pos2) {
        self.harness.event(Event::PointerMoved(position));
        self.button(position, PointerButton::Primary, true);
        self.button(position, PointerButton::Primary, false);
        self.settle();
    }

    fn button(&self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.harness.event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn drag_between(&mut self, from: Pos2, to: Pos2, button: PointerButton) {
        self.harness.event(Event::PointerMoved(from));
        self.button(from, button, true);
        self.harness.event(Event::PointerMoved(from.lerp(to, 0.5)));
        self.harness.event(Event::PointerMoved(to));
        self.button(to, button, false);
        self.settle();
    }

    pub fn place_of(&self, square: Square) -> Rect {
        self.control(&format!("{square}, ")).rect()
    }

    pub fn click(&mut self, square: Square) {
        self.click_at(self.place_of(square).center());
    }

    pub fn drag(&mut self, from: Square, to: Square) {
        self.drag_between(
            self.place_of(from).center(),
            self.place_of(to).center(),
            PointerButton::Primary,
        );
    }

    pub fn key(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }

    /// Walks the board's cursor to `target` with the arrow keys, and presses Enter.
    pub fn key_to(&mut self, target: Square) {
        self.harness.get_by_role(Role::Grid).focus();
        self.harness.run_steps(2);
        for _ in 0..15 {
            let label = self.harness.get_by_role(Role::Grid).accesskit_node().label().unwrap();
            let way = self.place_of(target).center()
                - self.place_of(square(&label["Chessboard. ".len()..][..2])).center();
            let key = match (way.x.round() as i32, way.y.round() as i32) {
                (0, 0) => return self.key(Key::Enter),
                (1.., _) => Key::ArrowRight,
                (..=-1, _) => Key::ArrowLeft,
                (_, 1..) => Key::ArrowDown,
                _ => Key::ArrowUp,
            };
            self.harness.key_press(key);
            self.harness.step();
        }
        panic!("the cursor never reached {target}");
    }

    /// Types, wherever the keys go.
    pub fn write_on(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.harness.run_steps(2);
    }

    /// The same, and then Enter.
    pub fn enter(&mut self, text: &str) {
        self.write_on(text);
        self.key(Key::Enter);
    }

    /// Replaces the text of the box with this label, and presses Enter.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(Role::TextInput, label).focus();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.enter(text);
    }

    /// Replaces the text of the box with this label, which may have several lines.
    pub fn write(&mut self, label: &str, text: &str) {
        // A heading above the box may say the same.
        self.harness.get_all_by_label(label).last().unwrap().focus();
        self.harness.run_steps(2);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.paste(text);
    }

    /// Presses a button, and gives what it put on the clipboard.
    #[track_caller]
    pub fn copy_with(&mut self, label: &str) -> String {
        self.reach(label);
        self.control(label).click_accesskit();
        self.harness.step();
        match &self.harness.output().platform_output.commands[..] {
            [egui::OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("{label} did not copy: {other:?}"),
        }
    }

    pub fn paste(&mut self, text: &str) {
        self.harness.event(Event::Paste(text.to_owned()));
        self.settle();
    }

    pub fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        let path = self.home.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        self.drop_all([path]);
    }

    pub fn drop_all(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            self.harness.input_mut().dropped_files.push(Arc::new(FakeDroppedFile(path)));
        }
        self.settle();
    }
}
