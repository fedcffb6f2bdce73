//! Paints the choosing of land: the grant's cursor, the players' markers, and a plot that is up for auction.

use bevy::prelude::*;
use faracre_core::Key;
use faracre_rules::{Claim, Input, Phase, PlotId, Seat};
use faracre_session::PlayerIntent;
use faracre_session::words::format_money;
use faracre_ui::motion::sine_wave;
use faracre_ui::widgets::{Button, ButtonStyle};
use faracre_ui::{Canvas, DeviceKind, SplitRect, rect_centred_on};

use super::geometry::{hovered_plot, plot_area, plot_centre_on_map, with_map_zoom};
use super::{inspector, strip};
use crate::badges::PaintBadges;
use crate::context::Scene;
use crate::palette::*;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Scene { view, me, .. } = scene;
    let is_choosing = !scene.is_spectating() && !matches!(view.claim(me), Claim::Granted(_));
    let marked = hovered_plot(c, scene).or(scene
        .controller
        .claim_control
        .marked_plot(view)
        .filter(|_| c.devices.device != DeviceKind::Mouse));
    let marked = marked.filter(|_| is_choosing);
    with_map_zoom(c, |c| {
        if view.phase() == Phase::LandGrant {
            paint_grant_cursor(c, scene);
        }
        if let Some(plot) = marked.filter(|_| scene.people.len() == 1 || c.devices.device.is_pointer()) {
            paint_selection_brackets(c, plot);
        }
        paint_claim_markers(c, scene);
    });

    let mut space = strip::paint_background(c);
    let side = space.cut_right(c.wide_or_compact(220.0, 240.0), c.menu_gap());
    let own = if let Claim::Made(plot) | Claim::Granted(plot) = view.claim(me) { Some(plot) } else { None };
    match marked.or(own) {
        Some(plot) => inspector::paint_plot_details_in_strip(c, scene, plot, space),
        None => drop(c.vertically_centred_paragraph(
            &t!("grant-advice"),
            space.inflate(-6.0),
            c.wide_or_compact(18.0, 14.0),
            CREAM,
            false,
        )),
    }
    if view.phase() != Phase::RoundStart || scene.waits_for_others() || scene.is_spectating() {
        c.vertically_centred_paragraph(&t!("grant-ties"), side, c.wide_or_compact(15.0, 13.0), DUNE, true);
        return;
    }
    let later = Button::new(t!("claim-later"), PlayerIntent::Send(Input::Ready(Phase::RoundStart)))
        .with_shortcut(Key::Other);
    let claim = Button::new(t!("claim"), PlayerIntent::Press(Key::Act))
        .with_style(ButtonStyle::Main)
        .with_shortcut(Key::Act);
    let buttons = if c.devices.device == DeviceKind::Mouse { vec![later] } else { vec![claim, later] };
    let areas = match c.is_compact() {
        true => rect_centred_on(side.center(), side.width(), 54.0).split_into_columns(buttons.len(), 6.0),
        false => rect_centred_on(side.center(), side.width(), 52.0 * buttons.len() as f32 - 6.0)
            .split_into_rows(buttons.len(), 10.0),
    };
    buttons.into_iter().zip(areas).for_each(|(button, area)| _ = c.paint_button(area, button));
}

/// Paints a pin on each local player's claim. When people share the screen, each also has a marker to choose with.
fn paint_claim_markers(c: &mut Canvas, scene: Scene) {
    for (controller, side) in scene.people.iter().zip([0.0, -28.0, 28.0, 14.0]) {
        match (scene.view.claim(controller.seat), controller.claim_control.marked_plot(scene.view)) {
            (Claim::Made(plot), _) => {
                paint_pin(c, controller.seat, plot_centre_on_map(plot) + vec2(side, 20.0))
            }
            (Claim::None, Some(plot)) if scene.people.len() > 1 => {
                let at = c.tween(("marker", controller.seat.index()), plot_centre_on_map(plot), 0.1);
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
        c.panel(plot_area(plot).inflate(-2.0), INK.with_alpha(0.3)).corner_radius(12.0);
    }
    let Some(plot) = grant.cursor() else { return };
    let at = c.tween(("cursor", plot.row()), plot_centre_on_map(plot), 0.1);
    c.panel(rect_centred_on(at, 104.0, 104.0), CREAM.with_alpha(0.25)).corner_radius(14.0).border(6.0, CREAM);
}

/// Paints pulsing brackets round a plot.
pub fn paint_selection_brackets(c: &mut Canvas, plot: PlotId) {
    let (at, pulse) = (
        c.tween("brackets", plot_centre_on_map(plot), 0.1),
        1.0 + 0.025 * sine_wave(c.animation_seconds(), 1.2),
    );
    c.picture("icon/glow", at).raster_scale(0.7).alpha(0.5);
    c.picture("map/target", at).stretch_evenly(pulse);
}

fn paint_pin(c: &mut Canvas, seat: Seat, tip: Vec2) {
    let tip = tip + vec2(0.0, 3.0 * sine_wave(c.animation_seconds(), 1.0));
    c.picture("map/pin", tip);
    c.paint_seat_badge(seat, tip - vec2(0.0, 36.0), 16.0);
}

pub fn paint_plot_up_for_auction(c: &mut Canvas, scene: Scene) {
    let Some(lot) = scene.view.land_sales().lot else { return };
    with_map_zoom(c, |c| {
        paint_selection_brackets(c, lot.plot);
        c.picture("map/for-sale", plot_centre_on_map(lot.plot) + vec2(0.0, 34.0)).raster_scale(1.7);
    });
    let mut space = strip::paint_background(c);
    let mut side = space.cut_right(c.wide_or_compact(220.0, 290.0), c.menu_gap());
    inspector::paint_plot_details_in_strip(c, scene, lot.plot, space);
    let button =
        if c.is_compact() { side.cut_right(124.0, 6.0).inflate(-4.0) } else { side.cut_bottom(48.0, 2.0) };
    let seller = lot
        .seller
        .map_or_else(|| t!("lot-of-colony"), |seller| t!("lot-of-player", name = scene.player_name(seller)));
    let price = t!("lot-opens", price = format_money(lot.opening));
    c.announce_to_screen_reader(format!("{seller}. {price}"));
    c.text(price, side.cut_bottom(30.0, 0.0).center(), c.wide_or_compact(20.0, 18.0), CREAM)
        .align_centre()
        .fit_width(side.width());
    c.vertically_centred_paragraph(&seller, side, c.wide_or_compact(14.0, 12.0), DUNE, true);
    scene.paint_ready_button(c, button, t!("to-auction"));
}
