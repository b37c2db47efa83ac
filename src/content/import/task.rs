//! Working out what a position asks of the learner.

use super::aim::StatedAim;
use super::entry::ImportEntry;
use super::play_out::{is_against_lone_king, is_endgame, play_out, playing};
use super::theme::PuzzleTheme;
use crate::content::{Draft, Unsound};
use crate::exercise::Goal;
use crate::exercise::kinds::{MAX_FORCED_MOVES, PositionClass};
use crate::explain::phrase::all_of;
use crate::explain::phrase::written_move;
use crate::explain::{Text, say};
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

/// The exercise without its words, and the themes that its task gives it. It is not yet proved.
pub(super) fn work_out(entry: &mut ImportEntry) -> Result<(Draft, Vec<PuzzleTheme>), Unsound> {
    let game = &entry.game;
    let status = game.status();
    let names_the_ending = matches!(
        (entry.aim, status),
        (StatedAim::Unstated, _)
            | (StatedAim::Mate(None), Status::Checkmate)
            | (StatedAim::Goal(Goal::Stalemate, _), Status::Stalemate)
    );
    match entry.aim {
        StatedAim::Name(class) => Ok(naming(game, class)),
        _ if game.ending().is_some() && names_the_ending && entry.lines.is_empty() => {
            Ok(naming(game, PositionClass::Status(status)))
        }
        _ if game.ending().is_some() => Err(Unsound(say!("import-over", status = status.name()))),
        StatedAim::Goal(goal, moves) => stated_goal(entry, goal, moves),
        StatedAim::Advantage if entry.lines.is_empty() => {
            mate_or_line(entry).or_else(|_| winning_material(&entry.game))
        }
        StatedAim::PlayOut(Goal::Mate) => winning(entry),
        StatedAim::PlayOut(goal) if entry.lines.is_empty() => {
            Ok((play_out(entry, goal)?, Vec::new()))
        }
        StatedAim::Unstated | StatedAim::Mate(_) | StatedAim::Advantage | StatedAim::PlayOut(_) => {
            mate_or_line(entry)
        }
    }
}

fn stated_goal(
    entry: &mut ImportEntry,
    goal: Goal,
    moves: u32,
) -> Result<(Draft, Vec<PuzzleTheme>), Unsound> {
    let draft = Draft::forced(&entry.game, &[goal], moves);
    let may_take_long = matches!(goal, Goal::Draw | Goal::Promote(_));
    let has_other_way = may_take_long || !entry.lines.is_empty();
    let draft = match has_other_way.then(|| draft.proved()) {
        Some(Err(_)) if entry.lines.is_empty() => play_out(entry, goal)?,
        Some(Err(Unsound(why))) => {
            entry.remarks.push(say!("import-unproved-goal", why = why));
            written_line(entry)
        }
        _ if matches!(goal, Goal::Refused(_)) => draft,
        _ => draft.with_tries(&entry.game, &entry.tries),
    };
    Ok((draft, Vec::new()))
}

/// An endgame is played out, since its author asks for the mate and not for the quickest one.
fn winning(entry: &mut ImportEntry) -> Result<(Draft, Vec<PuzzleTheme>), Unsound> {
    let position = entry.game.position();
    let is_open = entry.lines.is_empty() || is_one_way_of_many(entry);
    if !is_open || !is_endgame(position) || mate_in_one(position).is_some() {
        return mate_or_line(entry);
    }
    match play_out(entry, Goal::Mate) {
        Ok(draft) => Ok((draft, Vec::new())),
        Err(why) => mate_or_line(entry).map_err(|_| why),
    }
}

/// Whether the moves only show how a lone king may be mated.
fn is_one_way_of_many(entry: &ImportEntry) -> bool {
    let position = entry.game.position();
    is_against_lone_king(position)
        && !entry.is_interactive
        && entry.tries.is_empty()
        && entry.lines.first().is_some_and(|line| moves_to_mate(position, line).is_some())
}

