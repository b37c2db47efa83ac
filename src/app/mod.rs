//! The window, or the page in a browser. Screens draw and forward input; the logic lives in the layers above.

mod appearance;
mod audio;
mod board;
#[cfg(web)]
mod browser;
mod class_connection;
mod context;
mod fonts;
mod job;
mod language;
mod learner;
#[cfg(teacher)]
mod long_job;
mod nav;
mod request;
#[cfg(all(desktop, feature = "bench-support"))]
mod screen_routes;
mod screens;
#[cfg(desktop)]
mod startup;
#[cfg(test)]
mod tests;
mod theme;
mod tutor;
mod widgets;
#[cfg(desktop)]
mod window;

#[cfg(all(desktop, feature = "bench-support"))]
pub(crate) use screen_routes::{ClassOnTheWay, time_frames};
#[cfg(all(desktop, feature = "bench-support"))]
pub use screen_routes::{FrameTimes, screen_names};
#[cfg(desktop)]
pub(crate) use window::run;
