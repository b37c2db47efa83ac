//! Where in a game its puzzle starts and ends.

use std::ops::Range;

use super::aim::StatedAim;
use super::comment::Comment;
use super::entry::ImportEntry;
use super::play_out::is_against_lone_king;
use super::side::{REAL_GAIN, has_diagram};
use super::solution::LONGEST_LINE;
use super::task::finish_of;
use crate::content::Unsound;
use crate::exercise::Goal;
use crate::explain::Text;
use crate::explain::say;
use crate::notation::{MoveTree, numbered_san, words};
use crate::rules::{Game, Ply};
use crate::search::exchange::settle;

/// More plies than this after a mark are the rest of a game, and not all part of the solution.
const LONGEST_COMBINATION: usize = 11;
const MAX_QUESTIONS: usize = 100;

/// Some plies of the main line.
#[derive(Clone, Debug)]
pub(super) struct PlySpan {
    pub plies: Range<usize>,
    /// Whether the first of them is known to be the learner's.
    pub starts_with_learner: bool,
}

impl PlySpan {
    pub(super) fn of_learner(plies: Range<usize>) -> Self {
        Self { plies, starts_with_learner: true }
    }

    fn of_either(plies: Range<usize>) -> Self {
        Self { plies, starts_with_learner: false }
    }
}

/// A span for each training question. Questions on moves that follow each other share one.
pub(super) fn of_questions(tree: &MoveTree) -> Vec<PlySpan> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let asked = tree.main_nodes().enumerate().filter(|(_, node)| node.comment.contains("[%tqu"));
    for (ply, _) in asked.take(MAX_QUESTIONS) {
        match runs.last_mut() {
            Some(run) if run.end + 1 == ply && run.len() + 2 <= LONGEST_LINE => run.end = ply + 1,
            _ => runs.push(ply..ply + 1),
        }
    }
    if let Some(last) = runs.last_mut() {
        let length = tree.main_line().count();
        if length - last.start <= LONGEST_COMBINATION {
            last.end = last.end.max(length);
        }
    }
    runs.into_iter().map(PlySpan::of_learner).collect()
}

/// Where the main line has the moves of `solution`, as Chess.com's `Tactic_line` gives them.
pub(super) fn of_moves(tree: &MoveTree, solution: &str) -> Option<PlySpan> {
    fn bare(text: &str) -> &str {
        text.trim_end_matches(['+', '#'])
    }
    let wanted: Vec<&str> = words(solution).map(bare).take(LONGEST_LINE).collect();
    let written: Vec<&str> = tree.main_line().map(bare).collect();
    let start = written.windows(wanted.len().max(1)).position(|moves| moves == wanted)?;
    Some(PlySpan::of_learner(start..start + wanted.len()))
}

/// The puzzle of a game that marks none, or only by a diagram. `is_position` says that the game
/// was set up or is a chapter of a study, and so may be a puzzle from its first move.
pub(super) fn of_game(
    entry: &mut ImportEntry,
    tree: &MoveTree,
    game: &Game,
    is_position: bool,
) -> Result<PlySpan, Unsound> {
    let (length, most) = (game.plies().len(), LONGEST_LINE / 2);
    let is_set_up = is_position && *game.start() != Default::default();
    let is_lesson = is_set_up || entry.is_interactive;
    let starts_at_once =
        (is_lesson && length <= LONGEST_LINE) || (is_set_up && has_diagram(tree.root()));
    if !starts_at_once && let Some(span) = at_diagram(entry, tree, game.plies()) {
        return Ok(span);
    } else if is_position && length <= LONGEST_LINE {
        return Ok(PlySpan::of_either(0..length));
    } else if is_against_lone_king(game.start()) && game.position().is_checkmate() {
        entry.aim = StatedAim::PlayOut(Goal::Mate);
        return Ok(PlySpan::of_learner(0..0));
    }

    let opening = first_gain(game.plies()).filter(|_| is_set_up);
    let is_introduced = !Comment::read(&tree.root().comment).text.is_empty();
    if (opening.is_none() || !is_introduced)
        && let Some((start, aim)) = finish_of(game)
    {
        entry.aim = aim;
        return Ok(PlySpan::of_learner(start..length));
    }
    let why = || Unsound(say!("import-whole-game", position = is_position, moves = most));
    let end = opening.ok_or_else(why)?;
    entry.remarks.push(say!(
        "import-cut-line",
        moves = most,
        last = written(&game.plies()[end - 1])
    ));
    Ok(PlySpan::of_either(0..end))
}

/// The last diagram that a combination follows.
fn at_diagram(entry: &mut ImportEntry, tree: &MoveTree, plies: &[Ply]) -> Option<PlySpan> {
    let nodes = tree.main_nodes().enumerate().take(plies.len()).skip(1);
    let diagrams: Vec<usize> = nodes.filter(|it| has_diagram(it.1)).map(|it| it.0).collect();
    let span = diagrams.iter().rev().take(MAX_QUESTIONS).find_map(|&start| {
        let rest = &plies[start..];
        let length = Some(rest.len()).filter(|&it| it <= LONGEST_COMBINATION);
        Some(start..start + length.or_else(|| first_gain(rest))?)
    })?;
    if diagrams.len() > 1 || span.end < plies.len() {
        let (first, last) = (written(&plies[span.start]), written(&plies[span.end - 1]));
        entry.remarks.push(say!("import-diagram", first = first, last = last));
    }
    Some(PlySpan::of_either(span))
}

/// How many plies it takes until one side has taken material that it keeps.
fn first_gain(plies: &[Ply]) -> Option<usize> {
    let (start, end) = (plies.first()?.before, plies.last()?);
    let end = end.before.after(end.mv);
    let has_won = |ply: &Ply| {
        let (side, after) = (ply.before.turn(), ply.before.after(ply.mv));
        let enough = start.board().material_lead(side) + REAL_GAIN;
        // Taking a piece that was given up for an attack wins nothing.
        let is_mated = end.is_checkmate() && end.turn() == side;
        after.board().material_lead(side) >= enough
            && -settle(&after).lead >= enough
            && end.board().material_lead(side) >= enough
            && !is_mated
    };
    Some(plies.iter().take(LONGEST_COMBINATION).position(has_won)? + 1)
}

fn written(ply: &Ply) -> Text {
    Text::notation(numbered_san(&ply.before, ply.mv))
}
