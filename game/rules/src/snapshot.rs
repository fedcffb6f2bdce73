//! The whole public state as plain data, for hashing, rejoining, seeking and setting up tests.

use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use crate::entities::{Roster, Stalls};
use crate::planet::PerPlot;
use crate::{
    Calendar, Claim, ColonyHistory, Development, Features, Floor, Good, Grant, LandSales, Line, Market, Mule,
    PerSeat, Player, Plot, PlotId, Post, Rules, Seat, Setup, Store, Turn, View,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub calendar: Calendar,
    pub chronicle: ColonyHistory,
    pub store: Store,
    pub plots: PerPlot<Plot>,
    pub features: Features,
    /// In the order of their posts: plots, then seats.
    pub mules: Vec<(Post, Mule)>,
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
            chronicle: ColonyHistory { cards_left: rules.colony.deck.counts(), ..ColonyHistory::default() },
            store: Store::new(rules),
            plots: PerPlot::default(),
            features: Features::default(),
            mules: Vec::new(),
            players: PerSeat::from_fn(|seat| Player::new(rules, seat, &setup.settlers[seat])),
            claims: PerSeat::default(),
            turns: PerSeat::default(),
            lines: PerSeat::default(),
            grant: Grant::default(),
            land_sales: LandSales::default(),
            development: Development::default(),
            market: Market::new(Good::Smithore),
            floor: Floor::default(),
        }
    }

    pub(crate) fn of(view: View) -> Self {
        Self {
            calendar: *view.calendar(),
            chronicle: *view.chronicle(),
            store: *view.store(),
            plots: PerPlot::from_fn(|plot| *view.plot(plot)),
            features: view.features().clone(),
            mules: Post::all().filter_map(|post| Some((post, *view.mule(post)?))).collect(),
            players: PerSeat::from_fn(|seat| *view.player(seat)),
            claims: PerSeat::from_fn(|seat| view.claim(seat)),
            turns: PerSeat::from_fn(|seat| *view.turn(seat)),
            lines: PerSeat::from_fn(|seat| *view.line(seat)),
            grant: *view.grant(),
            land_sales: view.land_sales().clone(),
            development: *view.development(),
            market: *view.market(),
            floor: *view.floor(),
        }
    }

    pub(crate) fn write_to(&self, world: &mut World) {
        let &Roster { players, plots, store } = world.resource();
        world.entity_mut(store).insert(self.store);
        for plot in PlotId::all() {
            world.entity_mut(plots[plot]).insert(self.plots[plot]);
        }
        for seat in Seat::ALL {
            let player = (self.players[seat], self.claims[seat], self.turns[seat], self.lines[seat]);
            world.entity_mut(players[seat]).insert(player);
        }
        for post in Post::all() {
            let mule = self.mules.iter().find(|(at, _)| *at == post).map(|&(_, mule)| world.spawn(mule).id());
            if let Some(old) = world.resource_mut::<Stalls>().replace(post, mule) {
                world.despawn(old);
            }
        }
        world.insert_resource(self.calendar);
        world.insert_resource(self.chronicle);
        world.insert_resource(self.features.clone());
        world.insert_resource(self.grant);
        world.insert_resource(self.land_sales.clone());
        world.insert_resource(self.development);
        world.insert_resource(self.market);
        world.insert_resource(self.floor);
    }
}
