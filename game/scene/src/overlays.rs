//! Paints the two cards that lie over the map for a moment: the gavel after a land auction, and a recap.

use bevy::prelude::*;
use faracre_rules::PlotId;
use faracre_session::holdings::RecapKind;
use faracre_session::presentation::Presentation;
use faracre_session::words::format_money;
use faracre_session::{PlayerIntent, WatchBots};
use faracre_ui::Canvas;
use faracre_ui::layout::{column, drawing, paragraph, picture, rect_centred_on, row, scrolling};
use faracre_ui::motion::{animation_progress, ease};
use faracre_ui::widgets::Button;

use crate::badges::{portrait, seat_badge};
use crate::context::Scene;
use crate::palette::*;

/// The gavel falls this many seconds after the auction's end.
const SECONDS_UNTIL_KNOCK: f32 = 0.25;

/// Paints the end of a land auction at the top or the foot of the map, whichever leaves the plot that matters in sight.
pub fn paint_gavel(c: &mut Canvas, scene: Scene, map: Rect, plot_y: impl Fn(PlotId) -> f32) {
    let Some((ended_at, result)) = scene.presentation.auction_result else { return };
    let age = scene.presentation.now - ended_at;
    let gavel = drawing(move |c, area| {
        let raised = if c.reduces_motion() {
            0.0
        } else {
            1.0 - animation_progress(age, 0.0, SECONDS_UNTIL_KNOCK).powi(3)
        };
        let ring = animation_progress(age, SECONDS_UNTIL_KNOCK, 0.5);
        c.panel(
            rect_centred_on(area.center(), 30.0 + 30.0 * ring, 30.0 + 30.0 * ring),
            GOLD.with_alpha(ring.ceil() * (1.0 - ring) * 0.6),
        )
        .fully_rounded();
        c.picture("icon/gavel", area.center()).raster_scale(1.7).tint(GOLD).rotate(0.9 * raised);
    });
    let (title, text) = match result.sale {
        Some((buyer, price)) => {
            (t!("gavel-sold"), t!("land-sold", name = scene.player_name(buyer), price = format_money(price)))
        }
        None => (t!("gavel-unsold"), t!("land-unsold")),
    };
    let buyer = result.sale.map(|(buyer, _)| buyer);
    let words =
        column().grow().gap(0.0).child(paragraph(title, 22.0, GOLD)).child(paragraph(text, 14.0, CREAM));
    let face = buyer
        .filter(|_| map.width() >= 340.0)
        .map(|seat| portrait(seat, scene.view.player(seat).species, 48.0));
    let card = row()
        .announced()
        .panel(INK)
        .border(3.0, buyer.map_or(HEATHER, seat_colour))
        .child(gavel.size(56.0, 56.0))
        .child(words)
        .children(face);
    let opacity = 1.0 - animation_progress(age, Presentation::AUCTION_RESULT_SECONDS - 0.3, 0.3);
    let is_on_top =
        plot_y(scene.view.land_sales().lot.map_or(result.plot, |next| next.plot)) > map.center().y;
    c.show_floating((map.width() - 8.0).min(400.0), card.fading_in(opacity), |size| {
        vec2(
            map.center().x - size.x / 2.0,
            if is_on_top { map.min.y + 4.0 } else { map.max.y - size.y - 4.0 },
        )
    });
}

/// Paints what the player missed at the top of this area. Any press in the game closes it.
pub fn paint_recap(c: &mut Canvas, scene: Scene, area: Rect) {
    let Some((made_at, recap)) = &scene.presentation.recap else { return };
    let entry = |(seat, changes): &(_, String)| {
        let text = t!("recap-line", name = scene.player_name(*seat), changes = changes.as_str());
        row().gap(6.0).child(seat_badge(*seat, 16.0)).child(paragraph(text, 13.0, CREAM).grow())
    };
    let watch =
        (recap.kind == RecapKind::Skipped).then(|| Button::new(t!("watch-bots"), WatchBots).without_focus());
    let head = row()
        .rigid()
        .child(paragraph(t!(format!("recap-{:?}", recap.kind)), 15.0, GOLD).grow())
        .children(watch)
        .child(picture("icon/cross", 24.0, 0.7, DUNE));
    let lines = column().gap(3.0).announced().children(recap.lines.iter().map(entry));
    let card = column()
        .gap(4.0)
        .fill(INK)
        .padding(8.0, 6.0)
        .border(2.0, HEATHER)
        .child(head)
        .child(scrolling("recap", lines));
    let card =
        card.style(|node| node.max_height = px(0.6 * area.height())).pressable(PlayerIntent::CloseRecap);
    let opacity = if c.reduces_motion() {
        1.0
    } else {
        ease(animation_progress(scene.presentation.now - made_at, 0.0, 0.2))
    };
    c.show_floating((area.width() - 8.0).min(460.0), card.fading_in(opacity), |size| {
        vec2(area.center().x - size.x / 2.0, area.min.y + 4.0)
    });
}
