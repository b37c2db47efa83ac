//! The teacher's classes, and the one that is open. What is done to them runs in order, off the drawing thread.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use super::watch::{PAUSE, Watched};
use crate::app::context::platform;
use crate::app::job::Job;
use crate::app::theme::TextScale;
use crate::app::widgets::{notice, pasted_text, take_dropped, text};
use crate::classroom::class::{Roster, Term};
use crate::explain::{Text, Tone, say};
use crate::link::TeachRoute;
use crate::store::{ClassFolder, ClassLibrary, ClassListing, Intake, IntakeSource};

/// What came of a command.
#[derive(Default)]
pub(super) struct Done {
    /// The class that is open from now on, if that changes.
    pub opened: Option<Option<Arc<ClassFolder>>>,
    pub news: Text,
    pub then: Option<TeachRoute>,
}

impl Done {
    pub(super) fn opening(folder: Arc<ClassFolder>) -> Self {
        Self { opened: Some(Some(folder)), ..Self::default() }
    }
}

/// It is given the path of the class that is open by then.
type ClassCommand = Box<dyn FnOnce(&ClassLibrary, Option<PathBuf>) -> Result<Done, Text> + Send>;

/// Tells a form whether its own command has succeeded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CommandId(usize);

pub(super) struct Classes {
    library: Arc<ClassLibrary>,
    /// None, until the Teach tab has been opened.
    listings: Option<Vec<ClassListing>>,
    folder: Option<Arc<ClassFolder>>,
    term: Watched<Term>,
    waiting: VecDeque<ClassCommand>,
    running: Job<(Result<Done, Text>, Vec<ClassListing>)>,
    issued: usize,
    ended: usize,
    last_success: Option<CommandId>,
    news: Option<Result<Text, Text>>,
    is_news_unseen: bool,
    then: Option<TeachRoute>,
}

impl Classes {
    pub(super) fn new(ctx: &Context) -> Self {
        let library = Arc::new(ClassLibrary::new(&platform(ctx)));
        let (
            listings,
            folder,
            term,
            waiting,
            running,
            issued,
            ended,
            last_success,
            news,
            is_news_unseen,
            then,
        ) = Default::default();
        Self {
            library,
            listings,
            folder,
            term,
            waiting,
            running,
            issued,
            ended,
            last_success,
            news,
            is_news_unseen,
            then,
        }
    }

    pub(super) fn listings(&self) -> &[ClassListing] {
        self.listings.as_deref().unwrap_or_default()
    }

    pub(super) fn folder(&self) -> Option<&Arc<ClassFolder>> {
        self.folder.as_ref()
    }

    /// Whether it is in the data folder, and not a folder of the teacher's.
    pub(super) fn is_own(&self, folder: &ClassFolder) -> bool {
        self.library.is_own(folder.path())
    }

    pub(super) fn term(&mut self, ctx: &Context) -> Option<Arc<Term>> {
        self.term.get(ctx, self.folder.as_ref()?, |folder| Some(folder.term()))
    }

    pub(super) fn is_working(&self) -> bool {
        self.issued > self.ended
    }

    /// Opens the usual class at first, and later picks up what other windows have done.
    pub(super) fn wake(&mut self, ctx: &Context) {
        let has_focus = ctx.input(|input| input.events.contains(&egui::Event::WindowFocused(true)));
        if self.issued == 0 || has_focus && !self.is_working() {
            let news = self.news.take();
            self.run(ctx, |library, path| {
                let opened =
                    path.or_else(|| library.usual()).map(|path| library.open(&path)).transpose()?;
                Ok(Done { opened: Some(opened), ..Done::default() })
            });
            self.news = news;
        }
    }

    pub(super) fn run(
        &mut self,
        ctx: &Context,
        command: impl FnOnce(&ClassLibrary, Option<PathBuf>) -> Result<Done, Text> + Send + 'static,
    ) -> CommandId {
        self.news = None;
        self.waiting.push_back(Box::new(command));
        self.issued += 1;
        self.poll(ctx);
        CommandId(self.issued)
    }

    /// Changes the open class. A teacher who has none is given one.
    pub(super) fn change(
        &mut self,
        ctx: &Context,
        change: impl FnOnce(&ClassFolder) -> Result<Text, Text> + Send + 'static,
    ) -> CommandId {
        self.run(ctx, |library, path| {
            let folder = library.open_or_any(path.as_deref())?;
            Ok(Done { news: change(&folder)?, ..Done::opening(folder) })
        })
    }

