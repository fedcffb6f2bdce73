//! The mules produce.

use bevy_ecs::prelude::*;

use super::Calendar;
use super::script::{Moment, Script};
use crate::economy::{expected_yield, idle_mules};
use crate::entities::{Herd, Players, Plots};
use crate::{Good, Harvest, Oracle, Post, Purpose, Rules, Seat};

pub fn script() -> Script {
    Script::screen().on(Moment::Enter, (show_mined_grades, produce, idle_unpowered))
}

fn show_mined_grades(
    rules: Res<Rules>,
    calendar: Res<Calendar>,
    herd: Herd,
    mut plots: Plots,
    mut oracle: ResMut<Oracle>,
) {
    for (plot, ..) in plots.land(&herd).working().filter(|&(.., good)| good == Good::Crystite) {
        plots.survey(plot, None, calendar.tick, &mut oracle, &rules);
    }
}

fn produce(rules: Res<Rules>, plots: Plots, mut herd: Herd, mut oracle: ResMut<Oracle>) {
    let land = plots.land(&herd);
    for (plot, seat, good) in land.working() {
        let expected = expected_yield(&rules, &land, plot, seat, good).unwrap_or_default();
        let luck = oracle.spread(Purpose::OutputSpread.of(plot), &rules, rules.production.spread);
        let output = expected.output(&rules, luck);
        if let Some(mule) = herd.get_mut(Post::Working(plot)) {
            mule.harvest = Some(Harvest { expected, luck, was_idle: false, before_event: output, output });
        }
    }
}

fn idle_unpowered(plots: Plots, players: Players, mut herd: Herd, mut oracle: ResMut<Oracle>) {
    let land = plots.land(&herd);
    for seat in Seat::ALL {
        let needs_energy = |&plot: &_| land[plot].mule.is_some_and(|good| good != Good::Energy);
        let mut powered: Vec<_> = land.owned_by(seat).filter(needs_energy).collect();
        for missing in 0..idle_mules(&land.estate(seat), players[seat].stock.energy) {
            let index = oracle.below(Purpose::IdleMule.of(seat).nth(missing), powered.len() as i32);
            if let Some(harvest) = herd.harvest_mut(powered.remove(index as usize)) {
                *harvest = Harvest { was_idle: true, before_event: 0, output: 0, ..*harvest };
            }
        }
    }
}
