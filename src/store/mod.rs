//! Everything that is kept in files or read from them.

mod text;

pub(crate) use text::{ReadError, decode_text, read_text};
