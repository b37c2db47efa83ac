//! Working out what a position asks of the learner.

use super::entry::Entry;
use super::theme::Theme;
use crate::content::parse::MOST_FORCED_MOVES;
use crate::content::{Draft, Unsound};
use crate::exercise::Goal;
use crate::exercise::kinds::Class;
use crate::explain::say;
use crate::notation::san;
use crate::rules::{Game, Move, Position, Status};
use crate::search::mate::{Mate, Solver, TooHard, mate_in_one};
use crate::search::motif::mate_patterns;

/// Mates up to this length are always found.
const SHORT_MATE: u32 = 3;
/// How far to look where nothing is stated.
const LONG_MATE: u32 = 5;
/// The work that a longer mate is worth, when the puzzle has a line to fall back on or may have
/// no mate at all, and when the mate is stated and is all there is.
const GLANCE: u64 = 300_000;
const LONG_LOOK: u64 = 3_000_000;

/// What the author says that the task is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Aim {
    #[default]
    Unstated,
    /// In this many moves, if that is stated.
    Mate(Option<u32>),
    Goal(Goal, u32),
    Name(Class),
    /// To get ahead, by an amount that only a strong engine could judge.
    Advantage,
}

impl Aim {
    /// A mate, or any goal of a lesson file, with or without "in 2".
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = plain(text);
        let (goal, moves) = text.rsplit_once(" in ").unwrap_or((&text, "1"));
        match goal.replace("en passant", "en-passant").as_str() {
            "mate" | "checkmate" if goal == text => Some(Self::Mate(None)),
            goal => Self::read_mate(&text)
                .or_else(|| Some(Self::Goal(goal.parse().ok()?, number(moves)?))),
        }
    }

    /// "#2", "M2", "mate in 2", "White to play and mate in two".
    pub(super) fn read_mate(text: &str) -> Option<Self> {
        let text = plain(text).replace("checkmate", "mate").replace("mates", "mate");
        let in_words = || format!(" {text}").rsplit_once(" mate in ").and_then(|it| number(it.1));
        let moves = text.strip_prefix(['#', 'm']).and_then(number).or_else(in_words)?;
        Some(Self::Mate(Some(moves)))
    }

    /// The goal of a practice chapter: a mate, or an engine's score such as "+300cp in 2".
    pub(super) fn read_chapter_goal(text: &str) -> Option<Self> {
        Self::read_mate(text).or_else(|| plain(text).contains("cp in ").then_some(Self::Advantage))
    }

    /// What may stand in place of a solution: the name of the position, or "mate in 2".
    pub(super) fn read_answer(text: &str) -> Option<Self> {
        let name = plain(text).replace(' ', "-").replace("neither", Status::Ongoing.name());
        let class = Class::all().find(|class| class.to_string() == name);
        class.map(Self::Name).or_else(|| Self::read_mate(text))
    }
}

fn plain(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.join(" ").trim_end_matches(['.', '!']).to_lowercase()
}

/// "2", "two" or "two moves".
pub(super) fn number(text: &str) -> Option<u32> {
    let word = text.trim_end_matches(" moves").trim_end_matches(" move");
    let spelt =
        ["one", "two", "three", "four", "five"].into_iter().zip(1..).find(|it| it.0 == word);
    spelt.map(|it| it.1).or_else(|| word.parse().ok()).filter(|&moves| moves > 0)
}

/// The exercise without its words, and the themes that its task gives it. It is not yet proved.
pub(super) fn work_out(entry: &mut Entry) -> Result<(Draft, Vec<Theme>), Unsound> {
    let game = &entry.game;
    let status = game.status();
    let names_the_ending = matches!(
        (entry.aim, status),
        (Aim::Unstated, _)
            | (Aim::Mate(None), Status::Checkmate)
            | (Aim::Goal(Goal::Stalemate, _), Status::Stalemate)
    );
    match entry.aim {
        Aim::Name(class) => Ok(naming(game, class)),
        _ if game.ending().is_some() && names_the_ending && entry.lines.is_empty() => {
            Ok(naming(game, Class::Status(status)))
        }
        _ if game.ending().is_some() => Err(Unsound(say!("import-over", status = status.name()))),
        Aim::Goal(goal, moves) => Ok((Draft::forced(game, &[goal], moves), Vec::new())),
        Aim::Advantage if entry.lines.is_empty() => {
            mate_or_line(entry).or_else(|_| winning_material(&entry.game))
        }
        Aim::Unstated | Aim::Mate(_) | Aim::Advantage => mate_or_line(entry),
    }
}

/// The quickest way to win a piece, or at least the exchange, that the engine can prove.
fn winning_material(game: &Game) -> Result<(Draft, Vec<Theme>), Unsound> {
    let task =
        |(points, within)| Draft::forced(game, &[Goal::Capture(None), Goal::Win(points)], within);
    let mut tasks = [(3, 1), (3, 2), (2, 2), (3, 3)].into_iter().map(task);
    let draft = tasks.find(|draft| draft.proved().is_ok());
    Ok((draft.ok_or_else(|| Unsound(say!("import-no-material")))?, Vec::new()))
}

fn naming(game: &Game, class: Class) -> (Draft, Vec<Theme>) {
    (Draft::classify(game, class), vec![Theme::new(&class.to_string())])
}

