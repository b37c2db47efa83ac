//! The moves of a PGN game as they were written, with their comments and variations.

use super::words;

/// The glyphs for `?`, `??` and `?!`.
const MISTAKE_GLYPHS: [&str; 3] = ["$2", "$4", "$6"];
const ROOT: usize = 0;

/// The nodes lie side by side, so that no depth of brackets can overflow the stack.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MoveTree {
    nodes: Vec<Node>,
    /// The move that the next one follows.
    last: usize,
    /// Where to go on after each variation that is still open.
    interrupted: Vec<usize>,
    /// The comments at the start of a variation that has no move yet.
    preface: Option<String>,
    main_line_length: usize,
}

/// One move, or the position before the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub text: String,
    pub comment: String,
    pub is_mistake: bool,
    pub is_variation: bool,
    previous: usize,
    next: Vec<usize>,
}

impl Default for MoveTree {
    fn default() -> Self {
        Self {
            nodes: vec![Node::default()],
            last: ROOT,
            interrupted: Vec::new(),
            preface: None,
            main_line_length: 0,
        }
    }
}

impl MoveTree {
    /// The position before the first move.
    pub(crate) fn root(&self) -> &Node {
        &self.nodes[ROOT]
    }

    /// The move that was written after `node`, and then its alternatives.
    pub(crate) fn after<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        node.next.iter().map(|&index| &self.nodes[index])
    }

    /// Every move, in the order of the text.
    pub(crate) fn moves(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().skip(1)
    }

    pub(crate) fn main_line(&self) -> impl Iterator<Item = &str> {
        self.moves().filter(|node| !node.is_variation).map(|node| node.text.as_str())
    }

    pub(super) fn main_line_length(&self) -> usize {
        self.main_line_length
    }

    /// How many moves and open variations it holds.
    pub(super) fn size(&self) -> usize {
        self.nodes.len() - 1 + self.interrupted.len()
    }

    /// Takes in text with no space in it: a move, its number, a judgement, or all three.
    pub(super) fn write(&mut self, token: &str) {
        for text in words(token).filter(|word| !is_glyph(word)) {
            let index = self.nodes.len();
            self.nodes[self.last].next.push(index);
            self.nodes.push(Node {
                text: text.to_owned(),
                comment: self.preface.take().unwrap_or_default(),
                is_variation: !self.interrupted.is_empty(),
                previous: self.last,
                ..Node::default()
            });
            self.last = index;
            self.main_line_length += usize::from(self.interrupted.is_empty());
        }
        let judgement = token.chars().find(|&c| c == '!' || c == '?');
        if self.preface.is_none() && (judgement == Some('?') || MISTAKE_GLYPHS.contains(&token)) {
            self.nodes[self.last].is_mistake = true;
        }
    }

    pub(super) fn comment(&mut self, text: &str) {
        let comment = self.preface.as_mut().unwrap_or(&mut self.nodes[self.last].comment);
        comment.extend([if comment.is_empty() { "" } else { "\n\n" }, text.trim()]);
    }

    pub(super) fn open_variation(&mut self) {
        self.interrupted.push(self.last);
        if self.preface.replace(String::new()).is_none() {
            self.last = self.nodes[self.last].previous;
        }
    }

    pub(super) fn close_variation(&mut self) {
        self.last = self.interrupted.pop().unwrap_or(self.last);
        self.preface = None;
    }
}

/// A numeric annotation glyph, such as `$14`.
fn is_glyph(word: &str) -> bool {
    word.strip_prefix('$').is_some_and(|rest| !rest.contains(char::is_alphabetic))
}
