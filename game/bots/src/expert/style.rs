//! Holds the settings that tell apart the bots that are built on the expert.

use faracre_rules::PerGood;

#[derive(Clone, Copy)]
pub struct PlayStyle {
    /// The bot values the income from making each good at this percentage of its forecast.
    pub(super) income_bias: PerGood<i64>,
    /// The bot bids up to this percentage of a plot's expected earnings.
    pub(super) land_bid_percent: i64,
    /// The bot values an assay at this percentage of its estimated worth.
    pub(super) assay_bias: i64,
    /// The bot corners the Smithore if it expects this percentage of the cost back. With `None` it never corners any
    /// good.
    pub(super) min_corner_return: Option<i64>,
    /// The bot holds ore for a better price, and buys ore when it is cheap.
    pub(super) speculates: bool,
    /// The bot leaves the best plot to others, and sells at the store's price to whoever is short.
    pub(super) is_kind: bool,
    pub(super) hunts_wampus: bool,
    pub(super) hides_stock: bool,
    pub(super) tactic: Option<ScriptedTactic>,
}

/// A test opponent follows its tactic whether or not it pays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ScriptedTactic {
    CornerSmithore,
    CornerFood,
    RunUpLand,
    IgnoreDepletion,
}

const fn income_bias(food: i64, energy: i64, ore: i64) -> PerGood<i64> {
    PerGood { food, energy, smithore: ore, crystite: ore }
}

impl PlayStyle {
    pub const PLAIN: Self = Self {
        income_bias: income_bias(100, 100, 100),
        land_bid_percent: 54,
        assay_bias: 100,
        min_corner_return: Some(150),
        speculates: true,
        is_kind: false,
        hunts_wampus: true,
        hides_stock: false,
        tactic: None,
    };
    pub const MINER: Self = Self {
        income_bias: income_bias(30, 30, 130),
        land_bid_percent: 68,
        assay_bias: 300,
        min_corner_return: None,
        ..Self::PLAIN
    };
    pub const TRADER: Self = Self {
        income_bias: income_bias(170, 170, 90),
        assay_bias: 0,
        min_corner_return: Some(100),
        hides_stock: true,
        ..Self::PLAIN
    };
    pub const NEIGHBOUR: Self = Self {
        income_bias: income_bias(170, 170, 90),
        land_bid_percent: 32,
        min_corner_return: None,
        is_kind: true,
        ..Self::PLAIN
    };
    pub const GENTLE: Self = Self {
        income_bias: income_bias(150, 150, 40),
        land_bid_percent: 0,
        assay_bias: 0,
        speculates: false,
        hunts_wampus: false,
        ..Self::NEIGHBOUR
    };
    pub const CORNERER: Self = Self {
        income_bias: PerGood { smithore: 160, ..Self::PLAIN.income_bias },
        tactic: Some(ScriptedTactic::CornerSmithore),
        ..Self::PLAIN
    };
    pub const MONOPOLIST: Self = Self {
        income_bias: PerGood { food: 300, ..Self::PLAIN.income_bias },
        tactic: Some(ScriptedTactic::CornerFood),
        ..Self::PLAIN
    };
    pub const BLUFFER: Self = Self { tactic: Some(ScriptedTactic::RunUpLand), ..Self::PLAIN };
    pub const OPTIMIST: Self = Self { tactic: Some(ScriptedTactic::IgnoreDepletion), ..Self::PLAIN };
}
