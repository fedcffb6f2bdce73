//! The queries through which a view reads the world. They are built once for a game.

use bevy_ecs::prelude::*;
use bevy_ecs::query::{ContiguousQueryData, ReadOnlyQueryData};

use super::column::EXPECT_ONE_TABLE;
use super::mule::{LedMule, WorkingMule};
use crate::state::{
    Claim, ColonyHistory, Development, Features, Floor, Grant, LandSales, Line, Market, Player, Store, Turn,
};

use crate::talent::Talents;
use crate::terrain::Plot;

type Query3<A, B, C> = QueryState<(&'static A, &'static B, &'static C)>;

/// Bots read the first two groups on almost every step, so a view fetches those when it is made. It fetches the others
/// when it is asked for them.
pub(crate) struct StateQueries {
    players: Query3<Player, Turn, Line>,
    auction: Query3<Store, Market, Floor>,
    pub plots: ColumnQuery<Plot>,
    pub working_mules: ColumnQuery<WorkingMule>,
    pub led_mules: ColumnQuery<LedMule>,
    pub claims: ColumnQuery<Claim>,
    pub history: ColumnQuery<ColonyHistory>,
    pub features: ColumnQuery<Features>,
    pub grant: ColumnQuery<Grant>,
    pub land_sales: ColumnQuery<LandSales>,
    pub development: ColumnQuery<Development>,
    pub talents: ColumnQuery<Talents>,

    players_mut: QueryState<&'static mut Player>,
}

pub(crate) struct ColumnQuery<C: Component>(QueryState<&'static C>);

impl<C: Component> ColumnQuery<C> {
    #[inline]
    pub fn get<'a>(&'a self, world: &'a World) -> &'a [C] {
        columns(&self.0, world)
    }
}

#[inline]
fn columns<'a, D: ReadOnlyQueryData + ContiguousQueryData>(
    query: &'a QueryState<D>,
    world: &'a World,
) -> D::Contiguous<'a, 'a> {
    let tables = query.query_manual(world).contiguous_iter_inner();
    tables.ok().and_then(|mut tables| tables.next()).expect(EXPECT_ONE_TABLE)
}

impl StateQueries {
    /// The entities must already have been spawned.
    pub fn new(world: &mut World) -> Self {
        Self {
            players: world.query(),
            auction: world.query(),
            plots: ColumnQuery(world.query()),
            working_mules: ColumnQuery(world.query()),
            led_mules: ColumnQuery(world.query()),
            claims: ColumnQuery(world.query()),
            history: ColumnQuery(world.query()),
            features: ColumnQuery(world.query()),
            grant: ColumnQuery(world.query()),
            land_sales: ColumnQuery(world.query()),
            development: ColumnQuery(world.query()),
            talents: ColumnQuery(world.query()),

            players_mut: world.query(),
        }
    }

    #[inline]
    pub fn players<'a>(&'a self, world: &'a World) -> (&'a [Player], &'a [Turn], &'a [Line]) {
        columns(&self.players, world)
    }

    #[inline]
    pub fn auction<'a>(&'a self, world: &'a World) -> (&'a Store, &'a Market, &'a Floor) {
        let (store, market, floor) = columns(&self.auction, world);
        (&store[0], &market[0], &floor[0])
    }

    pub fn players_mut<'a>(&'a mut self, world: &'a mut World) -> impl Iterator<Item = Mut<'a, Player>> {
        self.players_mut.iter_mut(world)
    }
}
