//! The Fluent messages of one language.

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::MessageId;
use crate::packed::{TextFiles, built_in_files};

static ENGLISH_FILES: LazyLock<TextFiles> = LazyLock::new(|| built_in_files!("messages"));

/// The name and the text of each file of English messages.
pub(crate) fn english_files() -> impl Iterator<Item = (&'static str, &'static str)> {
    ENGLISH_FILES.iter().map(|(name, text)| (name.as_str(), text.as_str()))
}

pub(super) struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// By the index of the id.
    messages: Vec<OnceLock<Option<Message>>>,
}

#[derive(Clone)]
pub(super) struct Message {
    pattern: &'static Pattern<&'static str>,
    /// What it mentions. A headline shares its facts with the detail, and needs few.
    pub placeholders: Vec<Placeholder<'static>>,
}

/// `$piece-your-cap`: a fact, the grammatical form that is wanted of it, and whether with a capital.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placeholder<'a> {
    pub written: &'a str,
    pub fact: &'a str,
    pub form: &'a str,
    pub is_capital: bool,
}

impl<'a> Placeholder<'a> {
    pub(crate) fn new(written: &'a str) -> Self {
        let plain = written.strip_suffix("-cap");
        let name = plain.unwrap_or(written);
        let (fact, form) = name.split_once('-').unwrap_or((name, ""));
        Self { written, fact, form, is_capital: plain.is_some() }
    }
}

impl Catalogue {
    /// A message that is faulty or repeated is left out, and `check` says why.
    pub(super) fn new<'a>(
        tag: &str,
        sources: impl Iterator<Item = &'a str>,
        transform: Option<fn(&str) -> Cow<'_, str>>,
    ) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // Bidi isolation marks would show up as boxes in a terminal.
        bundle.set_use_isolating(false);
        bundle.set_transform(transform);
        for source in sources {
            let resource = FluentResource::try_new(source.to_owned());
            let _ = bundle.add_resource(resource.unwrap_or_else(|(rest, _)| rest));
        }
        Self { bundle, messages: MessageId::all().map(|_| OnceLock::new()).collect() }
    }

    /// A word has an attribute for each of its forms, and anything else is its own `form`.
    pub(super) fn message(
        &'static self,
        id: MessageId,
        form: &str,
    ) -> Option<Cow<'static, Message>> {
        if !form.is_empty()
            && let Some(pattern) = self.pattern(id.name(), Some(form))
        {
            return Some(Cow::Owned(self.with_placeholders(pattern)));
        }
        let found = self.messages[id.index()].get_or_init(|| {
            let mut names = id.name().split('.');
            Some(self.with_placeholders(self.pattern(names.next()?, names.next())?))
        });
        found.as_ref().map(Cow::Borrowed)
    }

    /// None, if the message asks for something that `arguments` lack.
    pub(super) fn fill_in(
        &'static self,
        message: &Message,
        arguments: &FluentArgs<'_>,
    ) -> Option<Cow<'static, str>> {
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(message.pattern, Some(arguments), &mut errors);
        errors.is_empty().then_some(words)
    }

    fn pattern(&self, name: &str, attribute: Option<&str>) -> Option<&Pattern<&str>> {
        let message = self.bundle.get_message(name)?;
        match attribute {
            Some(attribute) => Some(message.get_attribute(attribute)?.value()),
            None => message.value(),
        }
    }

    fn with_placeholders(&'static self, pattern: &'static Pattern<&'static str>) -> Message {
        let (mut placeholders, mut patterns, mut read) = (Vec::new(), vec![pattern], 0);
        while let Some(&next) = patterns.get(read) {
            read += 1;
            for (inline, _) in expressions(next) {
                match inline {
                    InlineExpression::VariableReference { id } => {
                        let placeholder = Placeholder::new(id.name);
                        placeholders
                            .extend((!placeholders.contains(&placeholder)).then_some(placeholder));
                    }
                    InlineExpression::MessageReference { id, attribute } => {
                        let other = self.pattern(id.name, attribute.as_ref().map(|it| it.name));
                        patterns.extend(other.filter(|it| !patterns.contains(it)));
                    }
                    _ => {}
                }
            }
        }
        Message { pattern, placeholders }
    }
}

/// Every expression in `pattern` and its variants, with whether it only chooses among them.
pub(crate) fn expressions<'p, 's>(
    pattern: &'p Pattern<&'s str>,
) -> Vec<(&'p InlineExpression<&'s str>, bool)> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { .. } => {}
            PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                found.push((inline, false));
            }
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                found.push((selector, true));
                found.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
            }
        }
    }
    found
}
