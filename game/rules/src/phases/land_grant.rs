//! The land grant phase, in which a cursor passes over the free plots and each player may take one.

use crate::entities::Colony;
use crate::entities::{Claims, Players, Plots, seats_worst_first};
use crate::event::{Event, Refusal, require_or_refuse};
use crate::input::Input;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::ruleset::Rules;
use crate::state::{Claim, Grant, Player};
use crate::units::Ticks;

pub fn systems() -> PhaseSystems {
    PhaseSystems::default()
        .on_enter(skip_if_no_land)
        .on_enter(pause_on_new_claims)
        .on_input(apply_claims)
        .on_input(pause_on_new_claims)
        .with_clock(run_cursor)
}

pub(super) fn open_grant(
    Step { rules, .. }: Step,
    plots: Plots,
    mut grant: Colony<Grant>,
    mut claims: Claims,
) {
    **grant =
        Grant { front: plots.free(rules.grid()).next(), timer: rules.cursor_unit(), ..Grant::new(rules) };
    claims.all_mut().fill(Claim::None);
}

pub(super) fn apply_claims(
    Step { rules, inputs, calendar, events, .. }: Step,
    grant: Colony<Grant>,
    plots: Plots,
    mut claims: Claims,
) {
    for &(seat, input) in inputs {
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
            .and(require_or_refuse(grant.is_ahead(plot) || in_grace, Refusal::CursorPassed))
            .and(require_or_refuse(
                in_grace || grant.takes_claim_on(rules, calendar.phase, plot),
                Refusal::CursorNotThere,
            ));
        if result.is_ok() {
            claims[seat] = Claim::Made(plot);
            events.emit(Event::Claimed { seat, plot });
        }
        events.emit_if_refused(seat, result);
    }
}

fn pause_on_new_claims(Step { rules, .. }: Step, claims: Claims, mut grant: Colony<Grant>) {
    pause_on_claims(rules, claims.all(), &mut grant);
}

fn run_cursor(
    mut step: Step,
    players: Players,
    mut grant: Colony<Grant>,
    mut plots: Plots,
    mut claims: Claims,
) {
    let (grant, claims) = (&mut **grant, claims.all_mut());
    while step.goes_on() {
        grant.timer.count_down(step.pass_time(grant.timer));
        grant_plot(&mut step, players.all(), grant, &mut plots, claims);
        move_cursor(&step, &plots, grant);
        pause_on_claims(step.rules, claims, grant);
        let all_served = claims.iter().all(|claim| matches!(claim, Claim::Granted(_)));
        step.finish_phase_if(all_served || (grant.cursor().is_none() && grant.timer == Ticks::ZERO));
    }
}

fn pause_on_claims(rules: &Rules, claims: &[Claim], grant: &mut Grant) {
    let reached = claims.iter().filter_map(|&claim| match claim {
        Claim::Made(plot) if grant.front.is_none_or(|front| plot <= front) => Some(plot),
        _ => None,
    });
    if let Some(first) = reached.min().filter(|&first| grant.paused_on != Some(first)) {
        grant.paused_on = Some(first);
        grant.timer = rules.cursor_unit() * rules.land.claim_pause_units;
    }
}

fn grant_plot(
    step: &mut Step,
    players: &[Player],
    grant: &mut Grant,
    plots: &mut Plots,
    claims: &mut [Claim],
) {
    let Some(plot) = grant.paused_on.filter(|_| grant.timer == Ticks::ZERO) else { return };
    for seat in seats_worst_first(step.rules, players) {
        if claims[seat] != Claim::Made(plot) {
            continue;
        }
        let (claim, event) = match plots[plot].owner {
            None => (Claim::Granted(plot), Event::Granted { seat, plot }),
            Some(to) => (Claim::None, Event::ClaimLost { seat, plot, to }),
        };
        plots[plot].owner.get_or_insert(seat);
        claims[seat] = claim;
        step.events.emit(event);
    }
    grant.paused_on = None;
    if grant.front != Some(plot) {
        grant.resume(step.rules);
    }
}

fn move_cursor(step: &Step, plots: &Plots, grant: &mut Grant) {
    let Some(front) = grant.front.filter(|_| grant.timer == Ticks::ZERO) else { return };
    grant.left_at[front] = Some(step.calendar.tick);
    grant.front = plots.free(front.grid()).find(|&plot| plot > front);
    grant.resume(step.rules);
}

pub(super) fn skip_if_no_land(mut step: Step, plots: Plots) {
    step.finish_phase_if(plots.free(step.rules.grid()).next().is_none());
}
