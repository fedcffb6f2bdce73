//! What sets the expert's personalities, the gentle bot and the sparring partners apart.

use faracre_rules::PerGood;

#[derive(Clone, Copy)]
pub struct Temper {
    /// The percentage of each good's true income that it sees in making it.
    pub(super) taste: PerGood<i64>,
    /// The percentage of a plot's earnings that it will bid.
    pub(super) land: i64,
    /// The percentage of an assay's worth that it sees.
    pub(super) curiosity: i64,
    /// It buys up the Smithore if that should return this percentage of the cost; never, if none.
    pub(super) corners_at: Option<i64>,
    /// It holds ore for a better price, and buys it when it is cheap.
    pub(super) speculates: bool,
    /// It leaves the best plot to others, and sells to whoever is short at the fair price.
    pub(super) is_kind: bool,
    pub(super) hunts: bool,
    pub(super) hides_stock: bool,
    pub(super) trick: Option<Trick>,
}

/// A sparring partner's script, which it follows whether or not it pays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trick {
    CornerSmithore,
    CornerFood,
    RunUpLand,
    IgnoreDepletion,
}

const fn taste(food: i64, energy: i64, ore: i64) -> PerGood<i64> {
    PerGood { food, energy, smithore: ore, crystite: ore }
}

impl Temper {
    pub const PLAIN: Self = Self {
        taste: taste(100, 100, 100),
        land: 54,
        curiosity: 100,
        corners_at: Some(150),
        speculates: true,
        is_kind: false,
        hunts: true,
        hides_stock: false,
        trick: None,
    };
    pub const MINER: Self =
        Self { taste: taste(30, 30, 130), land: 68, curiosity: 300, corners_at: None, ..Self::PLAIN };
    pub const TRADER: Self = Self {
        taste: taste(170, 170, 90),
        curiosity: 0,
        corners_at: Some(100),
        hides_stock: true,
        ..Self::PLAIN
    };
    pub const NEIGHBOUR: Self =
        Self { taste: taste(170, 170, 90), land: 32, corners_at: None, is_kind: true, ..Self::PLAIN };
    pub const GENTLE: Self = Self {
        taste: taste(150, 150, 40),
        land: 0,
        curiosity: 0,
        speculates: false,
        hunts: false,
        ..Self::NEIGHBOUR
    };
    pub const CORNERER: Self = Self {
        taste: PerGood { smithore: 160, ..Self::PLAIN.taste },
        trick: Some(Trick::CornerSmithore),
        ..Self::PLAIN
    };
    pub const MONOPOLIST: Self = Self {
        taste: PerGood { food: 300, ..Self::PLAIN.taste },
        trick: Some(Trick::CornerFood),
        ..Self::PLAIN
    };
    pub const BLUFFER: Self = Self { trick: Some(Trick::RunUpLand), ..Self::PLAIN };
    pub const OPTIMIST: Self = Self { trick: Some(Trick::IgnoreDepletion), ..Self::PLAIN };
}
