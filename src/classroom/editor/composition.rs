//! An exercise that a teacher makes by hand: a position, and what to ask about it.

use super::review::shortest_mate;
use super::square_choice::SquareChoice;
use super::{QuizForm, SetItem, Wording};
use crate::content::Draft;
use crate::exercise::Goal;
use crate::exercise::kinds::{Legality, PositionClass};
use crate::explain::{Text, id, say};
use crate::notation::san;
use crate::rules::named::named_enum;
use crate::rules::{Attempt, Game, Move, Position, Refusal};

named_enum! {
    /// What can be made by hand. All but the first are named as their kinds are in a file.
    pub(crate) enum StepKind {
        Puzzle = "puzzle",
        Page = "read",
        Quiz = "quiz",
        Squares = "click",
    }
}

/// What a puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleAim {
    Mate(u32),
    /// In one move.
    Goal(Goal),
    /// The moves that the teacher plays on the board.
    OwnMoves,
    /// Whether the move that the teacher tries is allowed.
    Legality,
    Naming,
}

impl PuzzleAim {
    pub(crate) const OFFERED: [Self; 16] = [
        Self::Mate(1),
        Self::Mate(2),
        Self::Mate(3),
        Self::Naming,
        Self::Legality,
        Self::OwnMoves,
        Self::Goal(Goal::Check),
        Self::Goal(Goal::Escape(None)),
        Self::Goal(Goal::Capture(None)),
        Self::Goal(Goal::Win(1)),
        Self::Goal(Goal::Castle(None)),
        Self::Goal(Goal::EnPassant),
        Self::Goal(Goal::Promote(None)),
        Self::Goal(Goal::StopMate),
        Self::Goal(Goal::AvoidStalemate),
        Self::Goal(Goal::Stalemate),
    ];

    /// What the position is most likely meant for. This searches.
    pub(crate) fn suggested(game: &Game) -> Self {
        let position = game.position();
        if game.ending().is_some() {
            Self::Naming
        } else if let Some(mate) = shortest_mate(position, 3) {
            Self::Mate(mate.moves)
        } else if position.is_check() {
            Self::Goal(Goal::Escape(None))
        } else if position.legal_en_passant().is_some() {
            Self::Goal(Goal::EnPassant)
        } else {
            Self::OwnMoves
        }
    }

    pub(crate) fn label(self) -> Text {
        match self {
            Self::Mate(moves) => say!("aim-mate", moves = moves),
            Self::Goal(Goal::Check) => say!("aim-check"),
            Self::Goal(Goal::Escape(_)) => say!("aim-escape"),
            Self::Goal(Goal::Capture(_)) => say!("aim-capture"),
            Self::Goal(Goal::Win(_)) => say!("aim-win"),
            Self::Goal(Goal::Castle(_)) => say!("aim-castle"),
            Self::Goal(Goal::EnPassant) => say!("aim-en-passant"),
            Self::Goal(Goal::Promote(_)) => say!("aim-promote"),
            Self::Goal(Goal::StopMate) => say!("aim-stop-mate"),
            Self::Goal(Goal::AvoidStalemate) => say!("aim-avoid-stalemate"),
            Self::Goal(Goal::Stalemate) => say!("aim-stalemate"),
            Self::Goal(other) => Text::verbatim(other),
            Self::OwnMoves => say!("aim-own-moves"),
            Self::Legality => say!("aim-legality"),
            Self::Naming => say!("aim-naming"),
        }
    }
}

/// What was typed or pressed for one kind is kept while another is chosen.
#[derive(Clone, Debug)]
pub(crate) struct Composition {
    start: Game,
    kind: StepKind,
    aim: PuzzleAim,
    line: Vec<Move>,
    tried: Option<Attempt>,
    /// The words of a page, or the question. A puzzle needs none.
    pub text: String,
    pub quiz: QuizForm,
    pub squares: SquareChoice,
    /// The exercise that is being changed, and its position.
    original: Option<(Draft, Game)>,
}

impl Composition {
    pub(crate) fn new(start: Game, aim: PuzzleAim) -> Self {
        let (line, tried, text, quiz, squares, original) = Default::default();
        Self { start, kind: StepKind::Puzzle, aim, line, tried, text, quiz, squares, original }
    }

    /// None, if `item` cannot be read.
    pub(crate) fn changing(item: &SetItem) -> Option<Self> {
        let (draft, game) = (item.draft(), &item.exercise().ok()?.game);
        Some(Self {
            kind: StepKind::from_name(draft.kind()).unwrap_or(StepKind::Puzzle),
            text: item.words(Wording::Text),
            quiz: QuizForm::of(draft).unwrap_or_default(),
            squares: SquareChoice::of(draft).unwrap_or_default(),
            original: Some((draft.clone(), game.clone())),
            ..Self::new(game.clone(), PuzzleAim::OwnMoves)
        })
    }

    pub(crate) fn kind(&self) -> StepKind {
        self.kind
    }

    pub(crate) fn set_kind(&mut self, kind: StepKind) {
        self.kind = kind;
        self.set_aim(PuzzleAim::OwnMoves);
    }

