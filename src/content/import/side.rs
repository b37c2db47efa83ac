//! Whose puzzle it is. Many files start a solution with the opponent's move, and few say so.

use super::aim::StatedAim;
use super::comment::{Comment, mentions, sentences};
use super::entry::ImportEntry;
use super::side_line::is_marked_mistake;
use super::solution::MoveRange;
use crate::exercise::Goal;
use crate::explain::{MessageId, Text, id, say};
use crate::notation::{Evaluation, Finish, Glyph, Node, numbered_san};
use crate::rules::{Color, Game, Ply};
use crate::search::Score;
use crate::search::assess::{self, Care, WINNING};
use crate::search::exchange::settle;

/// The least that a puzzle wins, in pawns: a rook for a knight.
pub(super) const REAL_GAIN: i32 = 2;

/// What a file says about the learner's side, apart from its moves and comments.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct SideHints {
    /// The format leaves no doubt.
    pub learner: Option<Color>,
    /// The side at the bottom of the author's board.
    pub orientation: Option<Color>,
    pub result: Option<Finish>,
    /// Lichess's puzzles start with the opponent's move, though some copies leave it out.
    pub is_lichess_puzzle: bool,
}

impl SideHints {
    pub(super) fn certain(learner: Color) -> Self {
        Self { learner: Some(learner), ..Self::default() }
    }
}

/// The learner's side, and a remark if that is a guess or the file contradicts itself.
pub(super) fn learner(
    entry: &ImportEntry,
    range: &MoveRange,
    clues: SideHints,
) -> (Color, Option<Text>) {
    let first = entry.game.position().turn();
    if let Some(side) = clues.learner {
        return (side, None);
    }
    let Some(line) = MainLine::of(entry, range) else {
        // With no goal, a board that is turned round is only a way of looking at it.
        let bottom = clues.orientation.filter(|_| entry.aim != StatedAim::Unstated);
        return (side_to_play(&entry.text).or(bottom).unwrap_or(first), None);
    };
    let opening = Text::notation(numbered_san(&line.plies()[0].before, line.plies()[0].mv));
    let remark = |id: MessageId, side: Color| {
        let (opening, starts) = (&opening, side == first);
        (side, Some(say!(id, side = side, other = !side, opening = opening, starts = starts)))
    };
    let named = line.named_side();
    match (clues.orientation, named) {
        (Some(bottom), _) => match named.or_else(|| line.favoured_side(clues)) {
            Some(side) if side == bottom => (side, None),
            // On Lichess, the learner of an interactive chapter always has the bottom side.
            Some(_) if entry.is_interactive => remark(id!("import-side.tag-kept"), bottom),
            Some(side) => remark(id!("import-side.tag-overruled"), side),
            None => (bottom, None),
        },
        (None, Some(side)) if line.mater() == Some(!side) => remark(id!("import-side.mated"), side),
        (None, Some(side)) => (side, None),
        (None, None) if clues.is_lichess_puzzle => (line.last_mover(), None),
        (None, None) => match line.favoured_side(clues) {
            Some(side) if side == first => (side, None),
            Some(side) => remark(id!("import-side.guessed"), side),
            None if line.last_mover() != first || line.is_lost_by_first() => {
                remark(id!("import-side.open"), first)
            }
            None => (first, None),
        },
    }
}

/// The side that a sentence such as "White to play and win" gives the move to.
pub(super) fn side_to_play(text: &str) -> Option<Color> {
    const TASKS: [&str; 7] =
        ["to play", "to move", "to win", "to mate", "to draw", "plays and", "moves and"];
    sentences(text).iter().find_map(|sentence| {
        let openings = ["it is ", "it's ", "now "];
        let sentence = openings.iter().find_map(|it| sentence.strip_prefix(it)).unwrap_or(sentence);
        if let Some(rest) =
            ["you are ", "you play "].iter().find_map(|it| sentence.strip_prefix(it))
        {
            return Color::from_name(rest.split(' ').next()?);
        }
        let (side, rest) = sentence.split_once(' ')?;
        Color::from_name(side).filter(|_| TASKS.iter().any(|task| rest.starts_with(task)))
    })
}

/// The main line of a range of moves, as far as it is legal. It has at least one move.
struct MainLine<'a> {
    entry: &'a ImportEntry,
    range: &'a MoveRange<'a>,
    nodes: Vec<&'a Node>,
    played: Game,
    first: Color,
}

impl<'a> MainLine<'a> {
    fn of(entry: &'a ImportEntry, range: &'a MoveRange<'a>) -> Option<Self> {
        let (nodes, played) = range.main_line(entry.game.position());
        let first = entry.game.position().turn();
        (!nodes.is_empty()).then_some(Self { entry, range, nodes, played, first })
    }

    fn plies(&self) -> &[Ply] {
        self.played.plies()
    }