fn mate_or_line(entry: &mut Entry) -> Result<(Draft, Vec<Theme>), Unsound> {
    let position = *entry.game.position();
    let main_line = entry.lines.first();
    let promised = match entry.aim {
        Aim::Mate(Some(moves)) => Some(moves),
        _ => main_line.and_then(|line| moves_to_mate(&position, line)),
    };
    let is_mate_stated = matches!(entry.aim, Aim::Mate(_));
    let found = match promised {
        Some(moves) if main_line.is_none() => shortest_mate(&position, moves, LONG_LOOK),
        Some(moves) => shortest_mate(&position, moves, GLANCE),
        None if is_mate_stated || main_line.is_none() => {
            shortest_mate(&position, LONG_MATE, GLANCE)
        }
        None if entry.is_complete => Ok(None),
        // A solution is often only the first move of a mate.
        None => shortest_mate(&position, SHORT_MATE, GLANCE).map(|mate| {
            mate.filter(|mate| entry.lines.iter().all(|line| mate.keys.contains(&line[0])))
        }),
    };
    let remark = match (found, promised) {
        (Ok(Some(mate)), _) => return Ok(mating(entry, &mate, promised)),
        (Ok(None), Some(moves)) if is_mate_stated => {
            return Err(Unsound(say!("import-no-such-mate", moves = moves)));
        }
        (Err(TooHard), Some(moves)) if main_line.is_none() => {
            return Err(Unsound(say!("import-deep-mate", moves = moves)));
        }
        _ if main_line.is_none() => return Err(Unsound(say!("import-no-task"))),
        (Ok(None), Some(_)) => Some(say!("import-unforced-line")),
        (Err(TooHard), Some(moves)) => Some(say!("import-deep-line", moves = moves)),
        (_, None) => overlooked_mate(entry),
    };
    entry.remarks.extend(remark);
    Ok((Draft::line(&entry.game, &entry.lines), Vec::new()))
}

/// A solution that passes over a mate in one is more likely a slip of the pen.
fn overlooked_mate(entry: &Entry) -> Option<String> {
    let position = entry.game.position();
    let (mate, &written) = (mate_in_one(position)?, entry.lines.first()?.first()?);
    (!position.after(written).is_checkmate()).then(|| {
        say!("import-overlooked-mate", mate = san(position, mate), written = san(position, written))
    })
}

fn mating(entry: &mut Entry, mate: &Mate, promised: Option<u32>) -> (Draft, Vec<Theme>) {
    let position = entry.game.position();
    // The author's slower mate passes too, as long as that is quick to prove.
    let within = promised.filter(|&moves| moves <= SHORT_MATE).unwrap_or(mate.moves);
    if promised.is_some_and(|moves| mate.moves < moves) {
        entry.remarks.push(say!("import-faster-mate", moves = mate.moves, within = within));
    } else if let Some(line) = entry.lines.iter().find(|line| !mate.keys.contains(&line[0])) {
        entry.remarks.push(say!(
            "import-not-a-key",
            written = san(position, line[0]),
            moves = within
        ));
    }
    let mut themes = vec![Theme::mate_in(within)];
    if !entry.is_complete {
        let written = entry.lines.iter().find(|line| moves_to_mate(position, line).is_some());
        let line =
            written.cloned().or_else(|| Solver::default().main_line(position, mate.moves).ok());
        let patterns = mate_patterns(&after(position, &line.unwrap_or_default()));
        themes.extend(patterns.into_iter().map(|pattern| Theme::new(pattern.name())));
    }
    (Draft::forced(&entry.game, &[Goal::Mate], within), themes)
}

fn after(position: &Position, line: &[Move]) -> Position {
    line.iter().fold(*position, |position, &mv| position.after(mv))
}

/// `nodes` limits only the search for mates that are not short.
fn shortest_mate(position: &Position, within: u32, nodes: u64) -> Result<Option<Mate>, TooHard> {
    match Solver::default().shortest(position, within.min(SHORT_MATE))? {
        None if within > SHORT_MATE => {
            let longest = within.min(MOST_FORCED_MOVES);
            let found = Solver::with_nodes(nodes).shortest(position, longest)?;
            if found.is_none() && within > longest { Err(TooHard) } else { Ok(found) }
        }
        short => Ok(short),
    }
}

/// How many moves the learner makes in `line`, if the last of them mates.
fn moves_to_mate(position: &Position, line: &[Move]) -> Option<u32> {
    let end = after(position, line);
    (end.is_checkmate() && end.turn() != position.turn()).then_some(line.len().div_ceil(2) as u32)
}

/// The puzzle at the end of a whole game: the mate that was given or resigned to, or the draw.
pub(super) fn finish_of(mut game: Game) -> Option<(Game, Aim)> {
    let mate_in = |position, moves| Some(shortest_mate(position, moves, GLANCE).ok()??.moves);
    let aim = match game.status() {
        Status::Checkmate => {
            let winners_turns = game.plies().iter().rev().step_by(2).zip(1..=SHORT_MATE);
            let forced = winners_turns.take_while(|&(ply, n)| mate_in(&ply.before, n) == Some(n));
            let moves = forced.last()?.1;
            for _ in 1..2 * moves {
                game.undo();
            }
            Aim::Mate(Some(moves))
        }
        status @ (Status::Stalemate | Status::DeadPosition) => Aim::Name(Class::Status(status)),
        _ => Aim::Mate(Some(mate_in(game.position(), SHORT_MATE)?)),
    };
    // Only the last move is kept, to be played on screen.
    let last = game.plies().last()?;
    Some((Game::new(last.before).with(last.mv), aim))
}
