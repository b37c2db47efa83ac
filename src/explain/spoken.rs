//! Making written words fit for a voice, which would spell `Nxe5+` out and read `a4` as "uh four".

use super::{Locale, Text, say};
use crate::rules::{Role, Square, Wing};

/// `words`, with every move and square in them as a teacher would say it.
pub(crate) fn for_a_voice(words: &str, locale: Locale) -> String {
    let spoken = |word: &str| {
        let core = word.trim_matches(|c: char| !c.is_alphanumeric() && !"+#".contains(c));
        let english = locale.letters().map_or_else(|| core.to_owned(), |it| it.read(core));
        match castling(&english).or_else(|| other_move(&english)) {
            Some(said) => word.replacen(core, &locale.render(&said), 1),
            None => word.replace('·', "."),
        }
    };
    words.split_whitespace().map(spoken).collect::<Vec<_>>().join(" ")
}

fn castling(written: &str) -> Option<Text> {
    let (written, result) = without_sign(written);
    let wing = match written {
        "O-O" => Wing::Short,
        "O-O-O" => Wing::Long,
        _ => return None,
    };
    Some(Text::join(", ", [say!("voice-castling", wing = wing), result]))
}

/// Also a bare square, which is how a pawn's move is written.
fn other_move(written: &str) -> Option<Text> {
    let (written, result) = without_sign(written);
    let (written, promotion) = match written.split_once('=') {
        Some((before, letter)) => (before, say!("voice-promotion", piece = role(letter)?)),
        None => (written, Text::default()),
    };
    let (before, to) = written.split_at_checked(written.len().checked_sub(2)?)?;
    let to = spelt(to.parse::<Square>().ok().filter(|it| it.to_string() == to).map(|_| to)?);
    let (before, is_capture) = before.strip_suffix('x').map_or((before, false), |it| (it, true));
    let piece = before.get(..1).and_then(role);
    let origin = &before[usize::from(piece.is_some())..];
    let is_origin = origin.len() <= 2 && origin.chars().all(|c| matches!(c, 'a'..='h' | '1'..='8'));
    let mover = Text::paragraph([piece.map(Text::from).unwrap_or_default(), spelt(origin)]);
    let deed = match is_capture {
        _ if !is_origin => return None,
        true => say!("voice-capture", mover = mover, to = to),
        false if mover.is_empty() => to,
        false => say!("voice-move", mover = mover, to = to),
    };
    Some(Text::join(", ", [deed, promotion, result]))
}

fn without_sign(written: &str) -> (&str, Text) {
    let bare = written.trim_end_matches(['+', '#']);
    let result = match &written[bare.len()..] {
        "" => Text::default(),
        "+" => say!("voice-check"),
        _ => say!("voice-checkmate"),
    };
    (bare, result)
}

fn role(letter: &str) -> Option<Role> {
    Role::ALL.iter().copied().find(|role| letter.chars().eq([role.letter()]))
}

/// Voices read a capital beside a digit as the name of the letter.
fn spelt(place: &str) -> Text {
    place.to_uppercase().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_and_squares_become_words_and_all_else_is_left() {
        for (written, spoken) in [
            ("The rook on a4.", "The rook on A4."),
            ("Try Nxe5+, then Qh7#!", "Try knight takes E5, check, then queen to H7, checkmate!"),
            ("exd8=Q", "E takes D8, and becomes a queen"),
            ("Rad1 or O-O-O+", "rook A to D1 or castles long, check"),
            ("g1f3", "G1 to F3"),
            ("Be a B, be 4 é4 ée4 + 10+5", "Be a B, be 4 é4 ée4 + 10+5"),
        ] {
            assert_eq!(for_a_voice(written, Locale::English), spoken);
        }
    }
}
