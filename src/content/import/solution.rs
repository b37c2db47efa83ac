//! From written moves and their variations to the lines that solve a puzzle, and its wrong tries.

use super::aim::StatedAim;
use super::comment::Comment;
use super::entry::{ImportEntry, Skip};
use super::letters::Letters;
use super::question::AnswerMove;
use super::side::{self, SideHints};
use super::side_line::{self, SideLineVerdict, is_marked_mistake, retell};
use crate::content::Unsound;
use crate::explain::Text;
use crate::explain::{self, say};
use crate::notation::{
    MoveError, MoveTree, Node, Record, excerpt, numbered_san, read_pgn, read_recorded_move,
};
use crate::rules::{Game, Move, Position};
use crate::search::assess::is_as_good;
use crate::search::best_move;

/// The most plies in a solution. Anything longer is a game.
pub(super) const LONGEST_LINE: usize = 40;
/// The engine weighs so many side lines of a puzzle. An opening repertoire has thousands.
const MAX_WEIGHED: usize = 20;
const MAX_TRIES: usize = 100;
const MAX_SIDE_LINES_NAMED: usize = 5;
/// How programs write a turn that is passed.
const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];

/// The part of a game that holds a puzzle.
#[derive(Clone, Copy)]
pub(super) struct MoveRange<'t> {
    pub tree: &'t MoveTree,
    /// The move that it follows, or the root.
    pub start: &'t Node,
    pub plies: usize,
}

impl<'t> MoveRange<'t> {
    pub(super) fn whole(tree: &'t MoveTree) -> Self {
        Self { tree, start: tree.root(), plies: LONGEST_LINE }
    }

    /// The main moves, as far as they are legal from `position`, and the game that they make.
    pub(super) fn main_line(&self, position: &Position) -> (Vec<&'t Node>, Game) {
        let mut game = Game::new(*position);
        let is_legal =
            |node: &&Node| read_recorded_move(&game, &node.text).map(|mv| game.play(mv)).is_ok();
        let nodes = self.tree.line_from(self.start).skip(1).take(self.plies).take_while(is_legal);
        (nodes.collect(), game)
    }
}

/// Typed moves, and each alternative that follows an "or".
pub(super) fn typed_lines(text: &str) -> Vec<Record> {
    // Inside a comment, "or" is only a word.
    let divided = |piece: &str| {
        let (moves, comment) = piece.split_at(piece.find('{').unwrap_or(piece.len()));
        let moves = moves.replace("(or ", "({or} ").replace(" or ", "|").replace(" / ", "|");
        moves.replace(['|', ';'], "\0") + comment
    };
    text.split_inclusive('}')
        .map(divided)
        .collect::<String>()
        .split('\0')
        .flat_map(read_pgn)
        .collect()
}

impl ImportEntry {
    /// Takes in typed moves.
    pub(super) fn read_solution(&mut self, text: &str, clues: SideHints) -> Result<(), Skip> {
        let records = typed_lines(text);
        // Only the learner has a choice of moves.
        let starts = (records.len() > 1).then(|| self.game.position().turn());
        let clues = SideHints { learner: clues.learner.or(starts), ..clues };
        for record in records {
            let replayed = record.replay_after(self.game.clone());
            let replayed = replayed.map_err(|_| Unsound(say!("import-unclosed-bracket")))?;
            if replayed.game.plies().len() > LONGEST_LINE {
                return Err(Unsound(say!("import-long-line", moves = LONGEST_LINE / 2)).into());
            }
            self.check_letters(&record.moves)?;
            let clues = SideHints { result: record.finish(), ..clues };
            self.take_solution(MoveRange::whole(&record.moves), clues)?;
        }
        if self.lines.is_empty() && text.contains(char::is_alphanumeric) {
            self.remarks.push(say!("import-no-move", text = excerpt(text)));
        }
        Ok(())
    }

    pub(super) fn check_letters(&mut self, tree: &MoveTree) -> Result<(), Skip> {
        let line: Vec<&str> = tree.main_line().collect();
        match Letters::of(&self.game, line.iter().copied()) {
            Letters::Foreign(written) => return Err(Skip::ForeignLetters(written)),
            Letters::Silent => {}
            letters => self.letters = letters,
        }
        Ok(())
    }

