//! PGN: positions with their solutions, chapters of Lichess studies, and whole games.

use super::Halt;
use super::collector::{Collector, Listing};
use super::entry::Entry;
use super::lines::{LONGEST, Lines, too_long};
use super::solution::{LONGEST_LINE, not_played};
use super::task::{Aim, finish_of};
use crate::content::Unsound;
use crate::explain::say;
use crate::notation::{Record, records};
use crate::rules::{Game, Position};

/// Reads a game at a time, so that a bracket left open spoils no other.
pub(super) fn read(lines: &mut Lines, set: &mut Collector) -> Result<(), Halt> {
    let (mut line, mut game) = (String::new(), String::new());
    let (mut start, mut is_past_tags) = (0, false);
    while let Some(number) = lines.read(&mut line)? {
        if is_past_tags && is_tag(&line) {
            offer(&std::mem::take(&mut game), start, set)?;
        }
        set.reach(lines.extent())?;
        if game.is_empty() {
            start = number;
        } else if game.len() > LONGEST {
            return Err(too_long(start).into());
        }
        game.extend([&line, "\n"]);
        if !line.trim().is_empty() && !line.starts_with(['%', ';']) {
            is_past_tags = !(line.trim().starts_with('[') && line.trim().ends_with(']'));
        }
    }
    offer(&game, start, set)
}

/// Whether a line starts like `[Event "`.
pub(super) fn is_tag(line: &str) -> bool {
    let opening = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(['"', '“']));
    opening.is_some_and(|(name, _)| {
        !name.is_empty() && name.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    })
}

fn offer(text: &str, first_line: usize, set: &mut Collector) -> Result<(), Halt> {
    records(text, first_line).try_for_each(|record| {
        let record = &record;
        let listing = Listing {
            line: record.line,
            themes: tag(record, &["Themes", "Theme", "PuzzleThemes"]),
            has_lichess_themes: false,
            rating: tag(record, &["Rating", "PuzzleRating"]),
        };
        set.offer(listing, (record.tag("FEN"), record.tag("Variant"), &record.moves), || {
            entry(record)
        })
    })
}

fn entry(record: &Record) -> Result<Entry, Unsound> {
    let replayed = record.replay(Position::default()).map_err(|it| Unsound(it.to_string()))?;
    let game = replayed.game;
    if let Some((text, error)) = replayed.stopped_at {
        return Err(not_played(&game, &text, &error));
    }
    let is_set_up = *game.start() != Position::default();
    let mut entry = Entry::new(Game::new(*game.start()), &replayed.dropped);
    entry.id = tag(record, &["PuzzleId"]).into();
    entry.title = chapter(record).unwrap_or_default().into();
    entry.source = credit(record);

    if (is_set_up || chapter(record).is_some()) && game.plies().len() <= LONGEST_LINE {
        let bottom = tag(record, &["Orientation"]);
        let opponent_starts = bottom.eq_ignore_ascii_case((!game.start().turn()).name());
        // Lichess's practice chapters state their goal as the termination.
        entry.aim = Aim::read_chapter_goal(tag(record, &["Stipulation", "Goal", "Termination"]))
            .unwrap_or_default();
        entry.take_solution(&record.moves, opponent_starts && !game.plies().is_empty())?;
    } else {
        (entry.game, entry.aim) =
            finish_of(game).ok_or_else(|| Unsound(say!("import-whole-game")))?;
    }
    Ok(entry)
}

/// The first of these tags that says something.
fn tag<'r>(record: &'r Record, names: &[&str]) -> &'r str {
    let mut values = names.iter().filter_map(|name| record.tag(name));
    values.find(|value| value.contains(char::is_alphanumeric)).unwrap_or_default()
}

/// The name of the chapter, if the game is one of a Lichess study.
fn chapter(record: &Record) -> Option<&str> {
    let is_study = tag(record, &["Site"]).contains("lichess.org/study/");
    let in_event = || tag(record, &["Event"]).rsplit(": ").next().filter(|_| is_study);
    record.tag("ChapterName").or_else(in_event)
}

/// "Anderssen – Kieseritzky, London, 1851", and whatever else the tags tell of its origin.
fn credit(record: &Record) -> String {
    let known = |names: &[&str]| Some(tag(record, names)).filter(|value| !value.is_empty());
    let players: Vec<&str> = [known(&["White"]), known(&["Black"])].into_iter().flatten().collect();
    let parts = [
        Some(players.join(" – ")).filter(|names| !names.is_empty()),
        known(&["StudyName", "Event"]).map(str::to_owned),
        known(&["ChapterURL", "Site"]).map(str::to_owned),
        known(&["Date"]).and_then(|date| date.split('.').next()).map(str::to_owned),
        known(&["Source"]).map(str::to_owned),
        known(&["Annotator"]).map(|name| say!("import-credit-annotator", name = name)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
