//! The whole public state as plain data, for hashing, rejoining, seeking and setting up tests.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::entities::{Roster, Stalls};
use crate::planet::PerPlot;
use crate::{
    Calendar, Claim, ColonyHistory, Development, Features, Floor, Good, Grant, LandSales, Line, Market, Mule,
    MuleLocation, PerSeat, Player, Plot, Rules, Settler, Setup, Store, Turn, View,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub calendar: Calendar,
    #[serde(rename = "chronicle")]
    pub history: ColonyHistory,
    pub store: Store,
    pub plots: PerPlot<Plot>,
    pub features: Features,
    /// In the order of their posts: plots, then seats.
    pub mules: Vec<(MuleLocation, Mule)>,
    pub players: PerSeat<Player>,
    pub claims: PerSeat<Claim>,
    pub turns: PerSeat<Turn>,
    pub lines: PerSeat<Line>,
    pub grant: Grant,
    pub land_sales: LandSales,
    pub development: Development,
    pub market: Market,
    pub floor: Floor,
}

impl Snapshot {
    pub(crate) fn opening(rules: &Rules, setup: &Setup) -> Self {
        Self {
            calendar: Calendar::default(),
            history: ColonyHistory { cards_left: rules.colony.deck.counts(), ..ColonyHistory::default() },
            store: Store::new(rules),
            plots: PerPlot::filled(rules.grid(), Plot::default()),
            features: Features::default(),
            mules: Vec::new(),
            players: rules.per_seat(|seat| {
                Player::new(rules, seat, setup.settlers.get(seat).unwrap_or(&Settler::bot_at(seat)))
            }),
            claims: PerSeat::filled(rules.seats, Claim::None),
            turns: PerSeat::filled(rules.seats, Turn::default()),
            lines: PerSeat::filled(rules.seats, Line::default()),
            grant: Grant::new(rules),
            land_sales: LandSales::default(),
            development: Development::new(rules),
            market: Market::new(rules, Good::Smithore),
            floor: Floor::default(),
        }
    }

    pub(crate) fn of(view: View) -> Self {
        Self {
            calendar: *view.calendar(),
            history: *view.history(),
            store: *view.store(),
            plots: PerPlot::new(view.grid(), |plot| *view.plot(plot)),
            features: view.features().clone(),
            mules: MuleLocation::all(view.grid(), view.rules().seats)
                .filter_map(|post| Some((post, *view.mule(post)?)))
                .collect(),
            players: view.per_seat(|seat| *view.player(seat)),
            claims: view.per_seat(|seat| view.claim(seat)),
            turns: view.per_seat(|seat| *view.turn(seat)),
            lines: view.per_seat(|seat| *view.line(seat)),
            grant: *view.grant(),
            land_sales: view.land_sales().clone(),
            development: *view.development(),
            market: *view.market(),
            floor: *view.floor(),
        }
    }

    pub(crate) fn write_to(&self, world: &mut World) {
        let Roster { players, plots, store } = world.resource::<Roster>().clone();
        world.entity_mut(store).insert(self.store);
        for (entity, plot) in plots.into_iter().zip(self.plots.values()) {
            world.entity_mut(entity).insert(*plot);
        }
        for seat in players.seats() {
            let player = (self.players[seat], self.claims[seat], self.turns[seat], self.lines[seat]);
            world.entity_mut(players[seat]).insert(player);
        }
        for post in MuleLocation::all(self.plots.grid(), players.seat_count()) {
            let mule = self.mules.iter().find(|(at, _)| *at == post).map(|&(_, mule)| world.spawn(mule).id());
            if let Some(old) = world.resource_mut::<Stalls>().replace(post, mule) {
                world.despawn(old);
            }
        }
        world.insert_resource(self.calendar);
        world.insert_resource(self.history);
        world.insert_resource(self.features.clone());
        world.insert_resource(self.grant);
        world.insert_resource(self.land_sales.clone());
        world.insert_resource(self.development);
        world.insert_resource(self.market);
        world.insert_resource(self.floor);
    }
}
