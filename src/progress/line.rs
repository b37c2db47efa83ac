//! An action as one line of JSON.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::games::line::GameKeys;
use super::{
    Action, Answer, AssignedRef, DeckPosition, Event, ItemKey, Mode, Place, PuzzleRef,
    SessionStart, Stamp, StepRef, StoredPuzzle, Time, WorkId,
};
use crate::exercise::{Id, StoredInput, Verdict, read_attempt};
use crate::rules::Reason;
use crate::search::Rating;

/// An action together with its text. Only the text is ever copied, so whatever a later release
/// wrote there survives export and import.
#[derive(Clone, Debug)]
pub(crate) struct LogLine {
    pub(crate) stamp: Stamp,
    /// `None` for a place or an event from a later release.
    pub(crate) action: Option<Action>,
    pub(crate) text: Box<str>,
}

impl LogLine {
    pub(crate) fn new(action: Action) -> Self {
        let text = serde_json::to_string(&LineKeys::of(&action))
            .expect("strings and numbers can always be written as JSON");
        Self { stamp: action.stamp, action: Some(action), text: text.into() }
    }

    /// Gives `None` if the line is damaged. It shares the names in its place with the line `before`
    /// if they are the same, which saves much of the cost of opening a long log.
    pub(super) fn parse(text: &str, before: Option<&Self>) -> Option<Self> {
        if let Ok(keys) = serde_json::from_str::<LineKeys>(text)
            && let Some(action) = keys.action(before.and_then(Self::step))
        {
            return Some(Self { stamp: action.stamp, action: Some(action), text: text.into() });
        }
        let Envelope { id, at, place, event } = serde_json::from_str(text).ok()?;
        // A later release may have other kinds of game, and more to say about one.
        let is_new =
            place == PlaceKind::Unknown || matches!(event, EventKind::Unknown | EventKind::Game);
        is_new.then_some(Self {
            stamp: Stamp { at, id: id.parse().ok()? },
            action: None,
            text: text.into(),
        })
    }

    fn step(&self) -> Option<&StepRef> {
        if let Place::Step(step) = &self.action.as_ref()?.place { Some(step) } else { None }
    }
}

/// The keys that every line has, whichever release wrote it.
#[derive(Deserialize)]
struct Envelope {
    id: String,
    at: Time,
    place: PlaceKind,
    event: EventKind,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum PlaceKind {
    Lesson,
    Puzzle,
    Assignment,
    Rule,
    ComputerGame,
    TwoPlayerGame,
    Game,
    GameReview,
    #[default]
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum EventKind {
    Began,
    Finished,
    Left,
    Opened,
    Posed,
    Restarted,
    Hinted,
    Shown,
    Answered,
    Refused,
    Missed,
    Solved,
    Failed,
    Game,
    #[default]
    #[serde(other)]
    Unknown,
}

/// Every key that this release knows. It is flat because serde's tagged enums buffer each line
/// before they read it, and opening a profile is mostly this.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
struct LineKeys<'a> {
    #[serde(borrow)]
    id: BorrowedText<'a>,
    at: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<Time>,
    place: PlaceKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    assignment: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pupil: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<ItemKey>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mode: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<BorrowedText<'a>>,
    event: EventKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    change: Option<Box<GameKeys>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answer: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    did: Option<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reply: Option<BorrowedText<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rules: Vec<BorrowedText<'a>>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    over_par: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    explored: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    repeat: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    draw: Option<(u32, Rating)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<Rating>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    themes: Vec<BorrowedText<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    written: Option<BorrowedText<'a>>,
}

/// A string that borrows from the line unless it has escapes, even inside an `Option`.
#[derive(Default, Serialize, Deserialize)]
struct BorrowedText<'a>(#[serde(borrow)] Cow<'a, str>);

fn text<'a>(text: impl Into<Cow<'a, str>>) -> Option<BorrowedText<'a>> {
    Some(BorrowedText(text.into()))
}

fn required<'a, T: From<&'a str>>(key: &'a Option<BorrowedText>) -> Option<T> {
    key.as_ref().map(|text| T::from(&text.0))
}

