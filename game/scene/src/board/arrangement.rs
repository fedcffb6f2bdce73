//! Arranges the bar, the map, the strip and the cards, so that the map gets as much of the screen as it can.

use bevy::prelude::*;
use faracre_rules::Phase;
use faracre_ui::layout::{Element, Viewport, column, row, scrolling};
use faracre_ui::{Canvas, MIN_TARGET_SIZE};

use super::briefing;
use crate::cards::{
    CARD_WIDTH, all_players, card_height, columns_of_whole_cards, rival_chips, slim_card,
    spectator_chips_height,
};
use crate::context::Scene;
use crate::messages;
use crate::prices::{price_board, price_row, price_row_height, quote_count};
use crate::top_bar::{BarControls, GAME_GAP, TopBar};

/// The street's buildings need a strip of this height.
const STRIP_HEIGHT: f32 = 104.0;
const PRICE_TILE_HEIGHT: f32 = 36.0;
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
    let above_cards = plot_size_in(
        scene,
        vec2(room.x, above_strip - card_height(scene) - price_row_height(scene, room.x) - 2.0 * GAME_GAP),
    );
    let board = match () {
        _ if viewport.is_narrow() && viewport.is_upright() => parts.for_upright_phone(c),
        _ if viewport.is_short() && shows_street(scene) && parts.needs_whole_height(viewport) => {
            parts.with_bar_beside(c)
        }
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

fn shows_street(scene: Scene) -> bool {
    scene.view.phase() == Phase::Development && !briefing::is_shown(scene)
}

/// Returns how large a plot must be for the whole map to cover just over half of the screen.
fn plot_size_for_half_screen(scene: Scene, viewport: Viewport) -> f32 {
    (0.51 * viewport.size.element_product() / scene.map.size_in_plots().element_product()).sqrt()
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
        let beside = if is_upright { map_height } else { map_height + STRIP_HEIGHT + GAME_GAP };
        let side = vec2(width, beside - price_row_height(scene, width) - GAME_GAP);
        let above_feed = side - vec2(0.0, MIN_FEED_HEIGHT + GAME_GAP);
        let has_feed = columns_of_whole_cards(scene, above_feed).is_some()
            || columns_of_whole_cards(scene, side).is_none();
        let feed = has_feed.then(|| messages::feed(scene).min_height(MIN_FEED_HEIGHT).grow());
        let cards = column()
            .width(width)
            .child(price_row(scene, width))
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
        column()
            .child(bar)
            .child(price_row(scene, room.x))
            .child(map.grow())
            .child(strip.height(STRIP_HEIGHT))
            .child(cards)
    }

    /// A browser's bars can leave a phone so low that the map would have under half of it beneath our own bar.
    fn needs_whole_height(&self, viewport: Viewport) -> bool {
        let map = plot_size_for_half_screen(self.scene, viewport).ceil() * self.scene.map.size_in_plots();
        map.y > self.room.y - TopBar::height_in(viewport) - GAME_GAP
            && self.room.x - map.x >= 240.0
            && self.room.y >= 308.0
    }

    fn with_bar_beside(self, c: &mut Canvas) -> Element<'a> {
        let Self { scene, controls, map, strip, room } = self;
        let map_width = plot_size_for_half_screen(scene, c.viewport()).ceil() * scene.map.size_in_plots().x;
        let (width, (bar, clock)) =
            ((room.x - map_width - GAME_GAP).floor(), TopBar::new(c, scene, controls, false).split(true));
        let clock = clock.width(106.0);
        let rivals = row()
            .gap(GAME_GAP)
            .rigid()
            .child(clock)
            .child(rival_chips(scene, vec2(width - 110.0, 46.0)).height(46.0).grow());
        let side = column()
            .width(width)
            .child(bar)
            .child(rivals)
            .child(price_row(scene, width))
            .children(slim_card(scene, width >= 300.0))
            .child(strip.grow());
        column().child(side_by_side(map, side).grow())
    }

    fn for_sideways_phone(self, c: &mut Canvas) -> Element<'a> {
        let Self { scene, controls, map, strip, room } = self;
        let (bar, height) = (
            TopBar::new(c, scene, controls, false).whole(c.viewport()),
            room.y - TopBar::height_in(c.viewport()) - GAME_GAP,
        );
        let width =
            width_beside_map(scene, room.x, height).clamp((0.25 * room.x).clamp(166.0, 400.0), 400.0).floor();
        let strip_height = match () {
            _ if scene.view.phase() == Phase::LandOffer => 160.0,
            _ if width < 4.0 * MIN_TARGET_SIZE => 3.0 * MIN_TARGET_SIZE,
            _ => 112.0,
        };
        // A spectator has no card, so the players' chips get its room.
        let (rivals_height, own_card_height) = if scene.is_spectating() {
            let left = height - strip_height - price_row_height(scene, width) - 3.0 * GAME_GAP;
            (spectator_chips_height(scene, vec2(width, left)).max(48.0), 0.0)
        } else {
            (if height >= 380.0 { 80.0 } else { 48.0 }, if width >= 310.0 { 49.0 } else { 75.0 })
        };
        let rivals = rival_chips(scene, vec2(width, rivals_height)).height(rivals_height);
        // On the shortest screens the rivals scroll sideways with the prices, since the strip needs all the height.
        let spare = height - strip_height - own_card_height - rivals_height - 2.0 * GAME_GAP;
        let rivals = match () {
            _ if spare >= price_row_height(scene, width) + GAME_GAP => {
                Some(column().rigid().gap(GAME_GAP).child(price_row(scene, width)).child(rivals))
            }
            _ if spare < 0.0 && scene.view.phase() == Phase::LandOffer => None,
            _ => {
                let prices = price_board(scene, quote_count(scene), rivals_height).width(width);
                let both = row()
                    .gap(GAME_GAP)
                    .width(2.0 * width + GAME_GAP)
                    .child(prices)
                    .child(rivals.width(width));
                Some(scrolling("prices", both).height(rivals_height))
            }
        };
        let side = column()
            .width(width)
            .children(rivals)
            .children(slim_card(scene, width >= 310.0))
            .child(strip.grow());
        column().child(bar).child(side_by_side(map, side).grow())
    }

    fn for_upright_phone(self, c: &mut Canvas) -> Element<'a> {
        const OWN_CARD_HEIGHT: f32 = 49.0;
        let Self { scene, controls, map, strip, room } = self;
        let bar = TopBar::new(c, scene, controls, false);
        // During a turn the map keeps half of the screen. A screen that is too short for that gives up one row of its
        // bar, and then one row of shops.
        let plots = scene.map.size_in_plots();
        let half_screen_plot = plot_size_for_half_screen(scene, c.viewport());
        let under_bar = |bar_height: f32| room.y - bar_height - OWN_CARD_HEIGHT - 3.0 * GAME_GAP;
        let is_tall = under_bar(TopBar::height_in(c.viewport())) - half_screen_plot * plots.y >= STRIP_HEIGHT;
        let bar_height = if is_tall { TopBar::height_in(c.viewport()) } else { MIN_TARGET_SIZE + 2.0 };
        let shared_height = under_bar(bar_height);
        let left_by_map = |plot_size: f32| shared_height - plot_size * plots.y;
        // Outside a turn the strip has more to say.
        let is_street = shows_street(scene);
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
        let (bar, beside_map, beside_height) = match (is_tall, width >= 106.0) {
            (true, _) => (bar.whole(c.viewport()), None, 0.0),
            (false, is_wide) => {
                let (top, rest) = bar.split(is_wide);
                (top, Some(rest), if is_wide { 52.0 } else { 112.0 })
            }
        };
        let price_columns = (width / 56.0) as usize;
        let prices_height = quote_count(scene).div_ceil(price_columns) as f32 * (PRICE_TILE_HEIGHT + 3.0);
        let rivals = rival_chips(scene, vec2(width, map_height - prices_height - beside_height));
        let prices = scrolling("prices", price_board(scene, price_columns, PRICE_TILE_HEIGHT));
        let side = column()
            .width(width)
            .children(beside_map)
            .child(rivals.min_height(MIN_TARGET_SIZE + 2.0).grow())
            .child(prices);
        column()
            .child(bar)
            .child(side_by_side(map, side).grow())
            .child(strip.height(strip_height))
            .children(slim_card(scene, true))
    }
}
