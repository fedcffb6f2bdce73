//! Arranges the bar, the map, the strip and the cards, so that the map gets as much of the screen as it can.

use bevy::prelude::*;
use faracre_rules::Phase;
use faracre_ui::layout::{Element, column, row};
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use super::briefing;
use crate::cards::{CARD_WIDTH, all_players, card_height, columns_of_whole_cards, rival_chips, slim_card};
use crate::context::Scene;
use crate::messages;
use crate::top_bar::{BarControls, GAME_GAP, TopBar};

/// The street's buildings need a strip of this height.
const STRIP_HEIGHT: f32 = 104.0;
/// A feed is shown only where it can be this tall.
const MIN_FEED_HEIGHT: f32 = 66.0;

/// Holds what every arrangement places.
struct Parts<'a> {
    scene: Scene<'a>,
    controls: BarControls<'a>,
    map: Element<'a>,
    strip: Element<'a>,
    /// Holds the size of the screen, less its margins.
    room: Vec2,
}

pub fn arrange<'a>(
    c: &mut Canvas,
    scene: Scene<'a>,
    controls: BarControls<'a>,
    map: Element<'a>,
    strip: Element<'a>,
) -> Element<'a> {
    let (viewport, room) = (c.viewport(), c.full_area().size() - 2.0 * GAME_GAP);
    let parts = Parts { scene, controls, map, strip, room };
    let above_strip = room.y - TopBar::height_in(viewport) - STRIP_HEIGHT - 2.0 * GAME_GAP;
    let beside_cards = plot_size_in(scene, vec2(room.x - CARD_WIDTH - GAME_GAP, above_strip));
    let above_cards = plot_size_in(scene, vec2(room.x, above_strip - card_height(scene) - GAME_GAP));
    let board = match () {
        _ if viewport.is_narrow() && viewport.is_upright() => parts.for_upright_phone(c),
        _ if viewport.is_short() => parts.for_sideways_phone(c),
        _ if above_cards > beside_cards => parts.with_cards_below(c),
        _ => parts.with_cards_beside(c, above_strip),
    };
    board.gap(GAME_GAP).padding(GAME_GAP, GAME_GAP)
}

/// Returns how large a plot is when the whole map fits this room.
fn plot_size_in(scene: Scene, room: Vec2) -> f32 {
    (room / scene.map.size_in_plots()).min_element()
}

/// Returns the width that is left beside a map of this height.
fn width_beside_map(scene: Scene, room_width: f32, map_height: f32) -> f32 {
    let plots = scene.map.size_in_plots();
    (room_width - plots.x * (map_height / plots.y).max(MIN_TARGET_SIZE) - GAME_GAP).floor()
}

fn side_by_side<'a>(map: Element<'a>, side: Element<'a>) -> Element<'a> {
    row().stretch_children().gap(GAME_GAP).child(map.grow()).child(side.gap(GAME_GAP))
}

