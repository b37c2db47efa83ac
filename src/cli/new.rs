//! `chess-tutor new`.

use std::io::Write;

use super::Failure;
use super::output::Output;

const STARTER: &str = include_str!("../../assets/starter.toml");

pub(super) fn run(output: &Output, out: &mut impl Write) -> Result<(), Failure> {
    output.check()?;
    output.write(STARTER.as_bytes(), out)
}
