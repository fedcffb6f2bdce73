//! The events that a step reports. They drive animation, sound and reports, and they wake the bots.

use crate::good::Good;
use crate::grid::PlotId;
use crate::seat::Seat;
use crate::state::{Fortune, Lot, MiningRig, Phase, Role, Run};
use crate::talent::TalentGain;
use crate::terrain::Shop;
use crate::units::Money;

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

    /// A seed, fish, herd or flier moved. A seed that fails to take root causes no event.
    Migrated {
        who: Migrant,
        from: PlotId,
        to: PlotId,
        /// The units of Food that the migrant added where it stopped.
        food: i32,
    },

    Declared {
        seat: Seat,
        role: Role,
    },
    RunStarted(Run),
    /// One unit changed hands. The run's `units` already includes it.
    Traded(Run),
    RunEnded(Run),
    SentBack {
        seat: Seat,
        why: SendBackReason,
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

    Gave {
        from: Seat,
        to: Seat,
        good: Good,
        units: i32,
    },
    TalentActed {
        seat: Seat,
        gain: TalentGain,
    },
    /// Only the assayer's side can read the grade, from [`View::known_grade`](crate::View::known_grade).
    AssayedPrivately {
        seat: Seat,
        plot: PlotId,
    },
    WildlifeChanged {
        who: Migrant,
        plot: PlotId,
        change: WildlifeChange,
    },
    /// The table has agreed that the ship returns at the next report.
    ShipCalled,
}

/// A step's events, as far as one seat may know of them.
#[derive(Clone, Copy)]
pub struct VisibleEvents<'a> {
    events: &'a [Event],
    viewer: Seat,
}

impl<'a> VisibleEvents<'a> {
    #[inline]
    pub fn new(events: &'a [Event], viewer: Seat) -> Self {
        Self { events, viewer }
    }

    /// Leaves out the rivals' unsettled claims, and the refusals that would give those away.
    pub fn iter(self) -> impl Iterator<Item = Event> {
        self.events.iter().copied().filter(move |&event| match event {
            Event::Claimed { seat, .. } | Event::Refused { seat, .. } => seat == self.viewer,
            _ => true,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WildlifeChange {
    Born,
    Died,
    Returned,
}

/// The reason that an input had no effect. The bot protocol shows these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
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
    NoGift,
    CursorNotThere,
    MulesReserved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Migrant {
    Seed,
    Fish,
    Herd,
    Flier,
}

/// The reason that a led mule ran away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoltReason {
    NotOwnPlot,
    OffCentre,
    OutOfTime,
}

/// The reason that a trader's line was sent back off the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendBackReason {
    OutOfCash,
    Full,
    SoldOut,
    DownToNeed,
    Satisfied,
}

/// Collects the events of the current step.
#[derive(Default)]
pub(crate) struct EventQueue(pub Vec<Event>);

impl EventQueue {
    pub fn emit(&mut self, event: Event) {
        self.0.push(event);
    }

    pub fn emit_if_refused(&mut self, seat: Seat, result: Result<(), Refusal>) {
        if let Err(why) = result {
            self.emit(Event::Refused { seat, why });
        }
    }
}

/// Returns `Err(why)` unless the condition holds.
pub(crate) fn require_or_refuse(holds: bool, why: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(why) }
}
