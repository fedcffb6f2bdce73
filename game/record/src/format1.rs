//! The frozen layouts of format 1, which holds only games of four seats on the standard map.
//!
//! Format 1 writes seats and plots as fixed-length arrays, with no length before them. Released files and their
//! hashes depend on every byte, so nothing here may be added, removed or reordered. When one of the rules' types that
//! is named here changes its encoding, copy its old definition into this module and convert to it.

use faracre_rules::economy::{Balance, Shortages, Status};
use faracre_rules::planet::PerPlot;
use faracre_rules::{
    Calendar, Claim, ColonyEventReport, Deal, End, Features, Floor, Good, Grid, LandSales, Line, Money, Mule,
    MuleLocation, PerGood, PerSeat, Player, Plot, PlotId, Rules, Run, Seat, Secret, Settler, Store, Ticks,
    Turn, Verdict,
};
use serde::{Deserialize, Serialize};

const SEAT_COUNT: usize = 4;
const ROW_COUNT: usize = 5;
const COLUMN_COUNT: usize = 9;

pub(crate) fn can_hold_game(rules: &Rules) -> bool {
    rules.seats.get() == SEAT_COUNT && is_format_1_map(rules.grid())
}

fn is_format_1_map(grid: Grid) -> bool {
    (grid.rows() as usize, grid.columns() as usize) == (ROW_COUNT, COLUMN_COUNT)
}

/// Returns `None` unless there are exactly four values.
pub(crate) fn seat_array<T: Clone>(values: &PerSeat<T>) -> Option<[T; SEAT_COUNT]> {
    values.as_array().cloned()
}

fn plot_array<T>(values: &PerPlot<T>) -> Option<&[[T; COLUMN_COUNT]; ROW_COUNT]> {
    values.values().as_chunks().0.as_array().filter(|_| is_format_1_map(values.grid()))
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Players {
    pub settlers: [Settler; SEAT_COUNT],
    pub secret: Secret,
    pub seed: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Progress {
    pub tick: Ticks,
    pub taken: [u32; SEAT_COUNT],
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SaveInfo {
    pub tick: Ticks,
    pub round: i32,
    pub title: String,
    pub bots: [Option<String>; SEAT_COUNT],
}

/// A game's state as format 1 hashes it.
#[derive(Serialize)]
pub(crate) struct Snapshot<'a> {
    calendar: Calendar,
    history: ColonyHistory,
    store: Store,
    plots: &'a [[Plot; COLUMN_COUNT]; ROW_COUNT],
    features: &'a Features,
    mules: &'a [(MuleLocation, Mule)],
    players: [Player; SEAT_COUNT],
    claims: [Claim; SEAT_COUNT],
    turns: [Turn; SEAT_COUNT],
    lines: [Line; SEAT_COUNT],
    grant: Grant<'a>,
    land_sales: &'a LandSales,
    development: Development,
    market: Market,
    floor: Floor,
}

#[derive(Serialize)]
struct ColonyHistory {
    fortunes_told: u32,
    cards_left: [i32; 8],
    happening: Option<ColonyEventReport>,
    balances: PerGood<Balance>,
    old_prices: PerGood<Money>,
    shortages: Shortages,
    outcome: Option<Outcome>,
    verdict: Option<Verdict>,
}

#[derive(Serialize)]
struct Outcome {
    end: End,
    total: Money,
    rating: u8,
    places: [u8; SEAT_COUNT],
    has_founder: bool,
}

#[derive(Serialize)]
struct Grant<'a> {
    front: Option<PlotId>,
    paused_on: Option<PlotId>,
    timer: Ticks,
    left_at: &'a [[Option<Ticks>; COLUMN_COUNT]; ROW_COUNT],
}

#[derive(Serialize)]
struct Development {
    order: [Seat; SEAT_COUNT],
    is_simultaneous: bool,
}

#[derive(Serialize)]
struct Market {
    good: Good,
    is_open: bool,
    statuses: [Status; SEAT_COUNT],
    store_began_stocked: bool,
    run: Option<Run>,
    deals: [Deal; SEAT_COUNT],
    private: Option<[Seat; 2]>,
    suspended: Floor,
    units_traded: i32,
    turnover: Money,
}

impl<'a> Snapshot<'a> {
    /// Returns `None` for a game that format 1 can't hold.
    pub fn from_snapshot(snapshot: &'a faracre_rules::Snapshot) -> Option<Self> {
        let faracre_rules::Snapshot { history, grant, development, market, .. } = snapshot;
        if history.is_ship_called || history.private_assays.iter().any(|plots| !plots.is_empty()) {
            return None;
        }
        let outcome = match history.outcome {
            Some(faracre_rules::Outcome { end, total, rating, places, has_founder }) => {
                Some(Outcome { end, total, rating, places: seat_array(&places)?, has_founder })
            }
            None => None,
        };
        Some(Self {
            calendar: snapshot.calendar,
            history: ColonyHistory {
                fortunes_told: history.fortunes_told,
                cards_left: history.cards_left,
                happening: history.happening,
                balances: history.balances,
                old_prices: history.old_prices,
                shortages: history.shortages,
                outcome,
                verdict: history.verdict,
            },
            store: snapshot.store,
            plots: plot_array(&snapshot.plots)?,
            features: &snapshot.features,
            mules: &snapshot.mules,
            players: seat_array(&snapshot.players)?,
            claims: seat_array(&snapshot.claims)?,
            turns: seat_array(&snapshot.turns)?,
            lines: seat_array(&snapshot.lines)?,
            grant: Grant {
                front: grant.front,
                paused_on: grant.paused_on,
                timer: grant.timer,
                left_at: plot_array(&grant.left_at)?,
            },
            land_sales: &snapshot.land_sales,
            development: Development {
                order: seat_array(&development.order)?,
                is_simultaneous: development.is_simultaneous,
            },
            market: Market {
                good: market.good,
                is_open: market.is_open,
                statuses: seat_array(&market.statuses)?,
                store_began_stocked: market.store_began_stocked,
                run: market.run,
                deals: seat_array(&market.deals)?,
                private: market.private,
                suspended: market.suspended,
                units_traded: market.units_traded,
                turnover: market.turnover,
            },
            floor: snapshot.floor,
        })
    }
}
