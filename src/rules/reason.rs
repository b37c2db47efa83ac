//! The names of the rules that can refuse a move.

use super::named::named_enum;

named_enum! {
    /// The rule that refuses a move, without the evidence that [`Illegal`](super::Illegal) carries.
    #[non_exhaustive]
    pub enum Reason {
        /// There is no such piece to move.
        NoPiece = "no-piece",
        /// The piece is the other side's.
        NotYourTurn = "not-your-turn",
        /// Typed notation fits several legal moves.
        Ambiguous = "ambiguous",
        /// The piece never moves that way.
        WrongShape = "wrong-shape",
        /// A pawn goes back.
        PawnBackward = "pawn-backward",
        /// A pawn goes two squares, but not from its starting rank.
        PawnDoubleStep = "pawn-double-step",
        /// A pawn goes diagonally with nothing to capture.
        PawnNeedsCapture = "pawn-needs-capture",
        /// A pawn goes straight onto an enemy piece.
        PawnCapturesStraight = "pawn-captures-straight",
        /// En passant from a rank other than the pawn's fifth.
        EnPassantWrongRank = "en-passant-wrong-rank",
        /// En passant, later than the very next move.
        EnPassantExpired = "en-passant-expired",
        /// En passant on a pawn that did not arrive by a double step.
        EnPassantNotDoubleStep = "en-passant-not-double-step",
        /// One of the last two, with no history to say which.
        EnPassantNoRight = "en-passant-no-right",
        /// A piece stands in between.
        Blocked = "blocked",
        /// The target holds one's own piece.
        OwnPiece = "own-piece",
        /// Kings are never captured.
        CapturesKing = "captures-king",
        /// Castling after the king has moved.
        CastleKingMoved = "castle-king-moved",
        /// Castling with no rook in the corner, or after that rook was captured.
        CastleNoRook = "castle-no-rook",
        /// Castling with a rook that has moved.
        CastleRookMoved = "castle-rook-moved",
        /// The right to castle is gone, and no history says how.
        CastleNoRight = "castle-no-right",
        /// Castling with a piece between king and rook.
        CastleBlocked = "castle-blocked",
        /// Castling out of check.
        CastleInCheck = "castle-in-check",
        /// Castling across an attacked square.
        CastleThroughCheck = "castle-through-check",
        /// Castling onto an attacked square.
        CastleIntoCheck = "castle-into-check",
        /// The king steps next to the other king.
        KingsTouch = "kings-touch",
        /// The king captures a protected piece.
        PieceDefended = "piece-defended",
        /// The king steps onto an attacked square.
        IntoCheck = "into-check",
        /// Only a king move can answer two checks.
        DoubleCheck = "double-check",
        /// The move does not answer the check.
        StillInCheck = "still-in-check",
        /// Removing the pawn captured en passant opens a line to the king.
        EnPassantExposesKing = "en-passant-exposes-king",
        /// The move uncovers one's own king.
        Pinned = "pinned",
        /// A pawn reaches the last rank and no piece was chosen.
        PromotionNeeded = "promotion-needed",
        /// Promotion to a king or a pawn, or by anything but a pawn on the last rank.
        BadPromotion = "bad-promotion",
        /// The move is otherwise legal, but the game has ended.
        GameOver = "game-over",
    }
}
