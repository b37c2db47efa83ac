//! The letters with which a language writes the pieces in a move.

const ENGLISH: [&str; 5] = ["K", "Q", "R", "B", "N"];
/// A Cyrillic keyboard has letters that look just like these.
const LOOKALIKES: [(char, char); 5] = [('а', 'a'), ('с', 'c'), ('е', 'e'), ('х', 'x'), ('О', 'O')];

/// For the king, queen, rook, bishop and knight. The first of each is shown, and any is read.
#[derive(Debug)]
pub(crate) struct PieceLetters([Vec<String>; 5]);

impl PieceLetters {
    /// From `Кр/Kp Ф Л С К`. None, unless there are five.
    pub(crate) fn new(written: &str) -> Option<Self> {
        let spellings =
            |piece: &str| piece.split('/').filter(|it| !it.is_empty()).map(str::to_owned).collect();
        let pieces: Vec<Vec<String>> = written.split_whitespace().map(spellings).collect();
        pieces.iter().all(|it| !it.is_empty()).then_some(())?;
        pieces.try_into().ok().map(Self)
    }

    /// Moves in English letters, as this language writes them.
    pub(crate) fn show(&self, moves: &str) -> String {
        replaced(moves, ENGLISH.into_iter().zip(self.0.iter().map(|it| it[0].as_str())).collect())
    }

    /// Moves in this language's letters, in English ones.
    pub(crate) fn read(&self, moves: &str) -> String {
        replaced(moves, self.spellings().collect())
    }

    /// The same for one move as it is typed, perhaps in small letters. A FEN, a game and a move
    /// such as `e7e8r` are standard, and are left as they are.
    pub(super) fn read_typed(&self, typed: &str) -> String {
        let is_uci =
            matches!(typed.as_bytes(), [b'a'..=b'h', _, b'a'..=b'h', _, b'q' | b'r' | b'b' | b'n']);
        if is_uci || typed.contains('/') || typed.split_whitespace().count() > 2 {
            return typed.to_owned();
        }
        let latin = |c| LOOKALIKES.iter().find(|it| it.0 == c).map_or(c, |it| it.1);
        let typed: String = typed.chars().map(latin).collect();
        let mut read = typed.clone();
        for (own, _) in self.spellings() {
            let small = own.to_lowercase();
            // At the start of a move, a small `d` is a file and not the queen.
            let is_a_file = matches!(small.as_bytes(), [b'a'..=b'h']);
            if let Some(rest) = read.strip_prefix(&small).filter(|it| !is_a_file && it.len() > 1) {
                read = format!("{own}{rest}");
            }
            let promotion = read.trim_end_matches(['+', '#']).strip_suffix(&small);
            if let Some(before) = promotion.filter(|it| it.ends_with(['=', '1', '8'])) {
                read = format!("{before}{own}{}", &read[before.len() + small.len()..]);
            }
        }
        self.read(&read)
    }

    fn spellings(&self) -> impl Iterator<Item = (&str, &'static str)> {
        self.0
            .iter()
            .zip(ENGLISH)
            .flat_map(|(own, english)| own.iter().map(move |it| (it.as_str(), english)))
    }
}

/// Swaps the letters that start a move, that name a promotion, or that stand alone.
fn replaced(moves: &str, mut pairs: Vec<(&str, &str)>) -> String {
    pairs.sort_by_key(|(from, _)| std::cmp::Reverse(from.len()));
    let (mut result, mut rest, mut previous) = (String::new(), moves, ' ');
    while let Some(next) = rest.chars().next() {
        let fits = |after: &str| {
            let ends_here = !after.starts_with(char::is_alphanumeric);
            let word = after.split(|c: char| !c.is_alphanumeric() && !"-:×".contains(c)).next();
            let goes_on = word.is_some_and(|it| {
                it.contains(|c: char| c.is_ascii_digit())
                    && it.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | ':' | '×'))
            });
            if previous.is_ascii_digit() || previous == '=' {
                ends_here
            } else {
                !previous.is_alphabetic() && (ends_here || goes_on)
            }
        };
        match pairs.iter().find(|(from, _)| rest.strip_prefix(from).is_some_and(fits)) {
            Some((from, to)) => {
                result.push_str(to);
                rest = &rest[from.len()..];
            }
            None => {
                result.push(next);
                rest = &rest[next.len_utf8()..];
            }
        }
        previous = next;
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRENCH: &str = "R D T F C";
    const RUSSIAN: &str = "Кр/Kp Ф/F Л/L С/C К/K";

    #[test]
    fn a_line_is_shown_in_the_languages_letters_and_read_back() {
        let line = "1. Kf1 Rae8+ 2... Nbxd7 3.Bc4 O-O-O exd8=Q# b8N K";
        for (letters, shown) in [
            (FRENCH, "1. Rf1 Tae8+ 2... Cbxd7 3.Fc4 O-O-O exd8=D# b8C R"),
            (RUSSIAN, "1. Крf1 Лae8+ 2... Кbxd7 3.Сc4 O-O-O exd8=Ф# b8К Кр"),
        ] {
            let letters = PieceLetters::new(letters).unwrap();
            assert_eq!(letters.show(line), shown);
            assert_eq!(letters.read(shown), line);
        }
    }

    #[test]
    fn a_typed_move_may_be_in_small_letters_or_in_either_alphabet() {
        for (letters, typed, read) in [
            (FRENCH, "Re1", "Ke1"),
            (FRENCH, "re1", "Ke1"),
            (FRENCH, "td1", "Rd1"),
            (FRENCH, "dxc8=d", "dxc8=Q"),
            (FRENCH, "cxd4", "cxd4"),
            (FRENCH, "g1f3", "g1f3"),
            (FRENCH, "e7e8r", "e7e8r"),
            (FRENCH, "Dame", "Dame"),
            (FRENCH, "8/8/8/8/8/8/8/Rk1K4 w", "8/8/8/8/8/8/8/Rk1K4 w"),
            (RUSSIAN, "Крс1", "Kc1"),
            (RUSSIAN, "Kpe2", "Ke2"),
            (RUSSIAN, "Kf3", "Nf3"),
            (RUSSIAN, "Сха6", "Bxa6"),
            (RUSSIAN, "е4", "e4"),
            (RUSSIAN, "О-О", "O-O"),
        ] {
            assert_eq!(PieceLetters::new(letters).unwrap().read_typed(typed), read, "{typed}");
        }
    }
}
