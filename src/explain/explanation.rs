//! An explanation as data, for the window and the terminal to lay out.

use super::catalogue::Facts;
use super::phrase::{paragraph, sentence};
use super::{Mark, Meaning, Topic, say};
use crate::rules::Move;
use crate::rules::named::named_enum;

named_enum! {
    /// How long a move stays forbidden.
    pub enum Lasting {
        /// It may become possible later.
        ForNow = "for-now",
        /// It will never be possible in this game.
        ForGood = "for-good",
    }
}

impl Lasting {
    /// "For now" or "For good".
    pub(crate) fn label(self) -> String {
        say!(self.name())
    }
}

/// One item of a longer explanation, such as what covers one flight square.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Point {
    /// One sentence.
    pub text: String,
    /// What to draw while it is read.
    pub marks: Vec<Mark>,
}

impl Point {
    pub(crate) fn new(text: String, marks: impl IntoIterator<Item = Mark>) -> Self {
        Self { text: sentence(text), marks: marks.into_iter().collect() }
    }
}

/// What to tell the learner, and what to draw. Text that does not apply is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The verdict in a few words.
    pub headline: String,
    /// The cause, naming the culprit and its square.
    pub detail: String,
    /// The cause piece by piece, where one sentence cannot hold it.
    pub points: Vec<Point>,
    /// What to do instead.
    pub help: String,
    /// The legal moves that the help offers.
    pub suggestions: Vec<Move>,
    /// Whether the move is barred for now or for good.
    pub lasting: Option<Lasting>,
    /// What to draw on the board.
    pub marks: Vec<Mark>,
    pub(crate) topic: Option<Topic>,
    /// The FIDE article and the lesson id, where they are more exact than the topic's.
    pub(crate) source: Option<(&'static str, &'static str)>,
}

impl Explanation {
    /// The number of the article in the FIDE Laws of Chess (2023).
    pub fn article(&self) -> Option<&'static str> {
        self.source.map_or_else(|| self.topic?.article(), |(article, _)| Some(article))
    }

    /// The id of the built-in lesson that teaches the rule.
    pub fn lesson(&self) -> Option<&'static str> {
        self.source.map(|(_, lesson)| lesson).or(self.topic.map(Topic::lesson))
    }

    /// All the words as one paragraph.
    pub fn text(&self) -> String {
        let points = self.points.iter().map(|point| point.text.as_str());
        paragraph(
            [self.headline.as_str(), &self.detail]
                .into_iter()
                .chain(points)
                .chain([self.help.as_str()]),
        )
    }

    /// The catalogue's message `id` as the headline, with its `.detail` and `.help`.
    pub(crate) fn of(id: &str, facts: &Facts) -> Self {
        let attribute = |name| sentence(facts.find(id, Some(name)).unwrap_or_default());
        Self {
            headline: sentence(facts.say(id)),
            detail: attribute("detail"),
            help: attribute("help"),
            ..Self::default()
        }
    }

    /// The message `id`, which mentions nothing.
    pub(crate) fn plain(id: &str) -> Self {
        Self::of(id, &Facts::default())
    }

    /// The message `id` as the headline of a detail that was worded elsewhere.
    pub(crate) fn saying(id: &str, detail: String) -> Self {
        Self { detail, ..Self::plain(id) }
    }

    pub(crate) fn about(self, topic: impl Into<Topic>) -> Self {
        Self { topic: Some(topic.into()), ..self }
    }

    pub(crate) fn marked(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// Leaves it to the learner to find a move.
    pub(crate) fn without_help(mut self) -> Self {
        self.marks.retain(|mark| mark.meaning != Meaning::Hint);
        Self { help: String::new(), suggestions: Vec::new(), ..self }
    }

    /// For a board that is no longer the one explained.
    pub(crate) fn without_marks(mut self) -> Self {
        self.points.iter_mut().for_each(|point| point.marks.clear());
        Self { marks: Vec::new(), ..self }
    }

    pub(crate) fn is_about_a_note(&self) -> bool {
        matches!(self.topic, Some(Topic::Note(_)))
    }

    /// Puts the message `id` on top; the old headline now opens the detail.
    pub(crate) fn under(self, id: &str) -> Self {
        Self {
            headline: say!(id),
            detail: paragraph([self.headline.as_str(), &self.detail]),
            ..self
        }
    }
}