    /// Takes in the lines of `range`, and its comments.
    pub(super) fn take_solution(
        &mut self,
        range: MoveRange,
        clues: SideHints,
    ) -> Result<(), Unsound> {
        let MoveRange { tree, mut start, mut plies } = range;
        self.introduce(start);
        let (learner, remark) = side::learner(self, &range, clues);
        self.remarks.extend(remark);
        if learner != self.game.position().turn() {
            if let Some(first) = tree.after(start).next() {
                self.game.play(legal_move(&self.game, &first.text)?);
                self.marks.clear();
                self.introduce(first);
                (start, plies) = (first, plies.saturating_sub(1));
            } else if let Some(mv) = best_move(&self.game) {
                let opening = Text::notation(numbered_san(self.game.position(), mv));
                self.remarks.push(say!("import-engine-starts", side = learner, opening = opening));
                self.game.play(mv);
            }
        }
        let game = self.game.clone();
        SolutionWalk { entry: self, tree, plies, weighed: 0 }.follow(start, &game)?;
        let has_moves = plies > 0 && tree.after(start).next().is_some();
        if self.lines.is_empty() && has_moves && self.aim == StatedAim::Unstated {
            return Err(Unsound(say!("import-only-mistakes")));
        }
        Ok(())
    }

    /// Takes the comment on `node` as what the learner is told first.
    pub(super) fn introduce(&mut self, node: &Node) {
        let Comment { text, hints, marks, question, .. } = Comment::read(&node.comment);
        let question = question.unwrap_or_default();
        self.text.extend(["\n\n", &text, "\n\n", &question.text]);
        self.hints.extend(hints.into_iter().chain(question.hints));
        self.marks.extend(marks);
    }

    /// Takes the comment on `node` as what the learner is told on success.
    pub(super) fn conclude(&mut self, node: &Node) {
        let comment = Comment::read(&node.comment);
        self.hints.extend(comment.hints);
        if !comment.text.is_empty() {
            self.after += &format!("\n\n{}: {}", node.text, comment.text);
        }
    }
}

/// A walk along every line that solves the puzzle.
struct SolutionWalk<'a> {
    entry: &'a mut ImportEntry,
    tree: &'a MoveTree,
    plies: usize,
    weighed: usize,
}

impl<'a> SolutionWalk<'a> {
    /// Adds every line that goes on from `node`, which led to `game`.
    fn follow(&mut self, node: &'a Node, game: &Game) -> Result<(), Unsound> {
        let played = self.moves_of(game);
        let lines_before = self.entry.lines.len();
        if played.len() < self.plies {
            if played.len().is_multiple_of(2) {
                self.learners_turn(node, game)?;
            } else {
                self.opponents_turn(node, game)?;
            }
        }
        if self.entry.lines.len() == lines_before && !played.is_empty() {
            self.entry.lines.push(played);
        }
        Ok(())
    }

    fn go_on(&mut self, node: &'a Node, game: &Game, mv: Move) -> Result<(), Unsound> {
        self.entry.conclude(node);
        self.follow(node, &game.with(mv))
    }

    /// The opponent always gives the same reply, so of the others only the words are kept.
    fn opponents_turn(&mut self, node: &'a Node, game: &Game) -> Result<(), Unsound> {
        let mut replies = self.tree.after(node);
        if let Some(reply) = replies.next()
            && let Some(mv) = self.read(reply, game)?
        {
            self.go_on(reply, game, mv)?;
        }
        for other in replies {
            let retold = retell(self.tree, other, game, false);
            self.entry.after.extend(["\n\n", &retold.text]);
            self.entry.hints.extend(retold.hints);
        }
        Ok(())
    }

    fn learners_turn(&mut self, node: &'a Node, game: &Game) -> Result<(), Unsound> {
        let question = Comment::read(&node.comment).question.unwrap_or_default();
        let answers = question.answers(game);
        let choices = self.choices(node, game)?;
        let is_scored = answers.iter().any(|answer| answer.is_right);
        let solution = choices.iter().copied().find(|&(choice, _)| {
            let verdict = || side_line::verdict(self.tree, choice, choice, game.position().turn());
            !is_marked_mistake(choice)
                && (choice == choices[0].0 || verdict() != SideLineVerdict::Fails)
        });
        for &(choice, mv) in &choices {
            let answer = answers.iter().find(|answer| same_squares(answer.mv, mv));
            let solves = match (answer, solution) {
                (Some(answer), _) => answer.is_right,
                (None, Some((_, written))) if written == mv => !is_scored,
                (None, Some(written)) => self.solves_too((choice, mv), written, game),
                (None, None) => false,
            };
            if solves {
                self.go_on(choice, game, mv)?;
            } else if answer.is_none_or(|answer| answer.reply.is_empty()) {
                let retold = retell(self.tree, choice, game, true);
                self.entry.hints.extend(retold.hints);
                self.add_try(game, mv, retold.text);
            }
        }
        for AnswerMove { mv, is_right, reply } in answers {
            if !is_right {
                self.add_try(game, mv, reply.to_owned());
                continue;
            }
            self.entry.after.extend(["\n\n", reply]);
            if !choices.iter().any(|choice| same_squares(choice.1, mv)) {
                self.entry.lines.push(self.moves_of(&game.with(mv)));
            }
        }
        Ok(())
    }

