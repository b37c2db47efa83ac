//! From written moves and their variations to the lines that solve a puzzle.

use super::comment::Comment;
use super::entry::Entry;
use crate::content::Unsound;
use crate::explain::{self, say};
use crate::notation::{MoveError, MoveTree, Node, excerpt, read_pgn, read_recorded_move};
use crate::rules::{Game, Move, Position};

/// The most plies in a solution. Anything longer is a game.
pub(super) const LONGEST_LINE: usize = 40;

impl Entry {
    /// Takes in typed moves. Alternatives stand in brackets, or after "or".
    pub(super) fn read_solution(
        &mut self,
        text: &str,
        opponent_starts: bool,
    ) -> Result<(), Unsound> {
        let text = text.replace(" or ", "|").replace(" / ", "|");
        for record in text.split(['|', ';']).flat_map(read_pgn) {
            let replayed = record.replay_after(self.game.clone());
            let replayed = replayed.map_err(|_| Unsound(say!("import-unclosed-bracket")))?;
            if replayed.game.plies().len() > LONGEST_LINE {
                return Err(Unsound(say!("import-long-line", moves = LONGEST_LINE / 2)));
            }
            self.take_solution(&record.moves, opponent_starts)?;
        }
        if self.lines.is_empty() && text.contains(char::is_alphanumeric) {
            self.remarks.push(say!("import-no-move", text = excerpt(&text)));
        }
        Ok(())
    }

    /// Takes in the lines of `tree`, and its comments.
    pub(super) fn take_solution(
        &mut self,
        tree: &MoveTree,
        opponent_starts: bool,
    ) -> Result<(), Unsound> {
        let mut start = tree.root();
        self.introduce(start);
        let is_mated = !opponent_starts && self.lines.is_empty() && ends_mated(&self.game, tree);
        if let Some(first) = tree.after(start).next().filter(|_| opponent_starts || is_mated) {
            self.game.play(legal_move(&self.game, &first.text)?);
            self.remarks.extend(is_mated.then(|| say!("import-opponent-starts")));
            self.marks.clear();
            self.introduce(first);
            start = first;
        }
        self.follow(tree, start, &self.game.clone())?;
        if self.lines.is_empty() && tree.after(start).next().is_some() {
            return Err(Unsound(say!("import-only-mistakes")));
        }

        let later = tree.moves().filter(|&node| !std::ptr::eq(node, start));
        for (node, comment) in later.map(|node| (node, Comment::read(&node.comment))) {
            self.hints.extend(comment.hints);
            if !comment.text.is_empty() {
                self.after += &format!("\n\n{}: {}", node.text, comment.text);
            }
        }
        Ok(())
    }

    fn introduce(&mut self, node: &Node) {
        let comment = Comment::read(&node.comment);
        self.text += &format!("\n\n{}", comment.text);
        self.hints.extend(comment.hints);
        self.marks.extend(comment.marks);
    }

    /// Adds every line that goes on from `node`, which led to `game`.
    fn follow(&mut self, tree: &MoveTree, node: &Node, game: &Game) -> Result<(), Unsound> {
        let played = &game.plies()[self.game.plies().len()..];
        let is_learners = played.len().is_multiple_of(2);
        let lines_before = self.lines.len();
        for next in tree.after(node).filter(|next| !(is_learners && next.is_mistake)) {
            // The opponent always gives the same reply, so its others would never be seen.
            if played.len() == LONGEST_LINE || (!is_learners && self.lines.len() > lines_before) {
                break;
            }
            match legal_move(game, &next.text) {
                Ok(mv) => self.follow(tree, next, &game.with(mv))?,
                Err(why) if next.is_variation => {
                    self.remarks.push(say!("import-variation", why = why.0))
                }
                Err(why) => return Err(why),
            }
        }
        if self.lines.len() == lines_before && !played.is_empty() {
            self.lines.push(played.iter().map(|ply| ply.mv).collect());
        }
        Ok(())
    }
}

/// Whether the side that moves first has no choice, and is mated: the puzzle is the other's.
fn ends_mated(game: &Game, tree: &MoveTree) -> bool {
    let play = |game: Game, text| Some(game.with(read_recorded_move(&game, text).ok()?));
    let is_mated = |end: &Position| end.is_checkmate() && end.turn() == game.position().turn();
    tree.after(tree.root()).count() == 1
        && tree.main_line().try_fold(game.clone(), play).is_some_and(|it| is_mated(it.position()))
}

pub(super) fn legal_move(game: &Game, text: &str) -> Result<Move, Unsound> {
    read_recorded_move(game, text).map_err(|error| not_played(game, text, &error))
}

pub(super) fn not_played(game: &Game, text: &str, error: &MoveError) -> Unsound {
    let MoveError::Refused(refusal) = error else { return Unsound(error.to_string()) };
    let position = game.position();
    let dots = position.turn().pick(".", "...");
    let written = format!("{}{dots} {}", position.move_number(), excerpt(text));
    let why = explain::refusal(game, refusal).headline;
    Unsound(say!("import-illegal", written = written, why = why))
}