    pub(super) fn change_roster(
        &mut self,
        ctx: &Context,
        news: Text,
        change: impl FnOnce(&mut Roster) -> Result<(), Text> + Send + 'static,
    ) -> CommandId {
        self.change(ctx, |folder| folder.change_roster(change).map(|()| news))
    }

    pub(super) fn select(&mut self, ctx: &Context, path: PathBuf, then: Option<TeachRoute>) {
        self.run(ctx, move |library, _| Ok(Done { then, ..Done::opening(library.open(&path)?) }));
    }

    /// Work for a single assignment leads on to its report.
    pub(super) fn take_in(&mut self, ctx: &Context, source: IntakeSource) -> CommandId {
        self.run(ctx, |library, path| {
            let Intake { folder, assignment, news } = library.take_in(source, path.as_deref())?;
            Ok(Done {
                news,
                then: Some(assignment.map_or(TeachRoute::Class, TeachRoute::Report)),
                ..Done::opening(folder)
            })
        })
    }

    /// Whatever was dropped, or pasted outside a text box.
    pub(super) fn take_brought_in(&mut self, ui: &Ui) {
        let paths = Some(take_dropped(ui.ctx())).filter(|paths| !paths.is_empty());
        if let Some(source) =
            paths.map(IntakeSource::Files).or_else(|| pasted_text(ui).map(IntakeSource::Pasted))
        {
            self.take_in(ui.ctx(), source);
        }
    }

    pub(super) fn has_succeeded(&self, command: Option<CommandId>) -> bool {
        command.is_some() && command == self.last_success
    }

    /// Where the last command leads.
    pub(super) fn take_route(&mut self) -> Option<TeachRoute> {
        self.then.take()
    }

    /// Call this in every frame.
    pub(super) fn poll(&mut self, ctx: &Context) {
        if let Some((result, listings)) = self.running.finished() {
            (self.ended, self.listings) = (self.ended + 1, Some(listings));
            match result {
                Ok(done) => self.take(ctx, done),
                Err(why) => (self.news, self.is_news_unseen) = (Some(Err(why)), true),
            }
            ctx.request_repaint();
        }
        if let Some(command) = self.waiting.pop_front_if(|_| !self.running.is_running()) {
            let (library, path) = (Arc::clone(&self.library), self.open_path());
            self.running.start(ctx, move || {
                let result = command(&library, path);
                if let Ok(Done { opened: Some(Some(folder)), .. }) = &result {
                    library.make_usual(folder.path());
                }
                (result, library.listings())
            });
        }
    }

    fn open_path(&self) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.path().to_owned())
    }

    fn take(&mut self, ctx: &Context, Done { opened, news, then }: Done) {
        if let Some(opened) = opened {
            if let (Some(folder), waker) = (&opened, ctx.clone()) {
                folder.on_change(move || waker.request_repaint_after(PAUSE / 2));
            }
            self.folder = opened;
        }
        if !news.is_empty() {
            (self.news, self.is_news_unseen) = (Some(Ok(news)), true);
        }
        (self.last_success, self.then) = (Some(CommandId(self.ended)), then.or(self.then.take()));
    }

    pub(super) fn forget_news(&mut self) {
        self.news = None;
    }

    /// How the last command went. It is scrolled into view, once.
    pub(super) fn news_ui(&mut self, ui: &mut Ui) {
        // The scope keeps the ids of what follows, and so the focus, whether or not there is news.
        let shown = ui.scope(|ui| match &self.news {
            Some(Err(why)) => {
                _ = notice(ui, Tone::Refused, say!("profile-failed"), |ui| {
                    _ = text::plain(ui, why, TextScale::Body)
                })
            }
            Some(Ok(news)) => {
                _ = notice(ui, Tone::Info, say!("class-done"), |ui| {
                    _ = text::plain(ui, news, TextScale::Body)
                })
            }
            None => {}
        });
        if std::mem::take(&mut self.is_news_unseen) {
            shown.response.scroll_to_me(None);
        }
    }
}

/// What the teacher did just before closing the window is saved too.
#[cfg(desktop)]
impl Drop for Classes {
    fn drop(&mut self) {
        let opened = self.running.join().and_then(|(result, _)| result.ok()?.opened);
        self.folder = opened.unwrap_or(self.folder.take());
        for command in std::mem::take(&mut self.waiting) {
            let _ = command(&self.library, self.open_path());
        }
    }
}