fn names(rules: &[Reason]) -> Vec<BorrowedText<'static>> {
    rules.iter().map(|rule| BorrowedText(rule.name().into())).collect()
}

impl<'a> LineKeys<'a> {
    fn of(Action { stamp, clock, place, event }: &'a Action) -> Self {
        let keys = Self {
            id: BorrowedText(stamp.id.to_string().into()),
            at: stamp.at.0,
            clock: (*clock != stamp.at).then_some(*clock),
            ..Self::default()
        };
        keys.with_place(place).with_event(event)
    }

    fn with_place(self, place: &'a Place) -> Self {
        let in_step = |step: Option<&'a StepRef>, keys: Self| Self {
            lesson: step.and_then(|it| text(it.lesson.as_str())),
            step: step.and_then(|it| text(it.step.as_str())),
            ..keys
        };
        match place {
            Place::Step(step) => in_step(Some(step), Self { place: PlaceKind::Lesson, ..self }),
            Place::Puzzle(at) => Self {
                place: PlaceKind::Puzzle,
                mode: text(at.mode.name()),
                round: text(at.round.as_str()),
                puzzle: text(at.puzzle.as_str()),
                ..self
            },
            Place::Assigned(at) => Self {
                place: PlaceKind::Assignment,
                assignment: text(at.work.assignment.to_string()),
                pupil: text(at.work.pupil.to_string()),
                item: Some(at.item),
                ..in_step(at.step.as_ref(), self)
            },
            Place::Rule(id) => Self { place: PlaceKind::Rule, step: text(id.as_str()), ..self },
            Place::ComputerGame => Self { place: PlaceKind::ComputerGame, ..self },
            Place::TwoPlayerGame => Self { place: PlaceKind::TwoPlayerGame, ..self },
            Place::Game(id) => Self { place: PlaceKind::Game, game: text(id.to_string()), ..self },
            Place::GameReview(page) => {
                in_step(Some(page), Self { place: PlaceKind::GameReview, ..self })
            }
        }
    }

    fn with_event(self, event: &'a Event) -> Self {
        match event {
            Event::Began(start) => Self {
                event: EventKind::Began,
                repeat: start.is_repeat,
                rules: names(&start.rules),
                ..self
            },
            Event::Failed => Self { event: EventKind::Failed, ..self },
            Event::Finished => Self { event: EventKind::Finished, ..self },
            Event::Left => Self { event: EventKind::Left, ..self },
            Event::Opened { from } => Self {
                event: EventKind::Opened,
                from: from.and_then(|it| text(it.to_string())),
                ..self
            },
            Event::Posed(posed, draw) => Self {
                event: EventKind::Posed,
                draw: draw.map(|it| (it.number, it.learner_rating)),
                rating: posed.rating,
                themes: posed.themes.iter().filter_map(text).collect(),
                written: text(&posed.written),
                ..self
            },
            Event::Restarted => Self { event: EventKind::Restarted, ..self },
            Event::Hinted => Self { event: EventKind::Hinted, ..self },
            Event::Explored => Self { event: EventKind::Hinted, explored: true, ..self },
            Event::SolutionShown => Self { event: EventKind::Shown, ..self },
            Event::Read => Self { event: EventKind::Solved, answer: text(""), ..self },
            Event::Answered(answer) => self.with_answer(answer),
            Event::Game(event) => {
                Self { event: EventKind::Game, change: Some(Box::new(GameKeys::of(event))), ..self }
            }
        }
    }

    fn with_answer(
        self,
        Answer { input, verdict, computer_move: reply, rules_tested: rules }: &'a Answer,
    ) -> Self {
        let short = match input {
            StoredInput::Chosen(name) => text(name),
            StoredInput::Other(input) => text(input.to_string()),
        };
        let reply = reply.and_then(|it| text(it.to_string()));
        let keys = Self { did: text(input.to_string()), reply, rules: names(rules), ..self };
        match *verdict {
            Verdict::Continue => Self { event: EventKind::Answered, ..keys },
            Verdict::Refused(reason) => Self {
                event: EventKind::Refused,
                tried: short,
                reason: text(reason.name()),
                ..keys
            },
            Verdict::Wrong => Self { event: EventKind::Missed, answer: short, ..keys },
            Verdict::Solved { over_par } => {
                Self { event: EventKind::Solved, answer: short, over_par, ..keys }
            }
        }
    }

    fn action(&self, before: Option<&StepRef>) -> Option<Action> {
        let stamp = Stamp { at: Time(self.at), id: self.id.0.parse().ok()? };
        let clock = self.clock.unwrap_or(stamp.at);
        Some(Action { stamp, clock, place: self.place(before)?, event: self.event()? })
    }

    fn place(&self, before: Option<&StepRef>) -> Option<Place> {
        let id = |name: &str, known: Option<&Id>| {
            known.filter(|id| id.as_str() == name).cloned().unwrap_or_else(|| name.into())
        };
        let step = || {
            Some(StepRef {
                lesson: id(required(&self.lesson)?, before.map(|at| &at.lesson)),
                step: id(required(&self.step)?, before.map(|at| &at.step)),
            })
        };
        Some(match self.place {
            PlaceKind::Lesson => Place::Step(step()?),
            PlaceKind::Puzzle => Place::Puzzle(PuzzleRef {
                // A way of training from a later release is still practice.
                mode: Mode::from_name(required(&self.mode)?).unwrap_or(Mode::Practice),
                round: required(&self.round)?,
                puzzle: required(&self.puzzle)?,
            }),
            PlaceKind::Assignment => {
                let assignment = self.assignment.as_ref()?.0.parse().ok()?;
                let work = WorkId { assignment, pupil: self.pupil.as_ref()?.0.parse().ok()? };
                Place::Assigned(Arc::new(AssignedRef { work, item: self.item?, step: step() }))
            }
            PlaceKind::Rule => Place::Rule(required(&self.step)?),
            PlaceKind::ComputerGame => Place::ComputerGame,
            PlaceKind::TwoPlayerGame => Place::TwoPlayerGame,
            PlaceKind::Game => Place::Game(self.game.as_ref()?.0.parse().ok()?),
            PlaceKind::GameReview => Place::GameReview(step()?),
            PlaceKind::Unknown => return None,
        })
    }

    fn event(&self) -> Option<Event> {
        Some(match self.event {
            EventKind::Began => {
                Event::Began(SessionStart { is_repeat: self.repeat, rules: self.rules() })
            }
            EventKind::Failed => Event::Failed,
            EventKind::Finished => Event::Finished,
            EventKind::Left => Event::Left,
            EventKind::Opened => {
                Event::Opened { from: self.from.as_ref().and_then(|it| it.0.parse().ok()) }
            }
            EventKind::Posed => {
                let themes = self.themes.iter().map(|theme| theme.0.to_string()).collect();
                let posed =
                    StoredPuzzle { written: required(&self.written)?, rating: self.rating, themes };
                let draw = self
                    .draw
                    .map(|(number, learner_rating)| DeckPosition { number, learner_rating });
                Event::Posed(Arc::new(posed), draw)
            }
            EventKind::Restarted => Event::Restarted,
            EventKind::Hinted if self.explored => Event::Explored,
            EventKind::Hinted => Event::Hinted,
            EventKind::Shown => Event::SolutionShown,
            EventKind::Answered => self.answered(&self.did, Verdict::Continue)?,
            EventKind::Missed => self.answered(&self.answer, Verdict::Wrong)?,
            EventKind::Refused => {
                // Breaking a rule from a later release is still a slip.
                let reason = Reason::from_name(required(&self.reason)?);
                self.answered(&self.tried, reason.map_or(Verdict::Wrong, Verdict::Refused))?
            }
            EventKind::Solved if self.is_only_read() => Event::Read,
            EventKind::Solved => {
                self.answered(&self.answer, Verdict::Solved { over_par: self.over_par })?
            }
            EventKind::Game => Event::Game(Arc::new(self.change.as_ref()?.event()?)),
            EventKind::Unknown => return None,
        })
    }

    fn is_only_read(&self) -> bool {
        required(&self.answer) == Some("")
            && self.did.is_none()
            && self.rules.is_empty()
            && !self.over_par
    }

    /// A line without `did` is never replayed, so its `short` form will do.
    fn answered(&self, short: &Option<BorrowedText>, verdict: Verdict) -> Option<Event> {
        let input = required(&self.did).and_then(StoredInput::read);
        let input = input.or_else(|| required(short).map(StoredInput::typed))?;
        let reply = required(&self.reply).and_then(read_attempt);
        Some(Event::Answered(Answer {
            input,
            verdict,
            computer_move: reply,
            rules_tested: self.rules().into(),
        }))
    }

    fn rules(&self) -> Vec<Reason> {
        self.rules.iter().filter_map(|rule| Reason::from_name(&rule.0)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::testing::{
        OPENED, action, missed, refused, solved_testing, step, step_ref,
    };
    use crate::progress::{ActionId, AssignmentId, Contents, LearnerId, Writer};

    #[test]
    fn every_action_reads_back_from_a_single_line() {
        let id = ActionId { writer: Writer(u64::MAX), serial: 7 };
        let over_par =
            Answer::new(StoredInput::typed("\"♞\"\r\n\\"), Verdict::Solved { over_par: true });
        let going_on = Answer {
            computer_move: read_attempt("e7e8q"),
            ..Answer::new(StoredInput::Chosen("allowed".into()), Verdict::Continue)
        };
        let posed = StoredPuzzle {
            written: "id = \"a\"\n".into(),
            rating: Some(Rating(800)),
            themes: vec!["spot".into()],
        };
        let events = [
            Event::Began(SessionStart { is_repeat: true, rules: vec![Reason::Pinned] }),
            Event::Finished,
            Event::Left,
            OPENED,
            Event::Opened { from: Some(id) },
            Event::Posed(
                Arc::new(posed),
                Some(DeckPosition { number: 3, learner_rating: Rating(600) }),
            ),
            Event::Restarted,
            Event::Hinted,
            Event::Explored,
            Event::SolutionShown,
            Event::Read,
            missed(),
            refused(Reason::Pinned),
            solved_testing(Reason::Blocked),
            Event::Answered(over_par),
            Event::Answered(going_on),
        ];
        let work = WorkId { assignment: AssignmentId(1), pupil: LearnerId(2) };
        let assigned =
            |step| Place::Assigned(Arc::new(AssignedRef { work, item: ItemKey(3), step }));
        for place in [
            step("a"),
            Place::Puzzle(PuzzleRef { mode: Mode::Sprint, round: "r".into(), puzzle: "p".into() }),
            assigned(None),
            assigned(Some(step_ref("a"))),
            Place::Rule("pinned".into()),
            Place::ComputerGame,
            Place::TwoPlayerGame,
        ] {
            for event in events.clone() {
                let stamp = Stamp { at: Time(5), id };
                let written = LogLine::new(Action { stamp, ..action(1, place.clone(), event) });
                assert_eq!(LogLine::parse(&written.text, None).unwrap().action, written.action);
                assert_eq!(written.text.lines().count(), 1);
            }
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn any_words_and_times_read_back_from_a_log(
            [at, writer, serial, clock] in proptest::arbitrary::any::<[u64; 4]>(),
            text in "(?s)(.| <cut off>){0,20}",
        ) {
            let stamp = Stamp { at: Time(at), id: ActionId { writer: Writer(writer), serial } };
            let event = Event::Answered(Answer::new(StoredInput::typed(&text), Verdict::Wrong));
            let written = LogLine::new(Action { stamp, clock: Time(clock), place: step(&text), event });
            assert_eq!(Contents::parse(written.text.as_bytes()).lines[0].action, written.action);
        }
    }

    #[test]
    fn a_new_event_may_use_an_old_key_in_a_new_way() {
        let line = r#"{"id":"1-0","at":1,"place":"computer-game","event":"rated","answer":[1]}"#;
        assert_eq!(LogLine::parse(line, None).unwrap().action, None);
        assert!(LogLine::parse(&line.replace("rated", "missed"), None).is_none());
    }
}
