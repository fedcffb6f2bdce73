//! Paints the choosing of land: the grant's cursor, the players' markers, and a plot that is up for auction.

use bevy::color::Srgba;
use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::{Claim, Input, Phase, PlotId};
use faracre_session::PlayerIntent;
use faracre_session::words::format_money;
use faracre_ui::layout::{Element, column, paragraph, rect_centred_on};
use faracre_ui::widgets::Button;
use faracre_ui::{Canvas, DeviceKind};

use super::strip::Strip;
use super::{inspector, markers};
use crate::auction_choices::land_offer_choices;
use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::map_geometry::PLOT_SIZE;
use crate::palette::*;

fn marked_plot(c: &Canvas, scene: Scene, hovered: Option<PlotId>) -> Option<PlotId> {
    let is_choosing = !scene.is_spectating() && !matches!(scene.view.claim(scene.me), Claim::Granted(_));
    let marker = scene
        .controller
        .claim_control
        .marked_plot(scene.view)
        .filter(|_| c.devices.device != DeviceKind::Mouse);
    hovered.or(marker).filter(|_| is_choosing)
}

pub fn paint_on_map(c: &mut Canvas, scene: Scene) {
    if scene.view.phase() == Phase::LandGrant {
        paint_grant_cursor(c, scene);
    }
    let marked = marked_plot(c, scene, scene.map.hovered_plot(c));
    if let Some(plot) = marked.filter(|_| scene.people.len() == 1 || c.devices.device.is_pointer()) {
        markers::paint_selection_brackets(c, scene, plot);
    }
    paint_claim_markers(c, scene);
}

fn plot_strip<'a>(
    scene: Scene,
    plot: PlotId,
    detail: String,
    buttons: impl IntoIterator<Item = Element<'a>>,
) -> Strip<'a> {
    let land = scene.view.land();
    let title = paragraph(
        format!(
            "{} · {}",
            inspector::terrain_name(&land, plot),
            inspector::ownership_text(scene, &land, plot)
        ),
        15.0,
        CREAM,
    );
    let title = title.labelled(inspector::describe_plot(scene, &land, plot)).announced();
    let words = column().child(title).child(paragraph(detail, 13.0, DUNE));
    Strip { tiles: Some(inspector::yield_tiles(scene, plot)), ..Strip::new(words, buttons) }
}

pub fn strip<'a>(c: &Canvas, scene: Scene, hovered: Option<PlotId>) -> Strip<'a> {
    let later = Button::new(t!("claim-later"), PlayerIntent::Send(Input::Ready(Phase::RoundStart)))
        .with_shortcut(Key::Other);
    let claim = Button::new(t!("claim"), PlayerIntent::Press(Key::Act)).main().with_shortcut(Key::Act);
    let can_choose =
        scene.view.phase() == Phase::RoundStart && !scene.waits_for_others() && !scene.is_spectating();
    let buttons = match scene.view.phase() {
        _ if scene.rules.land.claims_ahead => [
            can_choose.then_some(later),
            (can_choose && c.devices.device != DeviceKind::Mouse).then_some(claim),
        ],
        // The cursor moves too fast to be hit with a finger, so a button claims whatever is under it.
        Phase::LandGrant => {
            [None, (!scene.is_spectating() && scene.view.claim(scene.me) == Claim::None).then_some(claim)]
        }
        _ => [
            None,
            can_choose.then(|| {
                Button::new(t!("start"), PlayerIntent::Press(Key::Act)).main().with_shortcut(Key::Act)
            }),
        ],
    };
    let buttons = buttons.into_iter().flatten().map(|button| button.without_focus().into());
    let own = if let Claim::Made(plot) | Claim::Granted(plot) = scene.view.claim(scene.me) {
        Some(plot)
    } else {
        None
    };
    match marked_plot(c, scene, hovered).or(own) {
        Some(plot) => plot_strip(scene, plot, t!("grant-ties"), buttons),
        None => Strip::new(column().child(paragraph(t!("grant-advice"), 15.0, CREAM)), buttons),
    }
}

/// Paints a pin on each local player's claim. When people share the screen, each also has a marker to choose with.
fn paint_claim_markers(c: &mut Canvas, scene: Scene) {
    for (controller, side) in scene.people.iter().zip([0.0, -28.0, 28.0, 14.0].into_iter().cycle()) {
        match (scene.view.claim(controller.seat), controller.claim_control.marked_plot(scene.view)) {
            (Claim::Made(plot), _) => {
                markers::paint_pin(c, controller.seat, scene.map.centre_of(plot) + vec2(side, 20.0))
            }
            (Claim::None, Some(plot)) if scene.people.len() > 1 => {
                let at = c.tween(("marker", controller.seat.index()), scene.map.centre_of(plot), 0.1);
                c.panel(rect_centred_on(at, 88.0, 88.0), Srgba::NONE)
                    .corner_radius(12.0)
                    .border(4.0, seat_colour(controller.seat));
                c.paint_seat_badge(controller.seat, at + vec2(side, -44.0), 12.0);
            }
            _ => {}
        }
    }
}

fn paint_grant_cursor(c: &mut Canvas, scene: Scene) {
    let (view, grant) = (scene.view, scene.view.grant());
    for plot in view.land().free().filter(|&plot| !grant.is_ahead(plot)) {
        c.panel(scene.map.area_of(plot).inflate(-2.0), INK.with_alpha(0.3)).corner_radius(12.0);
    }
    let Some(plot) = grant.cursor() else { return };
    let at = c.tween(("cursor", plot.row()), scene.map.centre_of(plot), 0.1);
    c.panel(rect_centred_on(at, PLOT_SIZE, PLOT_SIZE), CREAM.with_alpha(0.25))
        .corner_radius(14.0)
        .border(6.0, CREAM);
}

pub fn paint_for_sale_sign(c: &mut Canvas, scene: Scene) {
    if let Some(lot) = scene.view.land_sales().lot {
        markers::paint_selection_brackets(c, scene, lot.plot);
        c.picture("map/for-sale", scene.map.centre_of(lot.plot) + vec2(0.0, 34.0)).raster_scale(1.7);
    }
}

pub fn offer_strip(scene: Scene<'_>, width: f32) -> Strip<'_> {
    let button = land_offer_choices(scene, (306.0..Strip::WIDE).contains(&width));
    let Some(lot) = scene.view.land_sales().lot else { return Strip::new(column(), button) };
    let seller = lot
        .seller
        .map_or_else(|| t!("lot-of-colony"), |seller| t!("lot-of-player", name = scene.player_name(seller)));
    let strip = plot_strip(scene, lot.plot, seller, button);
    let price = paragraph(t!("lot-opens", price = format_money(lot.opening)), 18.0, GOLD).announced();
    Strip { words: column().child(price).child(strip.words.gap(1.0)), buttons_width: 220.0, ..strip }
}