    /// A position that is as it was keeps the moves that led to it.
    pub(crate) fn set_start(&mut self, position: Position) {
        if position != *self.start() {
            let game = Game::new(position);
            let stays_solo = self.start.is_solo() && self.kind != StepKind::Puzzle;
            self.start = if stays_solo { game.solo() } else { game };
        }
        self.set_aim(PuzzleAim::OwnMoves);
    }

    pub(crate) fn aim(&self) -> PuzzleAim {
        self.aim
    }

    /// Also forgets the moves that were made.
    pub(crate) fn set_aim(&mut self, aim: PuzzleAim) {
        (self.aim, self.line, self.tried) = (aim, Vec::new(), None);
    }

    /// The position, after the teacher's own moves.
    pub(crate) fn game(&self) -> Game {
        self.line.iter().fold(self.start.clone(), |game, &mv| game.with(mv))
    }

    pub(crate) fn start(&self) -> &Position {
        self.start.position()
    }

    /// Takes the move to be asked about, which may be any, or the next of the solution.
    pub(crate) fn play(&mut self, attempt: Attempt) -> Result<(), Refusal> {
        match self.aim {
            PuzzleAim::Legality => self.tried = Some(attempt),
            _ => self.line.push(self.game().judge(attempt)?),
        }
        Ok(())
    }

    pub(crate) fn can_take_back(&self) -> bool {
        !self.line.is_empty() || (self.kind == StepKind::Squares && self.squares.pressed().any())
    }

    pub(crate) fn take_back(&mut self) {
        if self.line.pop().is_none() && self.kind == StepKind::Squares {
            self.squares.take_back();
        }
    }

    /// What the teacher must still do before there is a [`draft`](Self::draft).
    pub(crate) fn missing(&self) -> Option<Text> {
        match (self.kind, self.aim) {
            (StepKind::Puzzle, PuzzleAim::OwnMoves) if self.line.is_empty() => {
                Some(say!("compose-play"))
            }
            (StepKind::Puzzle, PuzzleAim::Legality) if self.tried.is_none() => {
                Some(say!("compose-try"))
            }
            (StepKind::Puzzle, _) => None,
            (StepKind::Squares, _) if !self.squares.is_complete() => {
                Some(say!(id!("square-rule-{}.advice", self.squares.rule())))
            }
            (kind, _) if self.text.trim().is_empty() && !self.had_no_text() => {
                Some(say!("compose-needs-text", page = kind == StepKind::Page))
            }
            (StepKind::Quiz, _) => self.quiz.missing(),
            (StepKind::Page | StepKind::Squares, _) => None,
        }
    }

    /// A file may ask its question in other ways, such as by a `prompt`.
    fn had_no_text(&self) -> bool {
        let original = self.original.as_ref().map(|(draft, _)| draft);
        original.is_some_and(|it| it.kind() == self.kind.name() && it.get("text").is_none())
    }

    /// None, while something is [`missing`](Self::missing). It is not yet proved.
    pub(crate) fn draft(&self) -> Option<Draft> {
        if self.missing().is_some() {
            return None;
        }
        let step = || Draft::on(&self.start, self.kind.name()).with("text", self.text.trim());
        let draft = match self.kind {
            StepKind::Puzzle => self.puzzle()?,
            StepKind::Page => step(),
            StepKind::Quiz => self.quiz.written_into(step()),
            StepKind::Squares => self.squares.written_into(step()),
        };
        let draft = if self.start.is_solo() { draft.with("solo", true) } else { draft };
        Some(self.with_original_keys(draft))
    }

    /// Keeps what the form does not show, for as long as it can still be true.
    fn with_original_keys(&self, draft: Draft) -> Draft {
        let Some((original, game)) = &self.original else { return draft };
        let mut keys = vec!["marks"];
        if original.kind() == self.kind.name() {
            keys.extend(["view", "coordinates", "turned", "typing", "prompt", "themes", "rating"]);
            let has_same_squares = SquareChoice::of(original).is_none_or(|it| it == self.squares);
            if *game == self.start && has_same_squares {
                keys.extend(["try", "count"]);
            }
        }
        draft.inheriting(original, &keys)
    }

    fn puzzle(&self) -> Option<Draft> {
        let game = &self.start;
        Some(match self.aim {
            PuzzleAim::Mate(moves) => Draft::forced(game, &[Goal::Mate], moves),
            PuzzleAim::Goal(goal) => Draft::forced(game, &[goal], 1),
            PuzzleAim::Naming => Draft::classify(game, PositionClass::Status(game.status())),
            PuzzleAim::OwnMoves => Draft::line(game, std::slice::from_ref(&self.line)),
            PuzzleAim::Legality => match game.judge(self.tried?) {
                Ok(mv) => Draft::legal(game, san(game.position(), mv), Legality::Legal),
                Err(refusal) => {
                    Draft::legal(game, self.tried?, Legality::Refused(refusal.reason()))
                }
            },
        })
    }
}
