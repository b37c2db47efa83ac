//! The thin eframe shell round the tutor in a browser. Its other half is in `assets/web`.

mod accessibility;
mod audio;
#[cfg(teacher)]
mod database;
mod history;
mod host;
mod platform;

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use egui::{
    Context, DroppedFileHandle, Event, FullOutput, OutputCommand, PointerButton, RawInput,
    TouchPhase, ViewportCommand,
};
use wasm_bindgen::prelude::{Closure, JsValue, wasm_bindgen};
use wasm_bindgen_futures::spawn_local;

use self::accessibility::Mirror;
use self::history::History;
use self::platform::keep_upload;
use super::learner::ActiveLearner;
use super::tutor::Tutor;
use super::widgets::tap_guard;
use super::{request, theme};
use crate::explain::Language;

thread_local! {
    static RUNNER: eframe::WebRunner = runner();
    /// Whoever was at work on a canvas that has been lost.
    static LAST_LEARNER: RefCell<Option<ActiveLearner>> = RefCell::default();
}

fn runner() -> eframe::WebRunner {
    let runner = eframe::WebRunner::new();
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        host::crashed(&info.to_string());
        usual_hook(info);
    }));
    runner
}

/// Called by the page, and again with a new canvas if the graphics context of the last is lost.
/// `has_class` says whether the page came from a class server.
#[wasm_bindgen]
pub async fn start(canvas: web_sys::HtmlCanvasElement, has_class: bool) -> Result<(), JsValue> {
    let create: eframe::AppCreator<'_> =
        Box::new(move |context| Ok(Box::new(BrowserApp::new(&context.egui_ctx, has_class))));
    RUNNER.with(Clone::clone).start(canvas, eframe::WebOptions::default(), create).await
}

/// Called by a worker.
#[wasm_bindgen]
pub fn answer(request: &[u8]) -> Option<Vec<u8>> {
    request::answer(request)
}

/// Lets the user pick a file, or `many`, and gives the paths at which the store can then read them.
pub(super) async fn upload(many: bool) -> Vec<PathBuf> {
    let keep = |file: host::Upload| keep_upload(file.name().as_ref(), file.bytes());
    host::pick_files(many).await.into_iter().map(keep).collect()
}

/// Says whether the language could be had.
pub(super) async fn download(language: Language) -> bool {
    let pack = host::fetch_language(language.tag).await.as_string();
    pack.inspect(|pack| language.install(pack)).is_some()
}

/// Waits for as long as it takes.
#[cfg(small_fonts)]
pub(super) async fn download_font(name: &str) -> Vec<u8> {
    js_sys::Uint8Array::from(host::fetch_font(name).await).to_vec()
}

/// Lets the page round the tutor follow it, and keep the language for use offline.
pub(super) fn show_language(language: Language) {
    host::show_language(language.tag);
}

struct BrowserApp {
    /// None, only while the app is being dropped.
    tutor: Option<Tutor>,
    history: History,
    mirror: Mirror,
    /// What the browser has handed over since the last frame.
    arrived: Rc<RefCell<BrowserInput>>,
}

#[derive(Default)]
struct BrowserInput {
    files: Vec<DroppedFileHandle>,
    events: Vec<Event>,
}

impl BrowserApp {
    fn new(ctx: &Context, has_class: bool) -> Self {
        let platform = platform::of_this_page(has_class);
        let learner = LAST_LEARNER.take().unwrap_or_else(|| ActiveLearner::new(&platform));
        theme::install(ctx);
        // A page cannot find out whether a screen reader is listening.
        ctx.enable_accesskit();
        let arrived = Rc::<RefCell<BrowserInput>>::default();
        let (input, waker) = (Rc::clone(&arrived), ctx.clone());
        let on_activation = Closure::<dyn Fn(String, bool)>::new(move |id: String, is_a_box| {
            input.borrow_mut().events.extend(accessibility::activation(&id, is_a_box));
            waker.request_repaint();
        });
        host::on_activation(on_activation.into_js_value());
        let tutor = Some(Tutor::new(ctx, platform, learner, None));
        Self { tutor, history: History::default(), mirror: Mirror::default(), arrived }
    }

    fn paste(&self, ctx: &Context) {
        let (arrived, ctx) = (Rc::clone(&self.arrived), ctx.clone());
        spawn_local(async move {
            let text = host::paste_text().await.as_string();
            arrived.borrow_mut().events.extend(text.map(Event::Paste));
            ctx.request_repaint();
        });
    }
}

impl Drop for BrowserApp {
    fn drop(&mut self) {
        LAST_LEARNER.set(self.tutor.take().map(Tutor::into_learner));
    }
}

impl eframe::App for BrowserApp {
    /// Dropped files are held back until they have been read, since the store cannot wait.
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let BrowserInput { files, events } = self.arrived.take();
        input.events.extend(events);
        input.events.extend(release_of_a_cancelled_touch(ctx, input));
        let dropped = std::mem::replace(&mut input.dropped_files, files);
        if !dropped.is_empty() {
            let (arrived, ctx) = (Rc::clone(&self.arrived), ctx.clone());
            spawn_local(async move {
                for file in &dropped {
                    if let Ok(bytes) = file.bytes_async().await {
                        keep_upload(file.path(), bytes);
                    }
                }
                arrived.borrow_mut().files.extend(dropped);
                ctx.request_repaint();
            });
        }
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if let Some(tutor) = &mut self.tutor {
            tutor.poll_network(ctx);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let Some(tutor) = &mut self.tutor else { return };
        self.history.handle(ui.ctx(), tutor);
        tutor.ui(ui);
        self.history.record(tutor.trail());
    }

    /// eframe gives up on the clipboard over plain HTTP, which is what a class server speaks.
    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        output.platform_output.commands.retain(|command| match command {
            OutputCommand::CopyText(text) => {
                host::copy_text(text);
                false
            }
            _ => true,
        });
        for viewport in output.viewport_output.values_mut() {
            let is_paste = |it: &mut ViewportCommand| *it == ViewportCommand::RequestPaste;
            viewport.commands.extract_if(.., is_paste).for_each(|_| self.paste(ctx));
        }
        if let Some(tree) = output.platform_output.accesskit_update.take() {
            let is_busy = tap_guard::is_on(ctx);
            self.mirror.show(tree, ctx.zoom_factor(), is_busy);
            if is_busy {
                ctx.request_repaint_after_secs(0.1);
            }
        }
    }
}

/// When the system takes a touch away, as for a notification, eframe leaves the pointer down. The
/// next tap would then end the drag, and move a piece.
fn release_of_a_cancelled_touch(ctx: &Context, input: &RawInput) -> Option<Event> {
    input.events.iter().find(|it| matches!(it, Event::Touch { phase: TouchPhase::Cancel, .. }))?;
    let (pos, modifiers) = ctx.input(|input| (input.pointer.press_origin(), input.modifiers));
    Some(Event::PointerButton {
        pos: pos?,
        button: PointerButton::Primary,
        pressed: false,
        modifiers,
    })
}
