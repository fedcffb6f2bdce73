//! Shows the store's prices: a board of them all, and one good's history and usual range.

use bevy::prelude::*;
use faracre_rules::economy::price_range;
use faracre_rules::{Good, Money};
use faracre_session::words;
use faracre_session::words::format_money;
use faracre_ui::layout::{Element, SplitRect, drawing, equal_columns, paragraph, rect, row};
use faracre_ui::{Canvas, MIN_TEXT_SIZE, text_width};

use crate::context::Scene;
use crate::palette::*;

const TILE_GAP: f32 = 3.0;
/// A history shows at most this many rounds.
const MAX_BARS: usize = 12;

/// Holds one line of the board. `good` is `None` for the mules in the corral.
#[derive(Clone, Copy)]
struct Quote {
    good: Option<Good>,
    price: Money,
    change: Money,
    stock: i32,
}

fn quotes(scene: Scene<'_>) -> impl Iterator<Item = Quote> {
    let (store, old_prices) = (scene.view.store(), scene.view.history().old_prices);
    let goods = scene.rules.goods_in_play().iter().map(move |&good| Quote {
        good: Some(good),
        price: store.prices[good],
        // Before the first market there is no earlier price.
        change: if old_prices[good] > Money::ZERO {
            store.prices[good] - old_prices[good]
        } else {
            Money::ZERO
        },
        stock: store.stock[good],
    });
    goods.chain([Quote { good: None, price: store.mule_price, change: Money::ZERO, stock: store.mules }])
}

pub fn quote_count(scene: Scene) -> usize {
    scene.rules.goods_in_play().len() + 1
}

/// Returns the height of a board that is one row of this width.
pub fn price_row_height(scene: Scene, width: f32) -> f32 {
    match width / quote_count(scene) as f32 {
        120.0.. => 26.0,
        47.0.. => 38.0,
        _ => 50.0,
    }
}

