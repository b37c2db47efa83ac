//! PGN: positions with their solutions, chapters of Lichess studies, and whole games.

use super::Halt;
use super::aim::StatedAim;
use super::collector::{Collector, Listing};
use super::comment::Comment;
use super::entry::{ImportEntry, Skip};
use super::file_language::FileLanguage;
use super::lines::{LONGEST, Lines};
use super::side::SideHints;
use super::solution::{LONGEST_LINE, MoveRange, not_played, typed_lines};
use super::span::{self, PlySpan};
use super::tally::Stop;
use super::turn::lacks_turn;
use crate::content::Unsound;
use crate::exercise::Goal;
use crate::explain::say;
use crate::notation::{MoveTree, QUOTATION_MARKS, Record, is_standard_chess, records};
use crate::rules::{Color, Game, Position};

/// Lichess's practice chapters state their goal as the termination.
const GOAL_TAGS: [&str; 3] = ["Stipulation", "Goal", "Termination"];

/// Reads a game at a time, so that a bracket left open spoils no other.
pub(super) fn read(
    lines: &mut Lines,
    language: FileLanguage,
    set: &mut Collector,
) -> Result<(), Halt> {
    let (mut line, mut game) = (String::new(), String::new());
    let (mut start, mut is_past_tags) = (0, false);
    while let Some(number) = lines.read(&mut line)? {
        if is_past_tags && is_tag(&line) {
            records(&language.moves(&std::mem::take(&mut game)), start)
                .try_for_each(|it| offer(&it, set))?;
        }
        set.reach(lines.extent())?;
        if game.is_empty() {
            start = number;
        } else if game.len() > LONGEST {
            return set.stop(start, Stop::TooLong);
        }
        game.extend([&line, "\n"]);
        if !line.trim().is_empty() && !line.starts_with(['%', ';']) {
            is_past_tags = !(line.trim().starts_with('[') && line.trim().ends_with(']'));
        }
    }
    // A line that was too long to read may hold the rest of the last game.
    let is_whole = |record: &Record| lines.too_long().is_none() || record.is_closed();
    let game = language.moves(&game);
    records(&game, start).filter(is_whole).try_for_each(|record| offer(&record, set))
}

/// Whether a line starts like `[Event "`.
pub(super) fn is_tag(line: &str) -> bool {
    let opening =
        line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(QUOTATION_MARKS));
    opening.is_some_and(|(name, _)| {
        !name.is_empty() && name.trim().chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    })
}

fn offer(record: &Record, set: &mut Collector) -> Result<(), Halt> {
    let listing = Listing {
        line: record.line,
        themes: tag(record, &["Themes", "Theme", "PuzzleThemes"]),
        has_lichess_themes: false,
        rating: tag(record, &["Rating", "PuzzleRating"]),
    };
    let tags = ["FEN", "Variant", "Orientation", "Tactic_line"].map(|name| record.tag(name));
    let substance = (tags, goal_tag(record), &record.moves);
    let questions = span::of_questions(&record.moves);
    if questions.is_empty() {
        return set.offer(listing, substance, || entry(record, None));
    }
    questions.into_iter().try_for_each(|span| {
        set.offer(listing, (substance, span.plies.start), || entry(record, Some(span)))
    })
}

fn entry(record: &Record, question: Option<PlySpan>) -> Result<ImportEntry, Skip> {
    let (tree, mut entry) = (&record.moves, on_first_position(record)?);
    entry.id = tag(record, &["PuzzleId"]).into();
    entry.title = chapter(record).unwrap_or_default().into();
    entry.source = credit(record);
    entry.is_interactive = tag(record, &["ChapterMode"]).eq_ignore_ascii_case("gamebook");
    let is_position = *entry.game.start() != Position::default() || chapter(record).is_some();
    if is_position {
        entry.aim = aim(record);
    }

    let replayed = record.replay_after(entry.game.clone()).map_err(|it| Unsound(it.text()))?;
    let game = replayed.game;
    // Lichess exports English letters whatever the language of the comments.
    if chapter(record).is_none() {
        entry.check_letters(tree)?;
    }
    // Lichess never plays the moves of a practice chapter, so faulty ones go unnoticed there.
    let is_practice = chapter(record).is_some() && entry.aim != StatedAim::Unstated;
    if let Some((text, error)) = replayed.stopped_at {
        let Unsound(why) = not_played(&game, &text, &error);
        if !is_practice {
            return Err(Unsound(why).into());
        }
        entry.remarks.push(say!("import-moves-unused", why = why));
        entry.introduce(tree.root());
        return Ok(entry);
    }

    let solution = tag(record, &["Tactic_line"]);
    let mut span = match question.or_else(|| span::of_moves(tree, solution)) {
        Some(span) => span,
        None if !solution.is_empty() => return with_solution(entry, tree, &game, solution),
        None => span::of_game(&mut entry, tree, &game, is_position)?,
    };
    let clues = clues(record);
    span.starts_with_learner |=
        is_practice && clues.orientation.is_none() && !game.position().is_checkmate();
    take_span(&mut entry, tree, &game, &span, clues)?;
    Ok(entry)
}

