//! Following a link, and saying where the tutor is, so that a browser can come back there.

#![cfg_attr(desktop, allow(dead_code, reason = "only a browser has a history"))]

use egui::Context;

use super::{OpenPage, Tutor};
use crate::app::language;
use crate::link::{Link, Tab, Trail, language_in};
use crate::session::Arrival;

impl Tutor {
    /// Closes whatever is open, and opens the link.
    pub(in crate::app) fn follow(&mut self, ctx: &Context, link: Link) {
        self.show_tab(ctx, link.tab());
        self.open(ctx, link);
    }

    /// The same for an address, which may also ask for a language.
    pub(in crate::app) fn follow_address(&mut self, ctx: &Context, address: &str) {
        if let Some(wanted) = language_in(address) {
            language::choose(ctx, &mut self.learner, wanted);
        }
        self.follow(ctx, address.parse().unwrap_or_else(Link::Broken));
    }

    pub(in crate::app) fn trail(&self) -> Trail {
        Trail {
            ground: self.game_on_tab().unwrap_or(Link::Tab(self.tab)),
            pages: self.pages.iter().map(OpenPage::link_now).collect(),
        }
    }

    /// Goes back, or forward, to a trail. What is open already stays as it is.
    pub(in crate::app) fn retrace(&mut self, ctx: &Context, trail: Trail) {
        if self.tab != trail.ground.tab() {
            self.show_tab(ctx, trail.ground.tab());
        }
        // A game that has gone on since is not taken back.
        let is_other_position = |it| matches!(it, Link::Position(..)) && it != trail.ground;
        if self.game_on_tab().is_none_or(is_other_position) && !matches!(trail.ground, Link::Tab(_))
        {
            self.arrive_at(ctx, trail.ground, Arrival::Reloaded);
        }
        let is_open = |(open, link): &(&OpenPage, &Option<Link>)| open.link_now() == **link;
        let kept = self.pages.iter().zip(&trail.pages).take_while(is_open).count();
        self.close_pages_from(ctx, kept);
        for link in trail.pages.into_iter().skip(kept).flatten() {
            self.arrive_at(ctx, link, Arrival::Reloaded);
        }
    }

    fn game_on_tab(&self) -> Option<Link> {
        match self.tab {
            Tab::Board => self.board.link(),
            Tab::Play => self.play.link(),
            _ => None,
        }
    }
}
