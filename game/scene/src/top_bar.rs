//! Builds the bar across the top: the round, the phase, the prompt, the clock and two buttons.

use bevy::prelude::*;
use faracre_session::controller::Attention;
use faracre_session::game_log::{LogFilter, OpenLog};
use faracre_session::{PlayerIntent, words};
use faracre_ui::layout::{Element, Viewport, column, line, rect, row};
use faracre_ui::widgets::{Button, pill};
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use crate::context::{GameSource, Scene};
use crate::palette::*;
use crate::{clock, messages};

const BAR_HEIGHT: f32 = 46.0;
/// The parts of a game's screen are this far apart, and this far from its edges.
pub const GAME_GAP: f32 = 4.0;

/// Holds what the game screen adds to the bar.
pub struct BarControls<'a> {
    /// This opens the chat or asks for a hint.
    pub talk: Option<Button>,
    pub menu: Button,
    /// A replay's controls take the prompt's place.
    pub replay: Option<Element<'a>>,
}

/// Holds the parts of the bar, for a screen to arrange.
pub struct TopBar<'a> {
    scene: Scene<'a>,
    message: Element<'a>,
    talk: Option<Element<'a>>,
    menu: Element<'a>,
}

impl<'a> TopBar<'a> {
    /// `has_feed` says whether the screen shows news and chat somewhere else than in the prompt's place.
    pub fn new(c: &mut Canvas, scene: Scene<'a>, controls: BarControls<'a>, has_feed: bool) -> Self {
        let round = t!("round", round = scene.view.round().max(1));
        c.announce_to_screen_reader(format!("{round}. {}", words::phase_name(scene.view.phase())));
        let message =
            controls.replay.unwrap_or_else(|| messages::prompt_slot(scene, has_feed)).height(BAR_HEIGHT);
        let message = row()
            .gap(GAME_GAP)
            .height(BAR_HEIGHT)
            .child(message.grow())
            .children(undo_or_skip_buttons(scene));
        let unread = scene.presentation.log.unread_chat;
        let talk = controls.talk.map(|button| with_unread_count(button.without_focus().into(), unread));
        Self { scene, message, talk, menu: controls.menu.without_focus().into() }
    }

    /// Returns the height of what [`Self::whole`] builds.
    pub fn height_in(viewport: Viewport) -> f32 {
        if viewport.is_upright() { BAR_HEIGHT + GAME_GAP + MIN_TARGET_SIZE } else { BAR_HEIGHT }
    }

    /// Builds the bar in one row, or in two on an upright screen.
    pub fn whole(self, viewport: Viewport) -> Element<'a> {
        let Self { scene, message, talk, menu } = self;
        let is_spacious = viewport.is_roomy() || (viewport.is_upright() && viewport.size.x >= 380.0);
        let clock = clock::clock(scene).size(if is_spacious { 110.0 } else { 60.0 }, 40.0);
        // A phone opens the log from the player's card.
        let log = viewport.is_roomy().then(|| {
            Button::new(t!("log"), OpenLog(LogFilter::Everything)).with_icon("icon/log", 0).without_focus()
        });
        let right = row().rigid().gap(GAME_GAP).child(clock).children(log).children(talk).child(menu);
        match viewport.is_upright() {
            true => column()
                .rigid()
                .gap(GAME_GAP)
                .child(row().child(round_and_phase(scene).grow()).child(right))
                .child(message),
            false => {
                let round = if is_spacious {
                    round_and_phase(scene).width(150.0)
                } else {
                    round_number(scene).width(44.0)
                };
                row().rigid().gap(GAME_GAP).child(round).child(message.grow()).child(right)
            }
        }
    }

    /// Builds a row with only the prompt and the menu, and a small block with the rest, in one row if `is_wide`.
    pub fn split(self, is_wide: bool) -> (Element<'a>, Element<'a>) {
        let Self { scene, message, talk, menu } = self;
        let round =
            line(format!("{} / {}", scene.view.round().max(1), scene.last_round()), 14.0, DUNE).centred();
        let clock = clock::clock(scene).height(38.0);
        let rest = match is_wide {
            true => row()
                .child(column().gap(0.0).grow().child(round.height(16.0)).child(clock.height(32.0)))
                .children(talk),
            false => column()
                .child(round)
                .child(clock)
                .children(talk.map(|button| button.style(|node| node.width = Val::Auto))),
        };
        (row().rigid().gap(GAME_GAP).child(message.grow()).child(menu), rest.rigid().gap(GAME_GAP))
    }
}

/// Marks a button with the number of lines of chat that haven't been read.
pub fn with_unread_count(button: Element<'_>, count: usize) -> Element<'_> {
    let mark = pill(count.min(99).to_string(), 12.0, BERRY, CREAM)
        .labelled(t!("chat-unread", count = count))
        .padding(4.0, 0.0);
    button.children((count > 0).then(|| {
        mark.style(|node| (node.position_type, node.right, node.top) = (PositionType::Absolute, px(0), px(0)))
    }))
}

fn undo_or_skip_buttons(scene: Scene) -> impl Iterator<Item = Button> + use<> {
    let has_orders = !scene.controller.walking.orders.is_empty();
    let undo = has_orders.then(|| Button::new(t!("undo"), PlayerIntent::Undo).with_icon("icon/undo", 0));
    // Online, the clock is everybody's.
    let can_skip = matches!(scene.source, GameSource::Local)
        && scene.attention != Attention::Needed
        && !scene.controller.is_autoplayed();
    let skip = can_skip.then(|| Button::new(t!("skip"), PlayerIntent::Skip).with_icon("icon/skip", 0).main());
    undo.into_iter().chain(skip).map(Button::without_focus)
}

fn round_number<'a>(scene: Scene) -> Element<'a> {
    let (round, of) = (scene.view.round().max(1).to_string(), t!("round-of", rounds = scene.last_round()));
    column().gap(0.0).child(line(round, 18.0, CREAM).centred()).child(line(of, 12.0, DUNE).centred())
}

fn round_and_phase<'a>(scene: Scene) -> Element<'a> {
    let round = format!(
        "{} {}",
        t!("round", round = scene.view.round().max(1)),
        t!("round-of", rounds = scene.last_round())
    );
    let phase = match scene.view.phase().market() {
        Some(good) => t!("market-of", good = words::good_name(good)),
        None => words::phase_name(scene.view.phase()),
    };
    column().gap(0.0).padding(6.0, 0.0).child(line(phase, 17.0, CREAM)).child(line(round, 13.0, DUNE))
}

/// Paints the evening sky behind a market or a report, where they leave any of it to be seen.
pub fn paint_game_backdrop(c: &mut Canvas, scene: Scene) {
    let viewport = c.viewport();
    if !viewport.is_roomy() {
        return;
    }
    c.backdrop(scene.map.picture("market/backdrop"));
    c.panel(rect(0.0, 0.0, viewport.size.x, TopBar::height_in(viewport) + 2.0 * GAME_GAP), INK)
        .corner_radius(0.0);
}