impl<'a> Parts<'a> {
    fn with_cards_beside(self, c: &mut Canvas, map_height: f32) -> Element<'a> {
        let Self { scene, controls, map, strip, room } = self;
        // An upright screen's strip runs under the cards too, since the map alone is too narrow for the street.
        let is_upright = c.viewport().is_upright();
        let width = width_beside_map(scene, room.x, map_height).clamp(CARD_WIDTH, 2.0 * CARD_WIDTH + 60.0);
        let side = vec2(width, if is_upright { map_height } else { map_height + STRIP_HEIGHT + GAME_GAP });
        let above_feed = side - vec2(0.0, MIN_FEED_HEIGHT + GAME_GAP);
        let has_feed = columns_of_whole_cards(scene, above_feed).is_some()
            || columns_of_whole_cards(scene, side).is_none();
        let feed = has_feed.then(|| messages::feed(scene).min_height(MIN_FEED_HEIGHT).grow());
        let cards = column()
            .width(width)
            .child(all_players(scene, if has_feed { above_feed } else { side }))
            .children(feed);
        let (board, strip) = (
            column().child(TopBar::new(c, scene, controls, has_feed).whole(c.viewport())),
            strip.height(STRIP_HEIGHT),
        );
        match is_upright {
            true => board.child(side_by_side(map, cards).grow()).child(strip),
            false => {
                board.child(side_by_side(column().gap(GAME_GAP).child(map.grow()).child(strip), cards).grow())
            }
        }
    }

    fn with_cards_below(self, c: &mut Canvas) -> Element<'a> {
        let Self { scene, controls, map, strip, room } = self;
        let bar = TopBar::new(c, scene, controls, false).whole(c.viewport());
        let cards = all_players(scene, vec2(room.x, card_height(scene))).height(card_height(scene));
        column().child(bar).child(map.grow()).child(strip.height(STRIP_HEIGHT)).child(cards)
    }

    fn for_sideways_phone(self, c: &mut Canvas) -> Element<'a> {
        let Self { scene, controls, map, strip, room } = self;
        let (bar, height) = (
            TopBar::new(c, scene, controls, false).whole(c.viewport()),
            room.y - TopBar::height_in(c.viewport()) - GAME_GAP,
        );
        let width =
            width_beside_map(scene, room.x, height).clamp((0.25 * room.x).clamp(166.0, 400.0), 400.0).floor();
        let rivals_height = if height >= 380.0 { 80.0 } else { 48.0 };
        let rivals = rival_chips(scene, vec2(width, rivals_height)).height(rivals_height);
        let side =
            column().width(width).child(rivals).child(slim_card(scene, width >= 310.0)).child(strip.grow());
        column().child(bar).child(side_by_side(map, side).grow())
    }

    fn for_upright_phone(self, c: &mut Canvas) -> Element<'a> {
        /// These are the heights of the player's card, and of the part of a split bar that stands above the rivals.
        const FIXED_HEIGHTS: (f32, f32) = (49.0, 112.0);
        let Self { scene, controls, map, strip, room } = self;
        let bar = TopBar::new(c, scene, controls, false);
        // During a turn the map keeps half of the screen. A screen that is too short for that gives up one row of its
        // bar, and then one row of shops.
        let plots = scene.map.size_in_plots();
        let half_screen_plot = (0.51 * c.viewport().size.element_product() / plots.element_product()).sqrt();
        let under_bar = |bar_height: f32| room.y - bar_height - FIXED_HEIGHTS.0 - 3.0 * GAME_GAP;
        let is_tall = under_bar(TopBar::height_in(c.viewport())) - half_screen_plot * plots.y >= STRIP_HEIGHT;
        let (bar, beside_map, bar_height) = match is_tall {
            true => (bar.whole(c.viewport()), None, TopBar::height_in(c.viewport())),
            false => {
                let (top, rest) = bar.split();
                (top, Some(rest), MIN_TARGET_SIZE + 2.0)
            }
        };
        let shared_height = under_bar(bar_height);
        let left_by_map = |plot_size: f32| shared_height - plot_size * plots.y;
        // Outside a turn the strip has more to say.
        let is_street = scene.view.phase() == Phase::Development && !briefing::is_shown(scene);
        let strip_height = match is_street {
            true if left_by_map(half_screen_plot.max(MIN_TARGET_SIZE)) >= STRIP_HEIGHT || is_tall => {
                STRIP_HEIGHT
            }
            true if room.x < 8.0 * MIN_TARGET_SIZE => 2.0 * MIN_TARGET_SIZE + 2.0,
            true => 54.0,
            false => left_by_map(MIN_TARGET_SIZE).clamp(124.0, 142.0).floor(),
        };
        let map_height = shared_height - strip_height;
        let width = width_beside_map(scene, room.x, map_height).clamp(60.0, 200.0);
        let rivals =
            rival_chips(scene, vec2(width, map_height - if is_tall { 0.0 } else { FIXED_HEIGHTS.1 }));
        let side = column().width(width).children(beside_map).child(rivals.grow());
        column()
            .child(bar)
            .child(side_by_side(map, side).grow())
            .child(strip.height(strip_height))
            .child(slim_card(scene, true))
    }
}
