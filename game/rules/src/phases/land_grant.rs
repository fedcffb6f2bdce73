//! The land grant: a cursor passes over the free plots, and each player may take one.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::Calendar;
use super::round_start::skip_if_no_land;
use super::script::{Flow, Inbox, Moment, Script};
use crate::entities::{Players, Plots, Seats};
use crate::event::{News, require};
use crate::planet::PerPlot;
use crate::{Event, Input, PlotId, Refusal, Rules, Ticks};

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    #[default]
    None,
    Made(PlotId),
    Granted(PlotId),
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    /// The furthest that the cursor has come; none once it has left the last plot.
    pub front: Option<PlotId>,
    /// The claimed plot that it is pausing on, which a late claim puts behind the front.
    pub paused_on: Option<PlotId>,
    /// Until the cursor next moves or grants.
    pub timer: Ticks,
    /// The tick at which it left each plot.
    pub left_at: PerPlot<Option<Ticks>>,
}

impl Grant {
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            front: None,
            paused_on: None,
            timer: Ticks::ZERO,
            left_at: PerPlot::filled(rules.grid(), None),
        }
    }
    pub fn cursor(&self) -> Option<PlotId> {
        self.paused_on.or(self.front)
    }

    /// Whether the cursor has yet to leave this plot.
    pub fn is_ahead(&self, plot: PlotId) -> bool {
        self.left_at[plot].is_none() || self.paused_on == Some(plot)
    }

    fn resume(&mut self, rules: &Rules) {
        self.timer = if self.front.is_some() { rules.cursor_unit() } else { rules.time.grace };
    }
}

type Claims<'w, 's> = Seats<'w, 's, Claim>;

pub fn script() -> Script {
    Script::default()
        .on(Moment::Enter, (skip_if_no_land, pause_on_claims))
        .on_inputs((take_claims, pause_on_claims))
        .on(Moment::Foresee, |grant: Res<Grant>, mut flow: ResMut<Flow>| flow.due_in(grant.timer))
        .on(Moment::Tick, (run_timer, grant_plot, move_cursor, pause_on_claims, finish))
}

pub(super) fn open(rules: Res<Rules>, plots: Plots, mut grant: ResMut<Grant>, mut claims: Claims) {
    *grant = Grant { front: plots.free().first().copied(), timer: rules.cursor_unit(), ..Grant::new(&rules) };
    claims.seats().for_each(|seat| claims[seat] = Claim::None);
}

pub(super) fn take_claims(
    rules: Res<Rules>,
    inbox: Res<Inbox>,
    calendar: Res<Calendar>,
    grant: Res<Grant>,
    plots: Plots,
    mut claims: Claims,
    mut news: ResMut<News>,
) {
    for &(seat, input) in &inbox.0 {
        let Input::Claim(plot) = input else { continue };
        if claims[seat] == Claim::Made(plot) {
            continue;
        }
        let in_grace = grant.left_at[plot].is_some_and(|left| calendar.tick - left < rules.time.grace);
        let result = require(!matches!(claims[seat], Claim::Granted(_)), Refusal::HasPlot)
            // Otherwise a player could keep the cursor pausing for ever.
            .and(require(grant.paused_on.map(Claim::Made) != Some(claims[seat]), Refusal::ClaimHeld))
            .and(require(plots.is_free(plot), Refusal::PlotTaken))
            .and(require(grant.is_ahead(plot) || in_grace, Refusal::CursorPassed));
        if result.is_ok() {
            claims[seat] = Claim::Made(plot);
            news.tell(Event::Claimed { seat, plot });
        }
        news.answer(seat, result);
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

fn run_timer(flow: Res<Flow>, mut grant: ResMut<Grant>) {
    grant.timer.count_down(flow.elapsed);
}

fn grant_plot(
    rules: Res<Rules>,
    players: Players,
    mut grant: ResMut<Grant>,
    mut plots: Plots,
    mut claims: Claims,
    mut news: ResMut<News>,
) {
    let Some(plot) = grant.paused_on.filter(|_| grant.timer == Ticks::ZERO) else { return };
    for seat in players.worst_first() {
        if claims[seat] != Claim::Made(plot) {
            continue;
        }
        let (claim, event) = match plots[plot].owner {
            None => (Claim::Granted(plot), Event::Granted { seat, plot }),
            Some(to) => (Claim::None, Event::ClaimLost { seat, plot, to }),
        };
        plots[plot].owner.get_or_insert(seat);
        claims[seat] = claim;
        news.tell(event);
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

fn finish(grant: Res<Grant>, claims: Claims, mut flow: ResMut<Flow>) {
    let all_served = claims.seats().all(|seat| matches!(claims[seat], Claim::Granted(_)));
    flow.finish_if(all_served || (grant.cursor().is_none() && grant.timer == Ticks::ZERO));
}
