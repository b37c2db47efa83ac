//! The window. Screens draw and forward input; the logic lives in the layers above.

mod board;
mod job;
mod learner;
mod nav;
mod opening;
mod screens;
mod sitting;
#[cfg(test)]
mod tests;
mod theme;
mod tutor;
mod widgets;
mod window;

pub(crate) use window::run;