fn written_line(entry: &mut ImportEntry) -> Draft {
    if !entry.unproved_side_lines.is_empty() {
        let (count, moves) = (entry.unproved_side_lines.len(), &entry.unproved_side_lines);
        let moves = all_of(moves.iter().map(|written| format!("`{written}`")));
        entry.remarks.push(say!("import-side-lines", count = count, moves = moves));
    }
    Draft::line(&entry.game, &entry.lines).with_tries(&entry.game, &entry.tries)
}

/// The quickest way to win a piece, or at least the exchange, that the engine can prove.
fn winning_material(game: &Game) -> Result<(Draft, Vec<PuzzleTheme>), Unsound> {
    let task =
        |(points, within)| Draft::forced(game, &[Goal::Capture(None), Goal::Win(points)], within);
    let mut tasks = [(3, 1), (3, 2), (2, 2), (3, 3)].into_iter().map(task);
    let draft = tasks.find(|draft| draft.proved().is_ok());
    Ok((draft.ok_or_else(|| Unsound(say!("import-no-material")))?, Vec::new()))
}

fn naming(game: &Game, class: PositionClass) -> (Draft, Vec<PuzzleTheme>) {
    (Draft::classify(game, class), vec![PuzzleTheme::new(&class.to_string())])
}

fn mate_or_line(entry: &mut ImportEntry) -> Result<(Draft, Vec<PuzzleTheme>), Unsound> {
    let position = *entry.game.position();
    let main_line = entry.lines.first();
    let promised = match entry.aim {
        StatedAim::Mate(Some(moves)) => Some(moves),
        _ => main_line.and_then(|line| moves_to_mate(&position, line)),
    };
    let is_mate_stated = matches!(entry.aim, StatedAim::Mate(_));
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
    let has_line = main_line.is_some();
    let remark = match (found, promised) {
        (Ok(Some(mate)), _) => return Ok(mating(entry, &mate, promised)),
        (Ok(None), Some(moves)) if is_mate_stated => {
            let takes = slower_mate(&position, moves).unwrap_or(0);
            return Err(Unsound(say!("import-no-such-mate", moves = moves, takes = takes)));
        }
        (Err(TooHard), Some(moves)) if !has_line => return deep_mate(entry, moves),
        _ if !has_line => return Ok((without_short_mate(entry)?, Vec::new())),
        (_, Some(moves))
            if moves > SHORT_MATE
                && is_one_way_of_many(entry)
                && let Ok(draft) = play_out(entry, Goal::Mate) =>
        {
            return Ok((draft, Vec::new()));
        }
        (Ok(None), Some(moves)) => Some(match slower_mate(&position, moves) {
            Some(takes) => say!("import-slower-mate", moves = moves, takes = takes),
            None => say!("import-unforced-line", moves = moves),
        }),
        (Err(TooHard), Some(moves)) => Some(say!("import-deep-line", moves = moves)),
        (_, None) => overlooked_mate(entry),
    };
    entry.remarks.extend(remark);
    Ok((written_line(entry), Vec::new()))
}

/// How long the mate takes against the best defence, if that is a little more than `moves`.
fn slower_mate(position: &Position, moves: u32) -> Option<u32> {
    Some(shortest_mate(position, LONG_MATE.max(moves + 1), GLANCE).ok()??.moves)
}

fn deep_mate(entry: &mut ImportEntry, moves: u32) -> Result<(Draft, Vec<PuzzleTheme>), Unsound> {
    let draft = playing(&entry.game, &[Goal::Mate], moves)
        .ok_or_else(|| Unsound(say!("import-deep-mate", moves = moves)))?;
    entry.remarks.push(say!("import-deep-play", moves = moves));
    Ok((draft, vec![PuzzleTheme::mate_in(moves)]))
}