    fn last_mover(&self) -> Color {
        !self.played.position().turn()
    }

    fn mater(&self) -> Option<Color> {
        self.played.position().is_checkmate().then(|| self.last_mover())
    }

    /// The side that the author's words, or a diagram after the first move, hand the puzzle to.
    fn named_side(&self) -> Option<Color> {
        let (before, after) = (self.range.start, self.nodes[0]);
        let text = Comment::read(&after.comment).text;
        let hands_over = side_to_play(&text) == Some(!self.first)
            || sentences(&text).iter().any(|it| matches!(&**it, "your move" | "your turn"))
            || (has_diagram(after) && !has_diagram(before) && self.last_mover() != self.first);
        if hands_over && self.nodes.len() > 1 {
            return Some(!self.first);
        }
        side_to_play(&self.entry.text).or_else(|| side_to_play(&self.entry.title))
    }

    /// The side whose success the line shows, if that can be told.
    fn favoured_side(&self, clues: SideHints) -> Option<Color> {
        let (first, second) = (self.first, !self.first);
        let first_moves = || self.range.tree.after(self.range.start);
        if first_moves().any(|node| node.has(Glyph::is_praise)) {
            return Some(first);
        } else if let Some(side) = self.mater() {
            return Some(side);
        } else if self.nodes.len() == 1 {
            return self.is_won_by_first().then_some(first);
        } else if first_moves().all(is_marked_mistake) {
            return Some(second);
        } else if self.played.ending().is_some() {
            // A draw is a success for the side that was behind.
            let lead = self.played.start().board().material_lead(first);
            return Some(if lead > 0 { second } else { first });
        }
        let ends_with_second = self.last_mover() == second;
        let winner = clues.result.and_then(|result| result.winner);
        match self.nodes.last()?.evaluation(first) {
            Some(it) if it >= Evaluation::Level => Some(first),
            Some(it) if it <= Evaluation::ClearlyWorse => Some(second),
            _ if winner == Some(first) || self.is_won_by_first() => Some(first),
            _ if ends_with_second && winner == Some(second) => Some(second),
            _ if self.is_about_drawing(clues) => Some(first),
            _ if ends_with_second && self.nodes[1].has(Glyph::is_praise) => Some(second),
            _ if ends_with_second || winner == Some(second) => {
                self.is_lost_by_first().then_some(second)
            }
            _ => None,
        }
    }

    fn is_about_drawing(&self, clues: SideHints) -> bool {
        matches!(self.entry.aim, StatedAim::PlayOut(Goal::Draw) | StatedAim::Goal(Goal::Draw, _))
            || clues.result.is_some_and(|result| result.winner.is_none())
            || mentions(&self.entry.text, &["draw", "draws", "stalemate", "perpetual", "fortress"])
    }

    /// What the first mover has won at the end, in pawns.
    fn gain(&self) -> i32 {
        let lead = settle(self.played.position()).lead;
        let lead = if self.last_mover() == self.first { -lead } else { lead };
        lead - self.played.start().board().material_lead(self.first)
    }

    /// How the engine thinks that the first mover stands at the end.
    fn final_score(&self) -> Score {
        let worth = self.plies().last().map(|it| assess::worth(&it.before, it.mv, Care::Usual));
        let worth = worth.unwrap_or(Score::DRAW);
        if self.last_mover() == self.first { worth } else { -worth }
    }

    fn is_won_by_first(&self) -> bool {
        // A line that ends with the other side's check or capture may show that side's sacrifice.
        let ends_quietly = |last: &Ply| {
            last.before.captured_square(last.mv).is_none() && !self.played.position().is_check()
        };
        self.gain() >= REAL_GAIN
            && (self.last_mover() == self.first
                || (self.plies().last().is_some_and(ends_quietly) && self.final_score() >= WINNING))
    }

    /// Whether the first mover starts with a game to play for, and ends with a lost one.
    fn is_lost_by_first(&self) -> bool {
        let [opening, .., last] = self.plies() else { return false };
        let is_last_second = self.last_mover() != self.first;
        // An author may end on the opponent's move, but hardly on one that wins a piece.
        let ends_with_loss = is_last_second
            && last.before.captured_square(last.mv).is_some()
            && self.gain() <= -REAL_GAIN;
        let hopeless = if ends_with_loss { Score::DRAW } else { -WINNING };
        (is_last_second || self.gain() < 0)
            && (ends_with_loss || settle(&opening.before).lead >= -REAL_GAIN)
            && self.final_score() <= hopeless
            && !assess::holds_draw(&opening.before, opening.mv)
    }
}

pub(super) fn has_diagram(node: &Node) -> bool {
    node.has(Glyph::is_diagram)
        || (!node.comment.is_empty() && Comment::read(&node.comment).has_diagram)
}
