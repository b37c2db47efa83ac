//! The Fluent catalogue in `assets/messages`, which holds every word the learner reads.

use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use crate::rules::{Color, File, MoveNumber, Rank, Role, Square, Wing};

static ENGLISH: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/messages/en");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent("en".parse().into_iter().collect());
    // Bidi isolation marks would show up as boxes in a terminal.
    bundle.set_use_isolating(false);
    for source in ENGLISH.files().filter_map(|file| file.contents_utf8()) {
        let resource = FluentResource::try_new(source.to_owned()).expect("the catalogue parses");
        bundle.add_resource(resource).expect("the catalogue defines each message once");
    }
    bundle
});

/// The message with this id and these facts filled in: `say!("square-is", square = to)`.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::explain::catalogue::facts!($($name = $value),*).say($id)
    };
}

/// Collects [`Facts`]: `facts!(square = to, piece = role)`.
macro_rules! facts {
    ($($name:ident = $value:expr),* $(,)?) => {
        $crate::explain::catalogue::Facts::default()$(.with(stringify!($name), $value))*
    };
}

pub(crate) use {facts, say};

/// The values that a message may mention.
#[derive(Default)]
pub(crate) struct Facts(FluentArgs<'static>);

impl Facts {
    pub(crate) fn with(mut self, name: &'static str, value: impl Fact) -> Self {
        self.0.set(name, value.into_value());
        self
    }

    /// The text of a message, or of its attribute if `id` is `message.attribute`.
    pub(crate) fn say(&self, id: &str) -> String {
        let (message, attribute) = id.split_once('.').map_or((id, None), |(a, b)| (a, Some(b)));
        let text = self.find(message, attribute);
        debug_assert!(text.is_some(), "the catalogue lacks `{id}`");
        text.unwrap_or_else(|| id.to_owned())
    }

    pub(super) fn find(&self, id: &str, attribute: Option<&str>) -> Option<String> {
        let message = BUNDLE.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = BUNDLE.format_pattern(pattern, Some(&self.0), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "`{id}` could not be filled in: {errors:?}");
        Some(text)
    }
}

/// Something that can stand in a message.
pub(crate) trait Fact {
    fn into_value(self) -> FluentValue<'static>;
}

macro_rules! fact {
    ($($type:ty),+ => |$it:ident| $value:expr) => {$(
        impl Fact for $type {
            fn into_value(self) -> FluentValue<'static> {
                let $it = self;
                $value.into()
            }
        }
    )+};
}

fact!(String, usize, u32, i32 => |it| it);
fact!(&str => |it| it.to_owned());
fact!(Square, File, Rank, MoveNumber, char => |it| it.to_string());
fact!(bool => |it| if it { "yes" } else { "no" });
fact!(Wing => |it| it.name());
fact!(Role => |it| word(it.name()));
fact!(Color => |it| word(it.name()));

fn word(id: &'static str) -> Cow<'static, str> {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    pattern.map_or(id.into(), |pattern| BUNDLE.format_pattern(pattern, None, &mut Vec::new()))
}
