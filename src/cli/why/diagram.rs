//! A board with its marks, in plain text.

use crate::explain::{Mark, Meaning, id, say};
use crate::rules::{Attempt, Color, File, Position, Rank, Square, attacks};

/// How a square is set off, the most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SquareEmphasis {
    Threat,
    Blocked,
    Tried,
    Focus,
    Hint,
    Line,
}

impl SquareEmphasis {
    fn around(self, content: char) -> String {
        let instead_of_dot = |sign| if content == '.' { sign } else { content };
        match self {
            Self::Threat => format!("({content})"),
            Self::Blocked => format!("[{}]", instead_of_dot('x')),
            Self::Tried => format!(">{content}<"),
            Self::Focus => format!("{{{content}}}"),
            Self::Hint if content == '.' => " o ".to_owned(),
            Self::Hint => format!("o{content}o"),
            Self::Line => format!(" {} ", instead_of_dot('*')),
        }
    }

    fn legend(self) -> String {
        let id = [
            id!("legend-threat"),
            id!("legend-blocked"),
            id!("legend-tried"),
            id!("legend-focus"),
            id!("legend-hint"),
            id!("legend-line"),
        ][self as usize];
        format!("{} {}", self.around('.'), say!(id).for_the_terminal())
    }
}

fn sign(square: Square, marks: &[Mark], tried: Option<Attempt>) -> Option<SquareEmphasis> {
    let of_mark = |mark: &Mark| match (mark.meaning, mark.from) {
        (Meaning::Hint, _) => (mark.to == square).then_some(SquareEmphasis::Hint),
        (_, Some(from)) => (attacks::between(from, mark.to) | mark.to)
            .contains(square)
            .then_some(SquareEmphasis::Line),
        _ if mark.to != square => None,
        (Meaning::Threat, None) => Some(SquareEmphasis::Threat),
        (Meaning::Blocked, None) => Some(SquareEmphasis::Blocked),
        (_, None) => Some(SquareEmphasis::Focus),
    };
    let is_tried = tried.is_some_and(|attempt| attempt.from == square || attempt.to == square);
    marks.iter().filter_map(of_mark).chain(is_tried.then_some(SquareEmphasis::Tried)).min()
}

/// The board from White's side, capitals for White, with a legend beside it.
pub(super) fn draw(position: &Position, marks: &[Mark], tried: Option<Attempt>) -> String {
    let content = |square| position.board().piece_at(square).map_or('.', |piece| piece.letter());
    let visible = |square| {
        sign(square, marks, tried)
            .filter(|&sign| sign != SquareEmphasis::Line || content(square) == '.')
    };
    let mut used: Vec<SquareEmphasis> = Square::all().filter_map(visible).collect();
    used.sort_unstable();
    used.dedup();
    let turn: Color = position.turn();
    let mut margin = [say!("to-move", side = turn).for_the_terminal(), String::new()]
        .into_iter()
        .chain(used.into_iter().map(SquareEmphasis::legend));

    let mut lines = Vec::new();
    for rank in Rank::all().rev() {
        let cell = |square| {
            visible(square).map_or_else(
                || format!(" {} ", content(square)),
                |sign| sign.around(content(square)),
            )
        };
        let cells: String = File::all().map(|file| cell(Square::new(file, rank))).collect();
        lines.push(
            format!("{rank} {cells}   {}", margin.next().unwrap_or_default()).trim_end().to_owned(),
        );
    }
    lines.push(format!(
        "   {}",
        File::all().map(|file| file.to_string()).collect::<Vec<_>>().join("  ")
    ));
    lines.join("\n")
}
