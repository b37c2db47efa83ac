//! A link as text. It has no sign that a chat program would cut off or a browser would escape.

use std::fmt;

use super::Link;
use crate::notation::fen;
use crate::progress::training::TrainingPlan;
use crate::rules::{Color, Game};

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tab(tab) => tab.fmt(f),
            Self::Lesson(id) => write!(f, "lesson={id}"),
            Self::Rule(topic, _) => write!(f, "rule={}", topic.name()),
            Self::Drill(drill) => write!(f, "drill={drill}"),
            Self::Train(TrainingPlan::Practice(drill, grade)) => {
                write!(f, "drill={drill}&level={grade}")
            }
            Self::Train(plan) => write!(f, "train={}", plan.mode()),
            Self::Certificate => f.write_str("certificate"),
            Self::Statistics => f.write_str("statistics"),
            Self::Position(game, shown, finish) => {
                write!(f, "fen={}{}", start(game), moves(game))?;
                if let Some(finish) = finish {
                    let by = finish.termination.map(|it| format!("&by={it}")).unwrap_or_default();
                    write!(f, "&result={}{by}", finish.winner.map_or("draw", Color::name))?;
                }
                if *shown < game.plies().len() { write!(f, "&ply={shown}") } else { Ok(()) }
            }
            Self::Match(setup, game) => {
                let (variant, opponent) = (setup.variant.name(), setup.opponent.name());
                let clock = setup.time_control.map(|it| format!("&clock={it}")).unwrap_or_default();
                write!(
                    f,
                    "game={variant}&against={opponent}&as={}{clock}{}",
                    setup.side,
                    moves(game)
                )
            }
            Self::Games => f.write_str("games"),
            Self::PastGame(id) => write!(f, "games={id}"),
            Self::GameReview(game, side) => {
                write!(f, "review={side}&fen={}{}", start(game), moves(game))
            }
            Self::Assignments => f.write_str("assignments"),
            Self::Assignment(assignment) | Self::Work(assignment, _) => {
                write!(f, "assignment={}", assignment.to_code())
            }
            Self::Class(None) => f.write_str("class"),
            Self::Class(Some(code)) | Self::ClassHome(code, _) => write!(f, "class={code}"),
            Self::Card(card) => {
                write!(f, "class={}&card={}-{}", card.code, card.pupil, card.pictures)
            }
            _ => self.tab().fmt(f),
        }
    }
}

fn start(game: &Game) -> String {
    fen(game.start()).replace(' ', "_")
}

fn moves(game: &Game) -> String {
    let moves: Vec<String> = game.plies().iter().map(|ply| ply.mv.to_string()).collect();
    if moves.is_empty() { String::new() } else { format!("&moves={}", moves.join("_")) }
}
