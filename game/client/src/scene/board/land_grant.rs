//! Choosing land: the grant's cursor and the person's marker, and a plot that is up for auction.

use bevy::prelude::*;
use faracre_rules::{Claim, Input, Phase, PlotId, Seat};

use super::{STRIP, area_of, centre_of, hovered_plot, inspector, strip};
use crate::canvas::motion::wave;
use crate::canvas::palette::*;
use crate::canvas::{Button, Canvas, Look, around, rect};
use crate::controls::{Device, Key, Wish};
use crate::scene::Scene;
use crate::words::money;

pub fn paint(c: &mut Canvas, scene: Scene) {
    let Scene { view, me, .. } = scene;
    let is_choosing = !scene.is_watching() && !matches!(view.claim(me), Claim::Granted(_));
    if view.phase() == Phase::LandGrant {
        cursor(c, scene);
    }
    let marked =
        hovered_plot(c).or(scene.hands.claiming.marked(view).filter(|_| c.device != Device::Pointer));
    if let Some(plot) = marked.filter(|_| is_choosing) {
        brackets(c, plot);
    }
    for (hands, side) in scene.people.iter().zip([0.0, -28.0, 28.0, 14.0]) {
        match (view.claim(hands.seat), hands.claiming.marked(view)) {
            (Claim::Made(plot), _) => pin(c, hands.seat, centre_of(plot) + vec2(side, 20.0)),
            (Claim::None, Some(plot)) if scene.people.len() > 1 => {
                let at = c.glide(("marker", hands.seat.index()), centre_of(plot), 0.1);
                c.panel(around(at, 88.0, 88.0), Srgba::NONE)
                    .corners(12.0)
                    .border(4.0, seat_colour(hands.seat));
                c.badge(hands.seat, at + vec2(side, -44.0), 12.0);
            }
            _ => {}
        }
    }
    for plot in PlotId::all() {
        c.hotspot(area_of(plot), Wish::Plot(plot).into());
    }

    strip::ground(c);
    let own = if let Claim::Made(plot) | Claim::Granted(plot) = view.claim(me) { Some(plot) } else { None };
    match marked.filter(|_| is_choosing).or(own) {
        Some(plot) => inspector::in_strip(c, scene, plot),
        None => {
            c.paragraph(&t!("grant-advice"), rect(40.0, STRIP.min.y + 24.0, 640.0, 80.0), 18.0, CREAM, false)
        }
    }
    let may_start = view.phase() == Phase::RoundStart && !scene.waits_for_others();
    if may_start && c.device != Device::Pointer {
        let claim = Button::new(t!("claim"), Wish::Press(Key::Act).into()).look(Look::Main).key(Key::Act);
        c.button(rect(716.0, 600.0, 220.0, 48.0), claim);
    }
    if may_start {
        let later = Button::new(t!("claim-later"), Input::Ready(Phase::RoundStart).into()).key(Key::Other);
        c.button(rect(716.0, if c.device == Device::Pointer { 628.0 } else { 658.0 }, 220.0, 44.0), later);
    } else {
        c.paragraph(&t!("grant-ties"), rect(716.0, 614.0, 220.0, 80.0), 15.0, DUNE, true);
    }
}

fn cursor(c: &mut Canvas, scene: Scene) {
    let (view, grant) = (scene.view, scene.view.grant());
    for plot in view.land().free().filter(|&plot| !grant.is_ahead(plot)) {
        c.panel(area_of(plot).inflate(-2.0), INK.with_alpha(0.3)).corners(12.0);
    }
    let Some(plot) = grant.cursor() else { return };
    let at = c.glide(("cursor", plot.row()), centre_of(plot), 0.1);
    c.panel(around(at, 104.0, 104.0), CREAM.with_alpha(0.25)).corners(14.0).border(6.0, CREAM);
    // Rivals' claims show only once the cursor stops for them.
    let rivals =
        Seat::ALL.into_iter().filter(|&seat| !scene.is_ours(seat) && view.claim(seat) == Claim::Made(plot));
    for (seat, side) in rivals.zip([-28.0, 28.0, 0.0]) {
        pin(c, seat, at + vec2(side, 30.0));
    }
}

pub fn brackets(c: &mut Canvas, plot: PlotId) {
    let (at, pulse) = (c.glide("brackets", centre_of(plot), 0.1), 1.0 + 0.025 * wave(c.now, 1.2));
    c.art("icon/glow", at).scale(0.7).alpha(0.5);
    c.art("map/target", at).pop(pulse);
}

fn pin(c: &mut Canvas, seat: Seat, tip: Vec2) {
    let tip = tip + vec2(0.0, 3.0 * wave(c.now, 1.0));
    c.art("map/pin", tip);
    c.badge(seat, tip - vec2(0.0, 36.0), 16.0);
}

pub fn paint_offer(c: &mut Canvas, scene: Scene) {
    let Some(lot) = scene.view.land_sales().lot else { return };
    brackets(c, lot.plot);
    c.art("map/for-sale", centre_of(lot.plot) + vec2(0.0, 34.0)).scale(1.7);
    strip::ground(c);
    inspector::in_strip(c, scene, lot.plot);
    let seller = lot
        .seller
        .map_or_else(|| t!("lot-of-colony"), |seller| t!("lot-of-player", name = scene.name(seller)));
    c.text(seller, vec2(826.0, 606.0), 14.0, DUNE).centre().fit(220.0);
    c.text(t!("lot-opens", price = money(lot.opening)), vec2(826.0, 630.0), 20.0, CREAM).centre().fit(220.0);
    scene.go_on(c, rect(716.0, 652.0, 220.0, 48.0), t!("to-auction"));
}