fn on_first_position(record: &Record) -> Result<ImportEntry, Unsound> {
    match record.tag("FEN") {
        Some(fen) if lacks_turn(fen) && is_standard_chess(tag(record, &["Variant"])) => {
            let words = Comment::read(&record.moves.root().comment).text;
            ImportEntry::on_either_turn(fen, &record.moves, &words)
        }
        _ => {
            let start = record.start(Position::default()).map_err(|it| Unsound(it.text()))?;
            Ok(ImportEntry::new(Game::new(start.0), &start.1))
        }
    }
}

fn take_span(
    entry: &mut ImportEntry,
    tree: &MoveTree,
    game: &Game,
    span: &PlySpan,
    clues: SideHints,
) -> Result<(), Unsound> {
    let start = tree.main_nodes().nth(span.plies.start).unwrap_or(tree.root());
    if let Some(last) = game.plies()[..span.plies.start].last() {
        // Only the last move is kept, to be played on screen.
        entry.game = Game::new(last.before).with(last.mv);
        if span.plies.is_empty() {
            // The comment on a game's last move tells how it ends, which is the answer.
            entry.conclude(start);
            return Ok(());
        } else if span.plies.start == 1 {
            entry.introduce(tree.root());
            entry.marks.clear();
        }
    }
    let learner = span.starts_with_learner.then(|| entry.game.position().turn());
    // A side line may be longer than a main line that is taken to its end.
    let plies = if span.plies.end == game.plies().len() { LONGEST_LINE } else { span.plies.len() };
    entry.take_solution(MoveRange { tree, start, plies }, SideHints { learner, ..clues })
}

/// For a game whose `solution` is in a tag, and not among its moves.
fn with_solution(
    mut entry: ImportEntry,
    tree: &MoveTree,
    game: &Game,
    solution: &str,
) -> Result<ImportEntry, Skip> {
    entry.introduce(tree.root());
    let fits = |game: &Game| {
        let is_legal =
            |it: &Record| it.replay_after(game.clone()).is_ok_and(|it| it.stopped_at.is_none());
        typed_lines(solution).iter().all(is_legal)
    };
    if let Some(first) = game.plies().first().filter(|_| !fits(&entry.game)) {
        entry.game.play(first.mv);
    }
    entry.read_solution(solution, SideHints::certain(entry.game.position().turn()))?;
    Ok(entry)
}

fn clues(record: &Record) -> SideHints {
    SideHints {
        learner: None,
        orientation: Color::from_name(&tag(record, &["Orientation"]).to_lowercase()),
        result: record.finish(),
        is_lichess_puzzle: tag(record, &["Site"]).contains("lichess.org/training/"),
    }
}

fn goal_tag(record: &Record) -> Option<&str> {
    let mut values = GOAL_TAGS.iter().filter_map(|name| record.tag(name));
    values.find(|value| StatedAim::read_chapter_goal(value).is_some())
}

fn aim(record: &Record) -> StatedAim {
    // On Lichess, a practice chapter that states no goal is played until mate.
    let is_practice = tag(record, &["Event"]).starts_with("Lichess Practice: ")
        || tag(record, &["ChapterMode"]).eq_ignore_ascii_case("practice");
    let usual = if is_practice { StatedAim::PlayOut(Goal::Mate) } else { StatedAim::Unstated };
    goal_tag(record).and_then(StatedAim::read_chapter_goal).unwrap_or(usual)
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
        known(&["Annotator"]).map(|name| say!("import-credit-annotator", name = name).english()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