/// Shows the prices in one row of this width.
pub fn price_row(scene: Scene<'_>, width: f32) -> Element<'_> {
    price_board(scene, quote_count(scene), price_row_height(scene, width))
}

/// Shows each good's price, its trend and the store's stock, and the same for mules.
pub fn price_board(scene: Scene<'_>, columns: usize, tile_height: f32) -> Element<'_> {
    let tile = |quote: Quote| drawing(move |c, area| paint_quote(c, scene, quote, area)).height(tile_height);
    equal_columns(columns).rigid().gap(TILE_GAP).children(quotes(scene).map(tile))
}

fn describe_quote(scene: Scene, Quote { good, price, change, stock }: Quote) -> String {
    let Some(good) = good else { return t!("quote-mules", mules = stock, price = format_money(price)) };
    let quote = t!(
        "quote",
        good = words::good_name(good),
        price = format_money(price),
        change = words::format_money_change(change),
        units = stock
    );
    [quote].into_iter().chain(usual_range(scene, good)).collect::<Vec<_>>().join(" ")
}

fn paint_quote(c: &mut Canvas, scene: Scene, quote: Quote, area: Rect) {
    c.panel(area, PLUM).corner_radius(8.0);
    let mut space = area.inflate(-2.0);
    let (icon, price, trend, stock) = if area.height() < 32.0 {
        space = Rect::from_center_size(space.center(), space.size().min(vec2(130.0, 30.0)));
        let (icon, stock, trend) =
            (space.cut_left(24.0, 0.0), space.cut_right(32.0, 0.0), space.cut_right(12.0, 0.0));
        (icon, space, trend, stock)
    } else if area.height() < 46.0 {
        space = Rect::from_center_size(space.center(), space.size().min(vec2(66.0, 44.0)));
        let mut top = space.cut_top(space.height() / 2.0, 0.0);
        let (icon, trend) = (top.cut_left(top.width() * 0.4, 0.0), space.cut_right(9.0, 0.0));
        (icon, space, trend, top)
    } else {
        let [mut top, price, stock] = [0, 1, 2].map(|index| space.split_into_rows(3, 0.0)[index]);
        let trend = top.cut_right(9.0, 0.0);
        (top, price, trend, stock)
    };
    match quote.good {
        Some(good) => c.picture(good_icon(good), icon.center()).raster_scale(0.4),
        None => c.picture("mule/bare", icon.center() + vec2(-1.0, 8.0)).raster_scale(0.17).tint(HEATHER),
    };
    let sum =
        Some(format_money(quote.price)).filter(|sum| text_width(sum, MIN_TEXT_SIZE) <= price.width() + 3.0);
    c.text(sum.unwrap_or(quote.price.0.to_string()), price.center(), 15.0, CREAM)
        .align_centre()
        .fit_width(price.width() + 3.0);
    let count = Some(format!("×{}", quote.stock))
        .filter(|count| text_width(count, MIN_TEXT_SIZE) <= stock.width() + 3.0);
    c.text(
        count.unwrap_or(quote.stock.to_string()),
        stock.center(),
        MIN_TEXT_SIZE,
        if quote.stock == 0 { ROSE } else { DUNE },
    )
    .align_centre();
    if quote.change != Money::ZERO {
        let (angle, colour) = if quote.change > Money::ZERO { (-1.0, GOLD) } else { (1.0, LAGOON) };
        c.picture("icon/play", trend.center())
            .raster_scale(0.36)
            .tint(colour)
            .rotate(angle * std::f32::consts::FRAC_PI_2);
    }
    if c.list.is_described {
        c.describe(area, describe_quote(scene, quote));
    }
    if c.is_hovered(area) && c.devices.has_pointer_moved {
        c.show_tooltip(area, describe_quote(scene, quote));
    }
}

/// Says between which prices a good usually lies. Chance alone sets Crystite's, and the others' follow this colony.
fn usual_range(scene: Scene, good: Good) -> Option<String> {
    let mut history = scene.presentation.log.prices_until(scene.view.round(), good);
    // The last market's trades moved the price too, and the latest change is counted from where they left it.
    history.extend(Some(scene.view.history().old_prices[good]).filter(|&old| old > Money::ZERO));
    let (key, [least, most]) = match good {
        Good::Crystite => ("price-range-by-chance", price_range(scene.rules, good)),
        _ => ("price-range-so-far", [*history.iter().min()?, *history.iter().max()?]),
    };
    let key = if least == most { "price-range-unmoved" } else { key };
    (history.len() > 1 || good == Good::Crystite)
        .then(|| t!(key, least = format_money(least), most = format_money(most)))
}

/// Shows a bar for each round's price, beside the usual range.
pub fn price_history<'a>(scene: Scene, good: Good, text_size: f32) -> Option<Element<'a>> {
    let (range, mut history) =
        (usual_range(scene, good)?, scene.presentation.log.prices_until(scene.view.round(), good));
    history.drain(..history.len().saturating_sub(MAX_BARS));
    let spoken = history.iter().map(|&price| format_money(price)).collect::<Vec<_>>().join(", ");
    let bars = drawing(move |c, area| {
        let (highest, pitch) = (
            history.iter().fold(1, |highest, price| price.0.max(highest)) as f32,
            area.width() / MAX_BARS as f32,
        );
        c.panel(rect(area.min.x, area.max.y - 1.0, area.width(), 1.0), DUSK);
        for (index, price) in history.iter().enumerate() {
            let height = (area.height() * price.0 as f32 / highest).max(2.0);
            let colour = if index + 1 == history.len() { good_colour(good) } else { HEATHER };
            c.panel(
                rect(area.min.x + pitch * index as f32, area.max.y - height, pitch - 1.0, height),
                colour,
            )
            .corner_radius(1.0);
        }
    });
    Some(
        row()
            .gap(6.0)
            .child(bars.size(72.0, 28.0).labelled(t!("price-history", prices = spoken)))
            .child(paragraph(range, text_size, DUNE).grow()),
    )
}