/// A position with no moves can still be played out, if it is clear to what end.
fn without_short_mate(entry: &mut ImportEntry) -> Result<Draft, Unsound> {
    let goal = match entry.aim {
        StatedAim::Mate(_) | StatedAim::PlayOut(_) => Some(Goal::Mate),
        StatedAim::Unstated => StatedAim::implied_by(&format!("{}\n{}", entry.text, entry.title)),
        _ => None,
    };
    let no_task = || Unsound(say!("import-no-task"));
    match goal {
        Some(goal) => play_out(entry, goal),
        None if is_against_lone_king(entry.game.position()) => {
            play_out(entry, Goal::Mate).map_err(|_| no_task())
        }
        None => Err(no_task()),
    }
}

/// A solution that passes over a mate in one is more likely a slip of the pen.
fn overlooked_mate(entry: &ImportEntry) -> Option<Text> {
    let position = entry.game.position();
    let (mate, &written) = (mate_in_one(position)?, entry.lines.first()?.first()?);
    (!position.after(written).is_checkmate()).then(|| {
        say!(
            "import-overlooked-mate",
            mate = written_move(position, mate),
            written = written_move(position, written)
        )
    })
}

fn mating(
    entry: &mut ImportEntry,
    mate: &Mate,
    promised: Option<u32>,
) -> (Draft, Vec<PuzzleTheme>) {
    let position = entry.game.position();
    // The author's slower mate passes too, as long as that is quick to prove.
    let within = promised.filter(|&moves| moves <= SHORT_MATE).unwrap_or(mate.moves);
    if promised.is_some_and(|moves| mate.moves < moves) {
        entry.remarks.push(say!("import-faster-mate", moves = mate.moves, within = within));
    } else if let Some(line) = entry.lines.iter().find(|line| !mate.keys.contains(&line[0])) {
        entry.remarks.push(say!(
            "import-not-a-key",
            written = written_move(position, line[0]),
            moves = within
        ));
    }
    let mut themes = vec![PuzzleTheme::mate_in(within)];
    if !entry.is_complete {
        let mut passing = entry.lines.iter().filter(|line| mate.keys.contains(&line[0]));
        let written = passing.find(|line| moves_to_mate(position, line).is_some());
        let line =
            written.cloned().or_else(|| Solver::default().main_line(position, mate.moves).ok());
        let patterns = mate_patterns(&after(position, &line.unwrap_or_default()));
        themes.extend(patterns.into_iter().map(|pattern| PuzzleTheme::new(pattern.name())));
    }
    let draft = Draft::forced(&entry.game, &[Goal::Mate], within);
    (draft.with_tries(&entry.game, &entry.tries), themes)
}

fn after(position: &Position, line: &[Move]) -> Position {
    line.iter().fold(*position, |position, &mv| position.after(mv))
}

/// `nodes` limits only the search for mates that are not short.
fn shortest_mate(position: &Position, within: u32, nodes: u64) -> Result<Option<Mate>, TooHard> {
    match Solver::default().shortest(position, within.min(SHORT_MATE))? {
        None if within > SHORT_MATE => {
            let longest = within.min(MAX_FORCED_MOVES);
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
/// The number is that of the plies before it.
pub(super) fn finish_of(game: &Game) -> Option<(usize, StatedAim)> {
    let mate_in = |position, moves| Some(shortest_mate(position, moves, GLANCE).ok()??.moves);
    let length = game.plies().len();
    Some(match game.status() {
        Status::Checkmate => {
            let winners_turns = game.plies().iter().rev().step_by(2).zip(1..=SHORT_MATE);
            let forced = winners_turns.take_while(|&(ply, n)| mate_in(&ply.before, n) == Some(n));
            let moves = forced.last()?.1;
            (length + 1 - 2 * moves as usize, StatedAim::Mate(Some(moves)))
        }
        status @ (Status::Stalemate | Status::DeadPosition) => {
            (length, StatedAim::Name(PositionClass::Status(status)))
        }
        _ => (length, StatedAim::Mate(Some(mate_in(game.position(), SHORT_MATE)?))),
    })
}
