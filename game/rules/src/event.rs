//! What happened in a step. Events drive animation, sound and reports, and wake the bots.

use bevy_ecs::prelude::*;

use crate::planet::Shop;
use crate::{Fortune, Good, Lot, MiningRig, Money, Phase, PlotId, Role, Run, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began(Phase),
    Refused {
        seat: Seat,
        why: Refusal,
    },

    Claimed {
        seat: Seat,
        plot: PlotId,
    },
    Granted {
        seat: Seat,
        plot: PlotId,
    },
    ClaimLost {
        seat: Seat,
        plot: PlotId,
        to: Seat,
    },

    /// The highest bidder on a plot changed.
    Leading(Option<Seat>),
    OpeningMoved(Money),
    LandSold {
        lot: Lot,
        buyer: Seat,
        price: Money,
    },
    LandUnsold(Lot),

    TurnOpened {
        seat: Seat,
        fortune: Option<Fortune>,
    },
    TurnStarted(Seat),
    TurnEnded(Seat),
    EnteredTown(Seat),
    LeftTown(Seat),
    MuleBought {
        seat: Seat,
        price: Money,
    },
    MuleReturned {
        seat: Seat,
        price: Money,
    },
    Outfitted {
        seat: Seat,
        good: Good,
        price: Money,
    },
    Rigged {
        seat: Seat,
        rig: MiningRig,
        price: Money,
    },
    HarvestSet {
        seat: Seat,
        plot: PlotId,
        is_light: bool,
    },
    Reseeded {
        seat: Seat,
        plot: PlotId,
        price: Money,
    },
    Tunnelled {
        seat: Seat,
        from: PlotId,
        to: PlotId,
    },
    Installed {
        seat: Seat,
        plot: PlotId,
        good: Good,
    },
    PickedUp {
        seat: Seat,
        plot: PlotId,
    },
    MuleBolted {
        seat: Seat,
        outfit: Option<Good>,
        why: BoltReason,
    },
    ErrandBegun {
        seat: Seat,
        office: Shop,
    },
    PlotMarked {
        seat: Seat,
        office: Shop,
        plot: PlotId,
    },
    SaleCancelled(Seat),
    Assayed {
        seat: Seat,
        plot: PlotId,
        grade: u8,
    },
    Listed {
        seat: Seat,
        plot: PlotId,
    },
    PubPaid {
        seat: Seat,
        pay: Money,
    },
    WampusShowed(Seat),
    WampusCaught {
        seat: Seat,
        pay: Money,
    },

    /// A seed that fails to take root makes no event.
    Migrated {
        who: Migrant,
        from: PlotId,
        to: PlotId,
        /// What it added where it stopped.
        food: i32,
    },

    Declared {
        seat: Seat,
        role: Role,
    },
    RunStarted(Run),
    /// One unit changed hands; the run's `units` counts it.
    Traded(Run),
    RunEnded(Run),
    SentBack {
        seat: Seat,
        why: SentBack,
    },
    DealProposed {
        from: Seat,
        to: Seat,
    },
    DealDeclined {
        from: Seat,
        to: Seat,
    },
    DealBegan {
        from: Seat,
        to: Seat,
    },
    DealEnded,
}

/// Why an input did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    PlotTaken,
    CursorPassed,
    HasPlot,
    ClaimHeld,
    NotAtDoor,
    Closed,
    CorralEmpty,
    TooDear,
    NoMule,
    SameOutfit,
    BareMule,
    MuleNotWelcome,
    ErrandUnfinished,
    NoNextRound,
    AlreadyListed,
    NotOwnPlot,
    OffCentre,
    MineOnRiver,
    AssayOnRiver,
    AssayOnLake,
    NoFarm,
    SoilFull,
    NotAtTunnel,
    NothingToSell,
    BelowNeed,
    NoDeal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Migrant {
    Seed,
    Fish,
    Herd,
    Flier,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoltReason {
    NotOwnPlot,
    OffCentre,
    OutOfTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SentBack {
    OutOfCash,
    Full,
    SoldOut,
    DownToNeed,
    Satisfied,
}

/// The current step's events.
#[derive(Resource, Default)]
pub(crate) struct News(pub Vec<Event>);

impl News {
    pub fn tell(&mut self, event: Event) {
        self.0.push(event);
    }

    pub fn answer(&mut self, seat: Seat, result: Result<(), Refusal>) {
        if let Err(why) = result {
            self.tell(Event::Refused { seat, why });
        }
    }
}

/// Refuses with `why` unless `holds`.
pub(crate) fn require(holds: bool, why: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(why) }
}
