//! The Teach tab: the teacher's classes and sets, and the pages that are opened from them.

/// A tile with a message and its `.summary`.
macro_rules! tile {
    ($id:literal, $icon:expr) => {{
        let summary = $crate::explain::say!($crate::explain::id!(concat!($id, ".summary")));
        $crate::app::widgets::Tile::new($crate::explain::say!($id), summary).icon($icon)
    }};
}

/// A message and its `.advice`.
macro_rules! advised {
    ($id:literal) => {
        [
            $crate::explain::say!($id),
            $crate::explain::say!($crate::explain::id!(concat!($id, ".advice"))),
        ]
    };
}

mod assign;
mod class;
mod classes;
mod editor;
mod export;
mod grid;
mod home;
#[cfg(desktop)]
mod host;
#[cfg(web)]
#[path = "host/in_browser.rs"]
mod host;
mod plan;
mod projector;
mod report;
mod sections;
mod teach_tab;
mod watch;

pub(in crate::app) use teach_tab::{TeachPage, TeachTab};

use crate::app::nav::Nav;
use crate::link::{Link, TeachRoute};

fn go(route: TeachRoute) -> Nav {
    Nav::Go(Link::Teach(route))
}
