//! Creates a game's entities from a snapshot, and writes another snapshot over them.

use bevy_ecs::component::Mutable;
use bevy_ecs::prelude::*;

use super::column::column_mut;
use super::mule::{LedMule, WorkingMule};
use crate::ruleset::Rules;
use crate::state::{MuleLocation, Snapshot};
use crate::talent::Talents;

pub(crate) fn spawn(world: &mut World, rules: &Rules, state: &Snapshot) {
    for seat in state.players.seats() {
        world.spawn((
            state.players[seat],
            state.claims[seat],
            state.turns[seat],
            state.lines[seat],
            LedMule(None),
        ));
    }
    for &plot in state.plots.values() {
        world.spawn((plot, WorkingMule(None)));
    }
    let Snapshot { store, history, features, grant, land_sales, development, market, floor, .. } =
        state.clone();
    world.spawn((
        store,
        history,
        features,
        grant,
        land_sales,
        development,
        market,
        floor,
        talents_in(rules, state),
    ));
    restore_mules(world, state);
}

pub(crate) fn restore(world: &mut World, rules: &Rules, state: &Snapshot) {
    use std::slice::from_ref;
    overwrite(world, &state.players);
    overwrite(world, &state.claims);
    overwrite(world, &state.turns);
    overwrite(world, &state.lines);
    overwrite(world, state.plots.values());
    overwrite(world, from_ref(&state.store));
    overwrite(world, from_ref(&state.history));
    overwrite(world, from_ref(&state.features));
    overwrite(world, from_ref(&state.grant));
    overwrite(world, from_ref(&state.land_sales));
    overwrite(world, from_ref(&state.development));
    overwrite(world, from_ref(&state.market));
    overwrite(world, from_ref(&state.floor));
    overwrite(world, &[talents_in(rules, state)]);
    restore_mules(world, state);
}

fn talents_in(rules: &Rules, state: &Snapshot) -> Talents {
    Talents::new(rules, |seat| state.players[seat].species)
}

fn restore_mules(world: &mut World, state: &Snapshot) {
    let mut working = vec![WorkingMule(None); state.plots.values().len()];
    let mut led = vec![LedMule(None); state.players.len()];
    for &(location, mule) in &state.mules {
        match location {
            MuleLocation::Working(plot) => working[plot.index()].0 = Some(mule),
            MuleLocation::LedBy(seat) => led[seat.index()].0 = Some(mule),
        }
    }
    overwrite(world, &working);
    overwrite(world, &led);
}

fn overwrite<C: Component<Mutability = Mutable> + Clone>(world: &mut World, values: &[C]) {
    column_mut(world.query::<&mut C>().query_mut(world)).clone_from_slice(values);
}
