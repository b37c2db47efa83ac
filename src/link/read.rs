//! Reading a link, as it arrives after mail programs and browsers have had their way with it.

use std::str::FromStr;

use super::{Link, Tab, tidy};
use crate::classroom::live::{ClassCode, SignInRequest};
use crate::classroom::{Document, documents_in};
use crate::content::generate::Grade;
use crate::content::{self, placement, reference};
use crate::explain::{Language, Text, Topic, say};
use crate::notation::{self, Finish, MAX_PLIES, Termination, excerpt};
use crate::play::{MatchSetup, Opponent, Variant, check_reviewable};
use crate::progress::training::TrainingPlan;
use crate::rules::{Color, Game, Position};

/// No browser takes a longer address.
const MAX_BYTES: usize = 2 * 1024 * 1024;

impl FromStr for Link {
    /// What is wrong, in words for whoever followed it.
    type Err = Text;

    /// Takes a whole address, or only its fragment. Keys that it does not know are passed over.
    fn from_str(address: &str) -> Result<Self, Text> {
        if address.len() > MAX_BYTES {
            return Err(say!("link-too-long"));
        }
        let fragment = tidy::fragment(address);
        // A code can be found wherever it has ended up.
        let with_code = fragment.clone().unwrap_or_else(|| tidy::decoded(address));
        match documents_in(&with_code).into_iter().next() {
            Some((_, Ok(Document::Assignment(assignment)))) => Ok(Self::Assignment(assignment)),
            Some((_, Ok(Document::HandIn(_)))) => Err(say!("assignments-is-hand-in")),
            Some((_, Err(fault))) => Err(fault.text()),
            None => {
                let fragment = fragment.ok_or_else(|| say!("link-no-page"))?;
                LinkKeys(&tidy::keys(&fragment)).link()
            }
        }
    }
}

/// The language that an address asks for with `lang=`, if the tutor has it.
pub(crate) fn language_in(address: &str) -> Option<Language> {
    let fragment = tidy::fragment(address.get(..MAX_BYTES).unwrap_or(address))?;
    Language::find(LinkKeys(&tidy::keys(&fragment)).get("lang")?)
}

/// `key=value&key=value`, of which the first says what kind of link it is.
struct LinkKeys<'a>(&'a str);

impl LinkKeys<'_> {
    fn link(&self) -> Result<Link, Text> {
        let (kind, value) =
            self.pairs().find(|(key, _)| !key.eq_ignore_ascii_case("lang")).unwrap_or_default();
        Ok(match kind.to_lowercase().as_str() {
            "" => Link::Tab(Tab::Learn),
            "lesson" => Link::Lesson(self.named("lesson", |id| {
                let is_known = id == placement::ID || content::built_in_ids().contains(&id);
                is_known.then(|| id.into())
            })?),
            "rule" => Link::rule(self.named("rule", |name| {
                Topic::from_name(name).filter(|&topic| reference::entry(topic).is_some())
            })?),
            "drill" => {
                let drill = self.named("drill", |name| name.parse().ok())?;
                let level = |text: &str| Grade::new(text.parse().ok()?);
                let grade = self.optional("level", level)?;
                let practice = |grade| Link::Train(TrainingPlan::Practice(drill, grade));
                grade.map_or(Link::Drill(drill), practice)
            }
            "train" => Link::Train(self.named("train", |name| {
                use TrainingPlan::*;
                [Mix, Sprint, Streak, Review, Daily]
                    .into_iter()
                    .find(|plan| plan.mode().name() == name)
            })?),
            "statistics" => Link::Statistics,
            "certificate" => Link::Certificate,
            "fen" | "moves" => self.position()?,
            "game" => self.chess_match()?,
            "games" if value.is_empty() => Link::Games,
            "games" => Link::PastGame(self.named("games", |id| id.parse().ok())?),
            "review" => {
                let game = self.played_from(self.start()?)?;
                check_reviewable(&game)?;
                Link::GameReview(game, self.named("review", Color::from_name)?)
            }
            "assignments" => Link::Assignments,
            "assignment" => return Err(say!("link-no-code")),
            "class" if value.is_empty() => Link::Class(None),
            "class" => {
                let code: ClassCode = value.parse()?;
                let card = self.optional("card", |card| {
                    let (pupil, pictures) = card.split_once('-')?;
                    Some(SignInRequest {
                        code: code.clone(),
                        pupil: pupil.parse().ok()?,
                        pictures: pictures.parse().ok()?,
                    })
                })?;
                card.map_or(Link::Class(Some(code)), Link::Card)
            }
            other => Link::Tab(
                Tab::from_name(other).ok_or_else(|| say!("link-unknown", text = excerpt(kind)))?,
            ),
        })
    }

    fn start(&self) -> Result<Position, Text> {
        let read = |fen: &str| notation::read_fen(&fen.replace(['_', '+'], " "));
        match self.get("fen").map(read) {
            Some(Ok((position, _))) => Ok(position),
            Some(Err(why)) => Err(say!("link-bad-position", why = why.text())),
            None => Ok(Position::default()),
        }
    }

    fn position(&self) -> Result<Link, Text> {
        let game = self.played_from(self.start()?)?;
        let plies = game.plies().len();
        let shown = self.optional("ply", |text| text.parse().ok().filter(|&ply| ply <= plies))?;
        let winner =
            |name: &str| if name == "draw" { Some(None) } else { Color::from_name(name).map(Some) };
        let termination = self.optional("by", Termination::from_name)?;
        let finish =
            self.optional("result", winner)?.map(|winner| Finish::new(winner, termination));
        Ok(Link::Position(game, shown.unwrap_or(plies), finish))
    }

    fn chess_match(&self) -> Result<Link, Text> {
        let variant = self.named("game", Variant::from_name)?;
        let opponent = self.optional("against", Opponent::from_name)?;
        let time_control = self.optional("clock", |text| text.parse().ok())?;
        let usual = MatchSetup::default();
        let side = self.optional("as", Color::from_name)?.unwrap_or(usual.side);
        let setup = MatchSetup {
            variant,
            opponent: opponent.unwrap_or(usual.opponent),
            side,
            time_control,
        };
        Ok(Link::Match(setup, self.played_from(variant.start())?))
    }

    fn played_from(&self, start: Position) -> Result<Game, Text> {
        let (mut game, moves) = (Game::new(start), self.get("moves").unwrap_or_default());
        for (word, number) in notation::words(&moves.replace(['_', '+'], " ")).zip(1_usize..) {
            if number > MAX_PLIES {
                return Err(say!("link-too-long"));
            }
            let mv = notation::read_recorded_move(&game, word);
            game.play(
                mv.map_err(|_| say!("link-bad-move", number = number, text = excerpt(word)))?,
            );
        }
        Ok(game)
    }

    fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")))
    }

    fn get(&self, key: &str) -> Option<&str> {
        self.pairs().find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value)
    }

    fn named<T>(&self, key: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, Text> {
        let value = self.get(key).unwrap_or_default();
        read(&value.to_lowercase())
            .ok_or_else(|| say!("link-unknown", text = format!("{key}={}", excerpt(value))))
    }

    fn optional<T>(&self, key: &str, read: impl Fn(&str) -> Option<T>) -> Result<Option<T>, Text> {
        self.get(key).map(|_| self.named(key, read)).transpose()
    }
}
