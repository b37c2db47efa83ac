//! Choosing a game, and then playing it.

use egui::{Rect, Ui};

use super::WIDE_PAGE;
use super::course::lesson_tile;
use super::game::{GameAction, GameScreen};
use crate::app::learner::ActiveLearner;
use crate::app::nav::Nav;
use crate::app::theme::{SMALL_GAP, TextScale};
use crate::app::widgets::{
    Button, Field, Icon, Tile, choose_one, layout, switch, tap_guard, text, tiles, tool_row,
};
use crate::content::Course;
use crate::exercise::Style;
use crate::explain::{id, say};
use crate::link::Link;
use crate::play::{MatchSetup, Opponent, Players, TimeControl, Variant};
use crate::rules::{Color, Game, Role};
use crate::search::{Level, MiniGame, Seed};
use crate::session::KeptMatch;

const NAME_WIDTH: f32 = 260.0;

#[derive(Default)]
pub(in crate::app) struct PlayScreen {
    setup: MatchSetup,
    game: Option<GameScreen>,
    /// Whether the choice of a new game is in front of the one being played.
    is_choosing: bool,
    /// White's and Black's, as they are typed for a game between two people.
    names: [String; 2],
    has_been_shown: bool,
}

impl PlayScreen {
    pub(in crate::app) fn playing(kept: KeptMatch) -> Self {
        let names = [Color::White, Color::Black].map(|side| kept.players().name(side).to_owned());
        let setup = kept.current().setup();
        Self {
            setup,
            game: Some(GameScreen::new(kept)),
            is_choosing: false,
            names,
            has_been_shown: true,
        }
    }

    /// The game in progress, if there is one.
    pub(in crate::app) fn link(&self) -> Option<Link> {
        self.game.as_ref()?.link()
    }

    pub(in crate::app) fn ui(
        &mut self,
        ui: &mut Ui,
        body: Rect,
        learner: &mut ActiveLearner,
    ) -> Option<Nav> {
        if !std::mem::replace(&mut self.has_been_shown, true) {
            self.open_for(learner);
        }
        let Some(game) = self.game.as_mut().filter(|_| !self.is_choosing) else {
            let (choices, foot) = layout::with_foot(ui, body);
            let nav = layout::page(ui, choices, WIDE_PAGE, |ui| self.choice_ui(ui, learner));
            self.start_ui(ui, foot, learner);
            return nav;
        };
        match game.ui(ui, body, learner)? {
            GameAction::Go(nav) => return Some(nav),
            GameAction::Again => {
                *self = Self::new_game(game.setup(), game.players().clone(), learner);
                tap_guard::start(ui.ctx());
            }
            GameAction::New => self.is_choosing = true,
        }
        None
    }

    /// The game that was left unfinished is still on the board.
    fn open_for(&mut self, learner: &ActiveLearner) {
        if let Some(kept) = learner.progress().games().in_progress() {
            *self = Self::playing(KeptMatch::resume(kept));
        } else if !learner.name().is_unnamed() {
            self.names[0] = learner.name().as_str().to_owned();
        }
    }

    fn new_game(setup: MatchSetup, players: Players, learner: &mut ActiveLearner) -> Self {
        let (game, seed) = (Game::new(setup.variant.start()), Seed(fastrand::u64(..)));
        Self::playing(KeptMatch::begin(setup, players, game, seed, &mut learner.profile))
    }

    fn start(&mut self, learner: &mut ActiveLearner) {
        let [white, black] = &self.names;
        let is_shared = self.setup.opponent == Opponent::Person;
        let players = if is_shared { Players::new(white, black) } else { Players::default() };
        let time_control = self.setup.time_control.filter(|_| self.setup.allows_clock());
        let started = Self::new_game(MatchSetup { time_control, ..self.setup }, players, learner);
        *self = Self { names: std::mem::take(&mut self.names), ..started };
    }

    fn start_ui(&mut self, ui: &mut Ui, foot: Rect, learner: &mut ActiveLearner) {
        let start = Button::primary(say!("play-start"));
        // Beside another button a phone has no room for the icon.
        let start = (if self.game.is_some() { start } else { start.icon(Icon::Play) }, true);
        let back = self.game.as_ref().map(|_| (Button::secondary(say!("play-return")), false));
        if let Some(is_new) =
            layout::within(ui, foot, |ui| tool_row(ui, [start].into_iter().chain(back)))
        {
            self.is_choosing = false;
            if is_new {
                self.start(learner);
            }
        }
    }

