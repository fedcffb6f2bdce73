//! Collects what has happened since a program was last asked. Programs rely on these names, so they never change.

use std::collections::VecDeque;

use faracre_rules::{Event, Run, Trader};
use serde::Serialize;
use serde_json::{Value, json};

use super::names::{phase_name, rig_name, role_name};

/// A round of eight players has a few hundred events.
const MAX_EVENTS_KEPT: usize = 4096;

#[derive(Default)]
pub struct EventLog(VecDeque<Value>);

impl EventLog {
    pub fn record(&mut self, event: Event) {
        event_json(event).into_iter().for_each(|event| self.push(event));
    }

    /// Records a refusal that comes from the lab, for a walk that never reached the rules.
    pub fn record_refusal(&mut self, why: impl Serialize) {
        self.push(refusal_json(why));
    }

    pub fn take(&mut self) -> Value {
        self.0.drain(..).collect()
    }

    fn push(&mut self, event: Value) {
        if self.0.len() == MAX_EVENTS_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(event);
    }
}

fn refusal_json(why: impl Serialize) -> Value {
    json!({ "type": "refused", "why": why })
}

/// The store has no seat, so it is null.
pub fn trade_json(run: Run) -> Value {
    let [seller, buyer] = [run.seller, run.buyer].map(|trader| match trader {
        Trader::Player(seat) => Some(seat),
        Trader::Store => None,
    });
    json!({ "seller": seller, "buyer": buyer, "price": run.price, "units": run.units })
}

/// Returns `None` for an event that serves only an animation.
fn event_json(event: Event) -> Option<Value> {
    let (kind, mut fields) = match event {
        Event::Refused { why, .. } => return Some(refusal_json(why)),
        Event::Began(phase) => ("phase", json!({ "phase": phase_name(phase), "good": phase.market() })),
        Event::Granted { seat, plot } => ("granted", json!({ "seat": seat, "plot": plot })),
        Event::ClaimLost { seat, plot, to } => {
            ("claim_lost", json!({ "seat": seat, "plot": plot, "to": to }))
        }
        Event::LandSold { lot, buyer, price } => {
            ("land_sold", json!({ "plot": lot.plot, "seller": lot.seller, "buyer": buyer, "price": price }))
        }
        Event::LandUnsold(lot) => ("land_unsold", json!({ "plot": lot.plot })),
        Event::Listed { seat, plot } => ("listed", json!({ "seat": seat, "plot": plot })),
        Event::TurnOpened { seat, fortune: Some(fortune) } => (
            "personal_event",
            json!({ "seat": seat, "number": fortune.number, "cash": fortune.cash, "goods": fortune.goods, "plot": fortune.plot }),
        ),
        Event::MuleBought { seat, price } => ("mule_bought", json!({ "seat": seat, "price": price })),
        Event::MuleReturned { seat, price } => ("mule_returned", json!({ "seat": seat, "price": price })),
        Event::MuleBolted { seat, .. } => ("mule_lost", json!({ "seat": seat })),
        Event::Outfitted { seat, good, price } => {
            ("outfitted", json!({ "seat": seat, "good": good, "price": price }))
        }
        Event::Rigged { seat, rig, price } => {
            ("rigged", json!({ "seat": seat, "rig": rig_name(rig), "price": price }))
        }
        Event::Installed { seat, plot, good } => {
            ("installed", json!({ "seat": seat, "plot": plot, "good": good }))
        }
        Event::PickedUp { seat, plot } => ("picked_up", json!({ "seat": seat, "plot": plot })),
        Event::Reseeded { seat, plot, price } => {
            ("reseeded", json!({ "seat": seat, "plot": plot, "price": price }))
        }
        Event::Assayed { seat, plot, .. } | Event::AssayedPrivately { seat, plot } => {
            ("assayed", json!({ "seat": seat, "plot": plot }))
        }
        Event::PubPaid { seat, pay } => ("pub", json!({ "seat": seat, "pay": pay })),
        Event::WampusCaught { seat, pay } => ("wampus", json!({ "seat": seat, "pay": pay })),
        Event::Declared { seat, role } => ("declared", json!({ "seat": seat, "role": role_name(role) })),
        Event::RunEnded(run) if run.units > 0 => ("traded", trade_json(run)),
        Event::DealBegan { from, to } => ("deal_began", json!({ "from": from, "to": to })),
        Event::DealDeclined { from, to } => ("deal_declined", json!({ "from": from, "to": to })),
        Event::Gave { from, to, good, units } => {
            ("gave", json!({ "from": from, "to": to, "good": good, "units": units }))
        }
        Event::ShipCalled => ("ship_called", json!({})),
        _ => return None,
    };
    fields["type"] = kind.into();
    Some(fields)
}
