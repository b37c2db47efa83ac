//! Values as JSON, for another copy of this very program.
//!
//! These are not serde's traits, which the public types would have to promise for ever.

use serde_json::Value;

use crate::notation;
use crate::rules::{Attempt, Color, Ending, Game, Move, Position, Role, Square};

pub(crate) trait Portable: Sized {
    fn pack(&self) -> Value;
    fn unpack(value: &Value) -> Option<Self>;
}

/// Makes a type portable by way of another, given a function each way.
macro_rules! portable_as {
    ($type:ty => $parts:ty, $pack:expr, $unpack:expr $(,)?) => {
        impl $crate::search::deputy::Portable for $type {
            fn pack(&self) -> serde_json::Value {
                let pack: fn(&Self) -> $parts = $pack;
                $crate::search::deputy::Portable::pack(&pack(self))
            }

            fn unpack(value: &serde_json::Value) -> Option<Self> {
                let unpack: fn($parts) -> Option<Self> = $unpack;
                unpack($crate::search::deputy::Portable::unpack(value)?)
            }
        }
    };
}
pub(crate) use portable_as;

/// Makes a type portable as it is displayed, given the function that reads that.
macro_rules! portable_as_text {
    ($type:ty, $read:expr) => {
        $crate::search::deputy::portable_as!($type => String, ToString::to_string, |text| {
            let read: fn(&str) -> Option<Self> = $read;
            read(&text)
        });
    };
}
pub(crate) use portable_as_text;

macro_rules! plain {
    ($($type:ty),+) => {$(
        impl Portable for $type {
            fn pack(&self) -> Value {
                serde_json::json!(self)
            }

            fn unpack(value: &Value) -> Option<Self> {
                serde::Deserialize::deserialize(value).ok()
            }
        }
    )+};
}
plain!(bool, u8, u16, u32, u64, usize, i32, String);

macro_rules! tuple {
    ($($part:ident $index:tt),+) => {
        impl<$($part: Portable),+> Portable for ($($part,)+) {
            fn pack(&self) -> Value {
                vec![$(self.$index.pack()),+].into()
            }

            fn unpack(value: &Value) -> Option<Self> {
                Some(($($part::unpack(value.get($index)?)?,)+))
            }
        }
    };
}
tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);

impl<T: Portable> Portable for Vec<T> {
    fn pack(&self) -> Value {
        self.iter().map(T::pack).collect()
    }

    fn unpack(value: &Value) -> Option<Self> {
        value.as_array()?.iter().map(T::unpack).collect()
    }
}

impl<T: Portable> Portable for Option<T> {
    fn pack(&self) -> Value {
        self.iter().map(T::pack).collect()
    }

    fn unpack(value: &Value) -> Option<Self> {
        Some(Vec::unpack(value)?.pop())
    }
}

portable_as_text!(Color, Color::from_name);
portable_as_text!(Role, Role::from_name);
portable_as_text!(Square, |name| name.parse().ok());
portable_as!(Position => String, notation::fen, |fen| Some(notation::read_fen(&fen).ok()?.0));
portable_as!(
    Move => (Role, Square, Square, Option<Role>),
    |mv| (mv.role(), mv.from(), mv.to(), mv.promotion()),
    |(role, from, to, promotion)| Some(Move::vouched_for(role, Attempt { from, to, promotion })),
);
// Of an ending that was declared, a search needs to know only that there is one.
portable_as!(
    Game => (Position, Vec<Move>, bool, bool),
    |game| {
        let moves = game.plies().iter().map(|ply| ply.mv).collect();
        (*game.start(), moves, game.is_solo(), game.declared().is_some())
    },
    |(start, moves, is_solo, is_declared_over)| {
        let mut game = if is_solo { Game::new(start).solo() } else { Game::new(start) };
        moves.into_iter().for_each(|mv| game.play(mv));
        if is_declared_over {
            game.declare(Ending::DeadPosition);
        }
        Some(game)
    },
);
