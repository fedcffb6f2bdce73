//! The land grant phase, in which a cursor passes over the free plots and each player may take one.

use bevy_ecs::prelude::*;

use super::schedules::{Hook, PhaseSchedules, StepControl, TickInputs};
use crate::entities::{Claims, Players, Plots};
use crate::event::{Event, EventQueue, Refusal, require_or_refuse};
use crate::input::Input;
use crate::ruleset::Rules;
use crate::state::{Calendar, Claim, Grant};
use crate::units::Ticks;

pub fn schedules() -> PhaseSchedules {
    PhaseSchedules::default()
        .on(Hook::Enter, (skip_if_no_land, pause_on_claims))
        .on_inputs((apply_claims, pause_on_claims))
        .on(Hook::Foresee, |grant: Res<Grant>, mut step: ResMut<StepControl>| step.limit_to(grant.timer))
        .on(
            Hook::Tick,
            (run_cursor_timer, grant_plot, move_cursor, pause_on_claims, finish_when_grant_is_over),
        )
}

pub(super) fn open_grant(rules: Res<Rules>, plots: Plots, mut grant: ResMut<Grant>, mut claims: Claims) {
    *grant = Grant { front: plots.free().first().copied(), timer: rules.cursor_unit(), ..Grant::new(&rules) };
    claims.seats().for_each(|seat| claims[seat] = Claim::None);
}

pub(super) fn apply_claims(
    rules: Res<Rules>,
    inputs: Res<TickInputs>,
    calendar: Res<Calendar>,
    grant: Res<Grant>,
    plots: Plots,
    mut claims: Claims,
    mut events: ResMut<EventQueue>,
) {
    for &(seat, input) in &inputs.0 {
        let Input::Claim(plot) = input else { continue };
        if claims[seat] == Claim::Made(plot) {
            continue;
        }
        let in_grace = grant.left_at[plot].is_some_and(|left| calendar.tick - left < rules.time.grace);
        let result = require_or_refuse(!matches!(claims[seat], Claim::Granted(_)), Refusal::HasPlot)
            // A claim can't be changed while the cursor pauses on it, or a player could stall for ever.
            .and(require_or_refuse(
                grant.paused_on.map(Claim::Made) != Some(claims[seat]),
                Refusal::ClaimHeld,
            ))
            .and(require_or_refuse(plots.is_free(plot), Refusal::PlotTaken))
            .and(require_or_refuse(grant.is_ahead(plot) || in_grace, Refusal::CursorPassed));
        if result.is_ok() {
            claims[seat] = Claim::Made(plot);
            events.emit(Event::Claimed { seat, plot });
        }
        events.emit_if_refused(seat, result);
    }
}

fn pause_on_claims(rules: Res<Rules>, claims: Claims, mut grant: ResMut<Grant>) {
    let reached = claims.seats().filter_map(|seat| match claims[seat] {
        Claim::Made(plot) if grant.front.is_none_or(|front| plot <= front) => Some(plot),
        _ => None,
    });
    if let Some(first) = reached.min().filter(|&first| grant.paused_on != Some(first)) {
        grant.paused_on = Some(first);
        grant.timer = rules.cursor_unit() * rules.land.claim_pause_units;
    }
}

fn run_cursor_timer(step: Res<StepControl>, mut grant: ResMut<Grant>) {
    grant.timer.count_down(step.elapsed);
}

fn grant_plot(
    rules: Res<Rules>,
    players: Players,
    mut grant: ResMut<Grant>,
    mut plots: Plots,
    mut claims: Claims,
    mut events: ResMut<EventQueue>,
) {
    let Some(plot) = grant.paused_on.filter(|_| grant.timer == Ticks::ZERO) else { return };
    for seat in players.seats_worst_first() {
        if claims[seat] != Claim::Made(plot) {
            continue;
        }
        let (claim, event) = match plots[plot].owner {
            None => (Claim::Granted(plot), Event::Granted { seat, plot }),
            Some(to) => (Claim::None, Event::ClaimLost { seat, plot, to }),
        };
        plots[plot].owner.get_or_insert(seat);
        claims[seat] = claim;
        events.emit(event);
    }
    grant.paused_on = None;
    if grant.front != Some(plot) {
        grant.resume(&rules);
    }
}

fn move_cursor(rules: Res<Rules>, calendar: Res<Calendar>, plots: Plots, mut grant: ResMut<Grant>) {
    let Some(front) = grant.front.filter(|_| grant.timer == Ticks::ZERO) else { return };
    grant.left_at[front] = Some(calendar.tick);
    grant.front = rules.grid().plots().find(|&plot| plot > front && plots.is_free(plot));
    grant.resume(&rules);
}

fn finish_when_grant_is_over(grant: Res<Grant>, claims: Claims, mut step: ResMut<StepControl>) {
    let all_served = claims.seats().all(|seat| matches!(claims[seat], Claim::Granted(_)));
    step.finish_phase_if(all_served || (grant.cursor().is_none() && grant.timer == Ticks::ZERO));
}

pub(super) fn skip_if_no_land(plots: Plots, mut step: ResMut<StepControl>) {
    step.finish_phase_if(plots.free().is_empty());
}
