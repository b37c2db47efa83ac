//! The ways to the screens of the term plan.

use super::RouteStep::Press;
use super::{ScreenRoute, screen};

#[rustfmt::skip]
pub(super) const SCREENS: &[ScreenRoute] = &[
    screen("term plan", "teach", &[Press("Plan for a term")], "Plan for a term"),
];
