//! The locale in which the window is drawn. Texts become words here, and nowhere before.

use egui::{Context, Id, Key, KeyboardShortcut, Modifiers, Response, Role, WidgetInfo};

use super::context::platform;
use super::learner::ActiveLearner;
use crate::explain::{Language, Locale, Text, id, say};
use crate::store::Settings;

/// Switches the pseudo-language on and off. No learner presses this by accident.
pub(super) const SWITCH: KeyboardShortcut =
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), Key::F9);

/// What is known of the languages in this window.
#[derive(Clone, Default)]
struct Languages {
    /// Asked for on the command line. It holds until the learner chooses.
    flagged: Option<Language>,
    is_pseudo: bool,
    /// In a browser: those on their way, and those that did not come.
    downloading: Vec<Language>,
    failed: Vec<Language>,
}

fn state<T>(ctx: &Context, access: impl FnOnce(&mut Languages) -> T) -> T {
    ctx.data_mut(|data| access(data.get_temp_mut_or_default(Id::NULL)))
}

/// Why a language cannot be used yet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unready {
    Downloading,
    Failed,
}

impl Unready {
    pub(super) fn text(self) -> Text {
        say!(if self == Self::Failed { id!("language-failed") } else { id!("language-loading") })
    }
}

pub(super) fn locale(ctx: &Context) -> Locale {
    ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

#[cfg(desktop)]
pub(super) fn start_in(ctx: &Context, language: Option<Language>) {
    state(ctx, |it| it.flagged = language);
}

/// Whoever makes the next profile on this device starts in it too.
pub(super) fn choose(ctx: &Context, learner: &mut ActiveLearner, language: Language) {
    state(ctx, |it| (it.flagged, it.is_pseudo, it.failed) = (None, false, Vec::new()));
    let tag = Some(language.tag.to_owned());
    learner.change_settings(Settings { language: tag.clone(), ..learner.settings().clone() });
    learner.change_device(|device| device.usual.language = tag);
    ctx.request_repaint();
}

/// The learner's choice, or else the first of the system's that the tutor has.
pub(super) fn wanted(ctx: &Context, settings: &Settings) -> Language {
    let platform = platform(ctx);
    let preferred =
        || settings.language.iter().chain(&platform.languages).find_map(|it| Language::find(it));
    state(ctx, |it| it.flagged).or_else(preferred).unwrap_or(Language::ENGLISH)
}

/// A browser starts to download a language that it lacks.
pub(super) fn load(ctx: &Context, language: Language) -> Result<Locale, Unready> {
    if let Some(locale) = language.locale() {
        return Ok(locale);
    } else if state(ctx, |it| it.failed.contains(&language)) {
        return Err(Unready::Failed);
    } else if !state(ctx, |it| it.downloading.contains(&language)) {
        state(ctx, |it| it.downloading.push(language));
        #[cfg(web)]
        download(ctx.clone(), language);
    }
    Err(Unready::Downloading)
}

#[cfg(web)]
fn download(ctx: Context, language: Language) {
    wasm_bindgen_futures::spawn_local(async move {
        let has_come = super::browser::download(language).await;
        state(&ctx, |it| {
            it.downloading.retain(|&other| other != language);
            it.failed.extend((!has_come).then_some(language));
        });
        ctx.request_repaint();
    });
}

/// Sets the locale of this frame. False, while the first one is on its way, and nothing should be said.
pub(super) fn follow_settings(ctx: &Context, settings: &Settings) -> bool {
    if ctx.input_mut(|input| input.consume_shortcut(&SWITCH)) {
        state(ctx, |it| it.is_pseudo = !it.is_pseudo);
    }
    let before: Option<Locale> = ctx.data(|data| data.get_temp(Id::NULL));
    let now = match load(ctx, wanted(ctx, settings)) {
        _ if state(ctx, |it| it.is_pseudo) => Locale::Pseudo,
        Ok(locale) => locale,
        Err(Unready::Downloading) if before.is_none() => return false,
        Err(_) => before.unwrap_or_default(),
    };
    if before != Some(now) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, now));
        #[cfg(web)]
        super::browser::show_language(now.language());
    }
    true
}

pub(super) fn words(ctx: &Context, text: impl Into<Text>) -> String {
    locale(ctx).render(&text.into())
}

/// Names a widget for a screen reader. The name is made only if one is listening, and egui's context
/// is locked meanwhile, so making it must not ask for [`words`].
pub(super) trait Describe {
    fn describe<T: Into<Text>>(&self, role: Role, name: impl Fn() -> T);
    fn describe_choice<T: Into<Text>>(&self, role: Role, is_chosen: bool, name: impl Fn() -> T);
}

impl Describe for Response {
    fn describe<T: Into<Text>>(&self, role: Role, name: impl Fn() -> T) {
        let locale = locale(&self.ctx);
        self.widget_info(|| WidgetInfo::labeled(role, true, locale.render(&name().into())));
    }

    fn describe_choice<T: Into<Text>>(&self, role: Role, is_chosen: bool, name: impl Fn() -> T) {
        let locale = locale(&self.ctx);
        let words = || locale.render(&name().into());
        self.widget_info(|| WidgetInfo::selected(role, true, is_chosen, words()));
    }
}
