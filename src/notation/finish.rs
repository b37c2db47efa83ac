//! How the record of a game says that it ended, which its last position may not show.

use borsh::{BorshDeserialize, BorshSerialize};

use super::is_dash;
use crate::rules::named::named_enum;
use crate::rules::{Claim, Color, Ending};

named_enum! {
    /// The reason that a record gives for its result.
    pub(crate) enum Termination {
        Time = "time",
        Resignation = "resignation",
        Checkmate = "checkmate",
        Stalemate = "stalemate",
        Agreement = "agreement",
        Repetition = "repetition",
        FiftyMoves = "fifty-moves",
        /// Too little material to mate, as the site counts it.
        Material = "material",
        Abandoned = "abandoned",
        Infraction = "infraction",
        Adjudication = "adjudication",
    }
}

/// The words for each reason in the PGN standard, on Lichess and on Chess.com. The first that is
/// found counts, so "timeout vs insufficient material" is a time-out.
const WORDINGS: [(Termination, &[&str]); 11] = [
    (Termination::Time, &["time forfeit", "on time", "timeout", "by time"]),
    (Termination::Resignation, &["resignation", "resigns"]),
    (Termination::Checkmate, &["checkmate"]),
    (Termination::Stalemate, &["stalemate"]),
    (Termination::Agreement, &["agreement", "agreed"]),
    (Termination::Repetition, &["repetition"]),
    (Termination::FiftyMoves, &["50-move rule", "50 move", "fifty"]),
    (Termination::Material, &["insufficient material"]),
    (Termination::Abandoned, &["abandoned", "abandonment", "left the game"]),
    (Termination::Infraction, &["rules infraction"]),
    (Termination::Adjudication, &["adjudication"]),
];

impl Termination {
    /// Reads the value of a `Termination` tag. "Normal" gives no reason.
    pub(super) fn from_tag(value: &str) -> Option<Self> {
        let value = value.to_lowercase();
        // Chess.com starts with the winner's name, which may hold any word.
        let reason = value.rsplit_once(" won ").map_or(value.as_str(), |(_, reason)| reason);
        let is_named = |words: &[&str]| words.iter().any(|it| reason.contains(it));
        WORDINGS.iter().find(|(_, words)| is_named(words)).map(|&(termination, _)| termination)
    }

    /// Reads the sentence that Lichess puts after the last move. An annotator's prose is no record.
    pub(super) fn from_last_comment(comment: &str) -> Option<Self> {
        let sentence = comment.lines().last()?;
        let deed = ["White ", "Black "].iter().find_map(|side| sentence.strip_prefix(side));
        match deed.unwrap_or(sentence) {
            "resigns." => Some(Self::Resignation),
            "left the game." => Some(Self::Abandoned),
            "wins on time." | "Draw by time and insufficient material." => Some(Self::Time),
            _ => None,
        }
    }

    /// A value for the `Termination` tag that reads back as this reason.
    pub(super) fn tag(self) -> &'static str {
        WORDINGS.iter().find(|(it, _)| *it == self).map_or("", |(_, words)| words[0])
    }

    fn can_end_with(self, winner: Option<Color>) -> bool {
        use Termination::*;
        match self {
            Checkmate => winner.is_some(),
            Stalemate | Agreement | Repetition | FiftyMoves | Material => winner.is_none(),
            Time | Resignation | Abandoned | Infraction | Adjudication => true,
        }
    }
}

/// A recorded result, with its reason if the record gives one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub(crate) struct Finish {
    /// None, for a draw.
    pub winner: Option<Color>,
    pub termination: Option<Termination>,
}

impl Finish {
    /// A reason that contradicts the result is dropped.
    pub(crate) fn new(winner: Option<Color>, termination: Option<Termination>) -> Self {
        Self { winner, termination: termination.filter(|it| it.can_end_with(winner)) }
    }

    pub(crate) fn of(ending: Ending) -> Self {
        let termination = match ending {
            Ending::Checkmate { .. } => Some(Termination::Checkmate),
            Ending::Stalemate => Some(Termination::Stalemate),
            Ending::DeadPosition => None,
            Ending::Fivefold | Ending::Claimed(Claim::Threefold) => Some(Termination::Repetition),
            Ending::SeventyFiveMoves | Ending::Claimed(Claim::FiftyMoves) => {
                Some(Termination::FiftyMoves)
            }
            Ending::Agreement => Some(Termination::Agreement),
            Ending::Resignation { .. } => Some(Termination::Resignation),
            Ending::Timeout { .. } => Some(Termination::Time),
        };
        Self::new(ending.winner(), termination)
    }

    /// Reads a result such as `1-0` or `½–½`, written with any dash.
    pub(crate) fn from_score(score: &str) -> Option<Self> {
        let winner = match score.split_once(is_dash)? {
            ("1", "0") => Some(Color::White),
            ("0", "1") => Some(Color::Black),
            ("1/2", "1/2") | ("½", "½") => None,
            _ => return None,
        };
        Some(Self::new(winner, None))
    }

    pub(crate) fn score(self) -> &'static str {
        self.winner.map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"))
    }
}

#[cfg(test)]
mod tests {
    use super::Termination::{self, *};

    #[test]
    fn the_wordings_of_the_playing_sites_are_understood() {
        for (tag, expected) in [
            ("Normal", None),
            ("Unterminated", None),
            ("Time forfeit", Some(Time)),
            ("Abandoned", Some(Abandoned)),
            ("Rules infraction", Some(Infraction)),
            ("Insufficient material", Some(Material)),
            ("Ann won on time", Some(Time)),
            ("Ann won by checkmate", Some(Checkmate)),
            ("Ann won - game abandoned", Some(Abandoned)),
            ("timeout99 won by resignation", Some(Resignation)),
            ("Game drawn by agreement", Some(Agreement)),
            ("Game drawn by repetition", Some(Repetition)),
            ("Game drawn by stalemate", Some(Stalemate)),
            ("Game drawn by 50-move rule", Some(FiftyMoves)),
            ("Game drawn by insufficient material", Some(Material)),
            ("Game drawn by timeout vs insufficient material", Some(Time)),
        ] {
            assert_eq!(Termination::from_tag(tag), expected, "{tag}");
        }
    }

    #[test]
    fn every_reason_reads_back_from_its_tag() {
        for &termination in Termination::ALL {
            assert_eq!(Termination::from_tag(termination.tag()), Some(termination));
        }
    }
}
