//! The window, or the page in a browser. Screens draw and forward input; the logic lives in the layers above.

mod appearance;
mod board;
#[cfg(web)]
mod browser;
mod class_line;
mod job;
mod learner;
mod nav;
mod opening;
mod screens;
mod sitting;
#[cfg(test)]
mod tests;
mod theme;
#[cfg(desktop)]
mod tour;
mod tutor;
mod widgets;
#[cfg(desktop)]
mod window;
mod worker;

#[cfg(desktop)]
pub use tour::{FrameTimes, screen_names, time_frames};
#[cfg(desktop)]
pub(crate) use window::run;
