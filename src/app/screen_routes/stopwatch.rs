//! Times the frames of each screen, with no window.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, TreeId};
use egui::{Context, Event, FullOutput, Key, Modifiers, Pos2, RawInput, Rect, vec2};

use super::{ClassOnTheWay, RouteStep, SMALL_FILES, screens};
use crate::app::context::pool;
use crate::app::learner::ActiveLearner;
use crate::app::theme;
use crate::app::tutor::Tutor;
use crate::app::widgets::tap_guard;

const FRAMES: usize = 100;
/// A screen has settled once it has asked for no frame for so long.
const QUIET: Duration = Duration::from_millis(200);
const PATIENCE: Duration = Duration::from_secs(300);

/// How long the frames of one screen took to lay out.
pub struct FrameTimes {
    /// From opening the data folder to the end of the tutor's very first frame.
    pub start: Duration,
    /// The slowest frame between the last step to the screen and its coming to rest.
    pub arrival: Duration,
    /// The frames after that, the fastest first.
    pub at_rest: Vec<Duration>,
}

/// The name of every screen.
pub fn screen_names() -> impl Iterator<Item = &'static str> {
    screens().map(|screen| screen.name)
}

/// Starts the tutor on the data folder `home`, goes to a screen, and times its frames.
pub(crate) fn time_frames(
    name: &str,
    home: &Path,
    files: &Path,
    start_class: impl FnOnce(&Path) -> ClassOnTheWay,
) -> FrameTimes {
    let screen = screens().find(|screen| screen.name == name).expect("there is such a screen");
    for (name, text) in SMALL_FILES {
        std::fs::write(files.join(name), text).expect("the folder can be written to");
    }
    let (platform, class) = screen.platform(home, start_class);
    let began = Instant::now();
    let (ctx, learner) = (Context::default(), ActiveLearner::new(&platform));
    theme::install(&ctx);
    let tutor = Tutor::new(&ctx, platform, learner, None);
    let mut stand = FrameTimer { ctx, tutor, began, nodes: Vec::new(), slowest: Duration::ZERO };
    stand.frame(RawInput::default());
    let start = began.elapsed();

    // The way is found by accessible names, which cost time that most learners do not spend.
    stand.ctx.enable_accesskit();
    for step in screen.route() {
        stand.take(step, files, class.as_ref());
    }
    stand.wait_for(screen.landmark, |_, name| name.contains(screen.landmark));
    let arrival = stand.slowest;
    stand.ctx.disable_accesskit();
    let mut at_rest: Vec<_> = (0..FRAMES).map(|_| stand.frame(RawInput::default()).0).collect();
    at_rest.sort();
    FrameTimes { start, arrival, at_rest }
}

struct FrameTimer {
    ctx: Context,
    tutor: Tutor,
    began: Instant,
    nodes: Vec<(NodeId, Node)>,
    slowest: Duration,
}

impl FrameTimer {
    /// Gives the time that the frame took, and whether it asked for another at once.
    fn frame(&mut self, input: RawInput) -> (Duration, bool) {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1180.0, 760.0))),
            time: Some(self.began.elapsed().as_secs_f64()),
            ..input
        };
        let began = Instant::now();
        let FullOutput { platform_output, viewport_output, mut textures_delta, .. } =
            self.ctx.run_ui(input, |ui| self.tutor.ui(ui));
        let time = began.elapsed();
        textures_delta.clear();
        self.slowest = self.slowest.max(time);
        self.nodes = platform_output.accesskit_update.map(|tree| tree.nodes).unwrap_or_default();
        (time, viewport_output.values().any(|viewport| viewport.repaint_delay.is_zero()))
    }

    /// Draws until the screen is at rest, with a widget that is wanted. Gives the best of those: the
    /// one called `name`, or else the first in reading order.
    fn wait_for(&mut self, name: &str, is_wanted: impl Fn(&Node, &str) -> bool) -> NodeId {
        let (began, mut stirred) = (Instant::now(), Instant::now());
        loop {
            let wants_a_frame = self.frame(RawInput::default()).1;
            if wants_a_frame || !pool(&self.ctx).is_idle() || tap_guard::is_on(&self.ctx) {
                stirred = Instant::now();
            }
            let wanted = self.nodes.iter().filter(|(_, node)| is_wanted(node, name_of(node)));
            let place = |node: &Node| node.bounds().map(|at| (at.y0 as i64, at.x0 as i64));
            let best = wanted.min_by_key(|(_, node)| (name_of(node) != name, place(node)));
            if let Some(&(id, _)) = best.filter(|_| stirred.elapsed() > QUIET) {
                return id;
            }
            assert!(began.elapsed() < PATIENCE, "{name:?} never appeared");
            std::thread::sleep(QUIET / 10);
        }
    }

    fn take(&mut self, step: RouteStep, files: &Path, class: Option<&ClassOnTheWay>) {
        let target_node = self.wait_for(
            if let RouteStep::Press(name) = step { name } else { "" },
            |node, name| {
                let can_be_pressed = node.supports_action(Action::Click);
                match step {
                    RouteStep::Press(start) => can_be_pressed && name.starts_with(start),
                    RouteStep::Cell => can_be_pressed && node.role() == Role::GridCell,
                    RouteStep::Type(_) => node.role() == Role::TextInput,
                    RouteStep::Open(_) | RouteStep::FollowJoinLink | RouteStep::FollowCard => true,
                }
            },
        );
        self.slowest = Duration::ZERO;
        let class = || class.expect("the route starts on the page of a class");
        let mut input = RawInput::default();
        match step {
            RouteStep::Press(_) | RouteStep::Cell => {
                let (action, target_tree) = (Action::Click, TreeId::ROOT);
                let request = ActionRequest { action, target_tree, target_node, data: None };
                input.events.push(Event::AccessKitActionRequest(request));
            }
            RouteStep::Type(text) => {
                self.frame(RawInput {
                    events: vec![Event::Text(text.into())],
                    ..RawInput::default()
                });
                input.events.extend(keystroke(Key::Enter, Modifiers::NONE));
            }
            RouteStep::FollowJoinLink => self.tutor.follow_address(&self.ctx, &class().join),
            RouteStep::FollowCard => self.tutor.follow_address(&self.ctx, &class().card),
            RouteStep::Open(name) => {
                input.dropped_files.push(Arc::new(FakeDroppedFile(files.join(name))))
            }
        }
        self.frame(input);
    }
}

fn name_of(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

/// A key going down and up.
pub(in crate::app) fn keystroke(key: Key, modifiers: Modifiers) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    })
}

/// A file that is dropped on the window.
#[derive(Debug)]
pub(in crate::app) struct FakeDroppedFile(pub PathBuf);

impl egui::DroppedFile for FakeDroppedFile {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}