    /// The legal moves that are written after `node`, each once.
    fn choices(&mut self, node: &'a Node, game: &Game) -> Result<Vec<(&'a Node, Move)>, Unsound> {
        let mut choices: Vec<(&Node, Move)> = Vec::new();
        for choice in self.tree.after(node) {
            let mv = self.read(choice, game)?.filter(|&mv| choices.iter().all(|it| it.1 != mv));
            choices.extend(mv.map(|mv| (choice, mv)));
        }
        Ok(choices)
    }

    /// None, for a move of a variation that cannot be played.
    fn read(&mut self, node: &Node, game: &Game) -> Result<Option<Move>, Unsound> {
        match legal_move(game, &node.text) {
            Ok(mv) => Ok(Some(mv)),
            Err(why) if !node.is_variation => Err(why),
            Err(Unsound(why)) => {
                // Annotators pass a turn to show a threat, which is no fault of the file.
                if !NULL_MOVES.contains(&node.text.as_str()) {
                    self.entry.remarks.push(say!("import-variation", why = why));
                }
                Ok(None)
            }
        }
    }

    /// Whether the author, or else the engine, says that a side line is as good as the solution.
    fn solves_too(&mut self, side: (&Node, Move), written: (&Node, Move), game: &Game) -> bool {
        let position = game.position();
        let verdict = side_line::verdict(self.tree, side.0, written.0, position.turn());
        // Lichess takes every side line of an interactive chapter as wrong, and shows its comment.
        let is_answered =
            self.entry.is_interactive && !Comment::read(&side.0.comment).text.is_empty();
        if verdict != SideLineVerdict::Open || is_answered {
            return verdict == SideLineVerdict::Solves;
        }
        self.weighed += 1;
        let solves = self.weighed <= MAX_WEIGHED && is_as_good(position, side.1, written.1);
        let unproved = &mut self.entry.unproved_side_lines;
        if !solves && !self.entry.is_interactive && unproved.len() < MAX_SIDE_LINES_NAMED {
            unproved.push(numbered_san(position, side.1));
        }
        solves
    }

    fn add_try(&mut self, game: &Game, mv: Move, why: String) {
        if !why.is_empty() && self.entry.tries.len() < MAX_TRIES {
            self.entry.tries.push((self.moves_of(&game.with(mv)), why));
        }
    }

    /// The moves of `game` since the puzzle began.
    fn moves_of(&self, game: &Game) -> Vec<Move> {
        game.plies()[self.entry.game.plies().len()..].iter().map(|ply| ply.mv).collect()
    }
}

/// A training question does not name the piece of a promotion.
fn same_squares(one: Move, other: Move) -> bool {
    (one.from(), one.to()) == (other.from(), other.to())
}

pub(super) fn legal_move(game: &Game, text: &str) -> Result<Move, Unsound> {
    read_recorded_move(game, text).map_err(|error| not_played(game, text, &error))
}

pub(super) fn not_played(game: &Game, text: &str, error: &MoveError) -> Unsound {
    let position = game.position();
    let dots = position.turn().pick(".", "...");
    let written = Text::notation(format!("{}{dots} {}", position.move_number(), excerpt(text)));
    Unsound(match error {
        _ if NULL_MOVES.contains(&text) => say!("import-null-move", written = written),
        MoveError::Refused(refusal) => {
            let why = explain::of_refusal(game, refusal).headline;
            let as_king = text.strip_prefix('R').map(|squares| format!("K{squares}"));
            let fits_king = as_king.is_some_and(|text| read_recorded_move(game, &text).is_ok());
            say!("import-illegal", written = written, why = why, king = fits_king)
        }
        MoveError::Unreadable(why) => why.text(),
    })
}
