//! Cuts a recorded game into the decisions that one seat made.

use faracre_record::Frame;
use faracre_rules::{Event, Good, Input, Phase, PlotId, Seat, Snapshot, Ticks, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Claim,
    Auction(PlotId),
    Turn,
    Market(Good),
}

impl Topic {
    /// Returns the name that texts and JSON use.
    pub fn key(self) -> &'static str {
        match self {
            Self::Claim => "claim",
            Self::Auction(_) => "auction",
            Self::Turn => "turn",
            Self::Market(_) => "market",
        }
    }

    fn begun_by(event: Event, view: View, seat: Seat) -> Option<Self> {
        match event {
            Event::Began(Phase::RoundStart) => Some(Self::Claim),
            Event::Began(Phase::LandOffer) => view
                .land_sales()
                .lot
                .filter(|lot| lot.seller != Some(seat))
                .map(|lot| Self::Auction(lot.plot)),
            Event::TurnOpened { seat: own, .. } if own == seat => Some(Self::Turn),
            Event::Began(Phase::Status(good)) if view.market().is_open => Some(Self::Market(good)),
            _ => None,
        }
    }

    pub(crate) fn is_ended_by(self, event: Event, seat: Seat) -> bool {
        match (self, event) {
            (Self::Claim, Event::Granted { seat: own, .. }) | (Self::Turn, Event::TurnEnded(own)) => {
                own == seat
            }
            (Self::Claim, Event::Began(phase)) => phase != Phase::LandGrant,
            (Self::Auction(_), Event::Began(phase)) => phase != Phase::Bidding,
            (Self::Market(good), Event::Began(phase)) => phase.market() != Some(good),
            (Self::Turn, Event::Began(_)) => true,
            _ => false,
        }
    }
}

/// An input is timed from the start of its phase, since a phase may start sooner or later when it is played again.
pub struct RecordedInput {
    pub phase: Phase,
    pub after: Ticks,
    pub seat: Seat,
    pub input: Input,
}

pub struct Decision {
    pub topic: Topic,
    /// This is the game as it stood when the decision began.
    pub position: Snapshot,
    /// This is the game when the player last installed a mule in this turn, since by then an assay may have told them
    /// more.
    pub last_commitment: Option<Snapshot>,
    /// These are every seat's inputs, until the decision ended.
    pub inputs: Vec<RecordedInput>,
}

impl Decision {
    pub fn has_offer_by(&self, seat: Seat) -> bool {
        self.inputs.iter().any(|sent| sent.seat == seat && matches!(sent.input, Input::Offer { .. }))
    }
}

/// Collects a seat's decisions while a game is replayed. A decision that the file cuts short is left out.
pub struct DecisionFinder<'a> {
    seat: Seat,
    /// These frames have yet to be replayed.
    frames: &'a [Frame],
    phase: (Phase, Ticks),
    open: Option<Decision>,
    pub found: Vec<Decision>,
}

impl<'a> DecisionFinder<'a> {
    pub fn new(frames: &'a [Frame], seat: Seat) -> Self {
        Self { seat, frames, phase: (Phase::Orbit, Ticks::ZERO), open: None, found: Vec::new() }
    }

    pub fn record_step(&mut self, view: View, events: &[Event]) {
        let (played, (phase, began)) =
            (self.frames.partition_point(|frame| frame.tick < view.tick()), self.phase);
        let frames = self.frames.split_off(..played).unwrap_or_default();
        self.phase = (view.phase(), view.calendar().phase_began);
        if let Some(decision) = &mut self.open {
            for frame in frames {
                let inputs = frame.inputs.iter().filter(|(_, input)| !input.is_the_hosts());
                let after = frame.tick - began;
                decision.inputs.extend(inputs.map(|&(seat, input)| RecordedInput {
                    phase,
                    after,
                    seat,
                    input,
                }));
            }
            if events.iter().any(|&event| decision.topic.is_ended_by(event, self.seat)) {
                self.found.extend(self.open.take());
            } else if events
                .iter()
                .any(|event| matches!(*event, Event::Installed { seat, .. } if seat == self.seat))
            {
                decision.last_commitment = Some(view.snapshot());
            }
        }
        if let Some(topic) = events.iter().find_map(|&event| Topic::begun_by(event, view, self.seat)) {
            self.open = Some(Decision {
                topic,
                position: view.snapshot(),
                last_commitment: None,
                inputs: Vec::new(),
            });
        }
    }
}
