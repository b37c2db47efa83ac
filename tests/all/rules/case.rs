//! A position to ask about, together with its mirror images.

use chess_tutor::notation::{self, MoveError};
use chess_tutor::rules::{Claim, Game, NoteKind, Reason, Status};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

/// The game that starts from a FEN, or from the start if that is empty, after these moves.
pub fn game(fen: &str, moves: &str) -> Game {
    let (position, dropped) = notation::read_fen(if fen.is_empty() { START } else { fen }).unwrap();
    assert_eq!(dropped, [], "{fen}");
    let mut game = Game::new(position);
    for text in moves.split_whitespace() {
        let read = notation::read_move(&game, text);
        game.play(read.unwrap_or_else(|error| panic!("{fen}, {moves}: {text}: {error}")));
    }
    game
}

#[derive(Clone, Copy)]
struct Mirror {
    colours: bool,
    wings: bool,
}

impl Mirror {
    /// Moves or squares, as they are in the mirror.
    fn text(self, text: &str) -> String {
        let flip = |c| match c {
            '1'..='8' if self.colours => char::from(b'1' + (b'8' - c as u8)),
            'a'..='h' if self.wings => char::from(b'a' + (b'h' - c as u8)),
            _ => c,
        };
        text.chars().map(flip).collect()
    }

    fn fen(self, fen: &str) -> String {
        let recolour = |text: &str| -> String {
            let other = |c: char| match c.is_uppercase() {
                true => c.to_ascii_lowercase(),
                false => c.to_ascii_uppercase(),
            };
            text.chars().map(|c| if self.colours { other(c) } else { c }).collect()
        };
        let fields: Vec<&str> = fen.split_whitespace().collect();
        let row = |row: &str| if self.wings { row.chars().rev().collect() } else { row.to_owned() };
        let mut rows: Vec<String> = recolour(fields[0]).split('/').map(row).collect();
        if self.colours {
            rows.reverse();
        }
        let turn = if (fields[1] == "w") == self.colours { "b" } else { "w" };
        let (rights, skipped) = (recolour(fields[2]), self.text(fields[3]));
        format!("{} {turn} {rights} {skipped} {}", rows.join("/"), fields[4..].join(" "))
    }
}

#[derive(Clone)]
pub struct Case {
    fen: String,
    moves: String,
}

impl Case {
    pub fn start() -> Self {
        Self::fen(START)
    }

    pub fn fen(fen: &str) -> Self {
        Self { fen: fen.to_owned(), moves: String::new() }
    }

    /// A drawn board, with the rest of its FEN in `flags`.
    pub fn board(flags: &str, drawing: &str) -> Self {
        let row = |line: &str| line.replace(' ', "").replace('.', "1");
        Self::fen(&format!(
            "{} {flags}",
            drawing.trim().lines().map(row).collect::<Vec<_>>().join("/")
        ))
    }

    pub fn after(&self, moves: &str) -> Self {
        Self { fen: self.fen.clone(), moves: format!("{} {moves}", self.moves) }
    }

    /// Both colours, and both wings too unless castling makes them differ.
    fn each(&self, tried: &str, test: impl Fn(&Game, Mirror, String)) -> &Self {
        let has_wings = self.fen.split_whitespace().nth(2) != Some("-") || tried.contains("O-O");
        for colours in [false, true] {
            for wings in [false, true].into_iter().filter(|&wings| !(wings && has_wings)) {
                let mirror = Mirror { colours, wings };
                let (fen, moves) = (mirror.fen(&self.fen), mirror.text(&self.moves));
                test(&game(&fen, &moves), mirror, format!("{fen} {moves}: {}", mirror.text(tried)));
            }
        }
        self
    }

    /// The move is legal, with exactly these notes on why.
    pub fn allows(&self, tried: &str, notes: &[NoteKind]) -> &Self {
        self.each(tried, |game, mirror, context| {
            let read = notation::read_move(game, &mirror.text(tried));
            let mv = read.unwrap_or_else(|error| panic!("{context}: {error:?}"));
            let given: Vec<NoteKind> = game.notes(mv).iter().map(|note| note.kind()).collect();
            assert_eq!(given, notes, "{context}");
        })
    }

    /// The move is refused for this reason, and the pieces on exactly these squares are blamed.
    pub fn refuses(&self, tried: &str, reason: Reason, culprits: &str) -> &Self {
        self.each(tried, |game, mirror, context| {
            let read = notation::read_move(game, &mirror.text(tried));
            let Err(MoveError::Refused(refusal)) = read else { panic!("{context}: {read:?}") };
            let culprits =
                mirror.text(culprits).split_whitespace().map(|it| it.parse().unwrap()).collect();
            assert_eq!((refusal.reason(), refusal.culprits()), (reason, culprits), "{context}");
        })
    }

    pub fn is(&self, status: Status) -> &Self {
        self.each("", |game, _, context| assert_eq!(game.status(), status, "{context}"))
    }

    pub fn offers(&self, claims: &[Claim]) -> &Self {
        self.each("", |game, _, context| assert_eq!(game.claims(), claims, "{context}"))
    }
}