    fn choice_ui(&mut self, ui: &mut Ui, learner: &mut ActiveLearner) -> Option<Nav> {
        let count = learner.progress().games().played().count();
        let games = Tile::new(say!("games-title"), say!("games-count", count = count));
        let games =
            (count > 0).then(|| tiles(ui, [(games.icon(Icon::Clock), Link::Games)])).flatten();
        text::plain(ui, say!("play-title"), TextScale::Title);
        let chosen = tiles(
            ui,
            Variant::all().map(|variant| {
                (
                    Tile { is_highlighted: variant == self.setup.variant, ..variant_tile(variant) },
                    variant,
                )
            }),
        );
        self.setup.variant = chosen.unwrap_or(self.setup.variant);

        text::plain(ui, say!("play-opponent"), TextScale::Heading);
        let opponents =
            Level::ALL.iter().map(|&level| Opponent::Computer(level)).chain([Opponent::Person]);
        choose_one(
            ui,
            &mut self.setup.opponent,
            opponents.map(|opponent| (opponent, opponent.title())),
        );
        if self.setup.opponent != Opponent::Person {
            text::plain(ui, say!("play-side"), TextScale::Heading);
            choose_one(
                ui,
                &mut self.setup.side,
                Color::ALL.iter().map(|&side| (side, side.into())),
            );
        } else {
            self.names_ui(ui);
        }
        if self.setup.allows_clock() {
            clock_choice(ui, &mut self.setup.time_control);
        }
        let mut settings = learner.settings().clone();
        if self.setup.allows_coach() && switch(ui, &mut settings.coach, &say!("settings-coach")) {
            learner.change_settings(settings);
        }

        ui.add_space(SMALL_GAP);
        text::plain(ui, say!("play-practice"), TextScale::Heading);
        let practice = Course::built_in().lessons().filter(|lesson| {
            lesson.steps.iter().filter(|step| step.task.traits().style == Style::Game).count() > 1
        });
        tiles(ui, practice.map(|lesson| (lesson_tile(lesson, learner.progress()), lesson)))
            .map(|lesson| Link::Lesson(lesson.id.clone()))
            .or(games)
            .map(Nav::Go)
    }

    fn names_ui(&mut self, ui: &mut Ui) {
        for (&side, name) in Color::ALL.iter().zip(&mut self.names) {
            text::plain(ui, say!("play-name", side = side), TextScale::Strong);
            Field::new(name, say!("play-name", side = side))
                .show(ui, ui.available_width().min(NAME_WIDTH));
        }
    }
}

fn clock_choice(ui: &mut Ui, chosen: &mut Option<TimeControl>) {
    let in_words = |id, TimeControl { minutes, increment }| {
        say!(id, minutes = u32::from(minutes), seconds = u32::from(increment))
    };
    text::plain(ui, say!("play-clock"), TextScale::Heading);
    let offered =
        TimeControl::OFFERED.map(|it| (Some(it), in_words(id!("play-clock.control"), it)));
    choose_one(ui, chosen, [(None, say!("play-clock.none"))].into_iter().chain(offered));
    if let Some(control) = *chosen {
        text::muted(ui, in_words(id!("play-clock.explained"), control));
    }
}

fn variant_tile(variant: Variant) -> Tile {
    let piece = match variant {
        Variant::Chess => Role::King.of(Color::White),
        Variant::Mini(MiniGame::PawnWars) => Role::Pawn.of(Color::Black),
        Variant::Mini(MiniGame::QueenAgainstPawns) => Role::Queen.of(Color::White),
        Variant::Mini(MiniGame::KnightsAgainstPawns) => Role::Knight.of(Color::Black),
    };
    let summary = match variant {
        Variant::Chess => say!("variant-chess.summary"),
        Variant::Mini(mini) => say!(id!("variant-{}.summary", mini)),
    };
    Tile { piece: Some(piece), ..Tile::new(variant.title(), summary) }
}
