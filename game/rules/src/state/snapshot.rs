//! A snapshot, which is the whole public state in one value, for hashing, rejoining, seeking and setting up tests.

use serde::{Deserialize, Serialize};

use super::calendar::Calendar;
use super::features::Features;
use super::floor::Floor;
use super::grant::{Claim, Grant};
use super::history::ColonyHistory;
use super::land_sales::LandSales;
use super::line::Line;
use super::market::Market;
use super::mule::{Mule, MuleLocation};
use super::player::Player;
use super::store::Store;
use super::turn::{Development, Turn};
use crate::good::Good;
use crate::grid::PerPlot;
use crate::per_seat::PerSeat;
use crate::ruleset::Rules;
use crate::setup::{Settler, Setup};
use crate::terrain::Plot;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub calendar: Calendar,
    #[serde(rename = "chronicle")]
    pub history: ColonyHistory,
    pub store: Store,
    pub plots: PerPlot<Plot>,
    pub features: Features,
    /// Working mules come first, by plot, and then led mules, by seat.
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
    pub fn opening(rules: &Rules, setup: &Setup) -> Self {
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
}
