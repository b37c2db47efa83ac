//! The ways to the screens of the term plan.

use super::RouteStep::Press;
use super::{ScreenRoute, screen};

#[rustfmt::skip]
pub(super) const SCREENS: &[ScreenRoute] = &[
    screen("term plan", "teach", &[Press("Plan for a term")], "Week 12"),
    screen("week of the plan", "term plan", &[Press("Week 5")], "How to teach it"),
    screen("copying the plan", "term plan", &[Press("Make a copy to change")], "any text editor"),
    screen("opening a plan", "term plan", &[Press("Open your own plan")], "is checked"),
];
