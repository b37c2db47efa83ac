//! Which squares a pupil is to pick, as a teacher shows it on the board.

use toml::Value;

use crate::content::Draft;
use crate::exercise::keys::{SpannedText, values};
use crate::rules::named::named_enum;
use crate::rules::{Bitboard, Square};

named_enum! {
    /// How the right squares are given, as the format names it. The engine works out all but the first.
    pub(crate) enum SquareRule {
        Listed = "squares",
        MovesOf = "moves_of",
        AttackersOf = "attackers_of",
        DefendersOf = "defenders_of",
        ThreatOfCapture = "capture",
        ThreatOfMate = "mate",
    }
}

impl SquareRule {
    /// A threat is a value of the key `threat`, and is about no one square.
    fn is_a_threat(self) -> bool {
        matches!(self, Self::ThreatOfCapture | Self::ThreatOfMate)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SquareChoice {
    rule: SquareRule,
    /// In the order in which they were pressed.
    pressed: Vec<Square>,
}

impl Default for SquareChoice {
    fn default() -> Self {
        Self { rule: SquareRule::Listed, pressed: Vec::new() }
    }
}

impl SquareChoice {
    /// None, if `draft` has no squares to pick.
    pub(super) fn of(draft: &Draft) -> Option<Self> {
        if let Some(threat) = draft.get("threat") {
            return Some(Self {
                rule: SquareRule::from_name(threat.as_str()?)?,
                pressed: Vec::new(),
            });
        }
        let (rule, value) =
            SquareRule::ALL.iter().find_map(|&rule| Some((rule, draft.get(rule.name())?)))?;
        let words = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let read = |word: &str| values::squares(&SpannedText::new(0..0, word.into())).ok();
        let pressed = words.iter().filter_map(Value::as_str).filter_map(read).flatten().collect();
        Some(Self { rule, pressed })
    }

    pub(crate) fn rule(&self) -> SquareRule {
        self.rule
    }

    pub(crate) fn set_rule(&mut self, rule: SquareRule) {
        *self = Self { rule, pressed: Vec::new() };
    }

    pub(crate) fn pressed(&self) -> Bitboard {
        self.pressed.iter().copied().collect()
    }

    pub(super) fn is_complete(&self) -> bool {
        self.rule.is_a_threat() || !self.pressed.is_empty()
    }

    /// A second press lets the square go again.
    pub(crate) fn press(&mut self, square: Square) {
        let was_pressed = self.pressed.contains(&square);
        self.pressed.retain(|&other| other != square && self.rule == SquareRule::Listed);
        if !was_pressed && !self.rule.is_a_threat() {
            self.pressed.push(square);
        }
    }

    pub(super) fn take_back(&mut self) {
        self.pressed.pop();
    }

    pub(super) fn written_into(&self, draft: Draft) -> Draft {
        if self.rule.is_a_threat() {
            return draft.with("threat", self.rule.name());
        }
        let names: Vec<_> = self.pressed().into_iter().map(|it| it.to_string()).collect();
        draft.with(self.rule.name(), names.join(" "))
    }
}
