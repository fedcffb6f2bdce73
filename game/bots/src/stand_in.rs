//! Plays for an absent person, as a classic bot that takes no risks with their money.

use faracre_rules::{Decision, Good, Input, Money, Phase, Pilot, Role, Seat, View};

use crate::classic::Classic;

const MAX_LAND_BID: Money = Money(500);

struct StandIn(Classic);

/// Creates a stand-in. It buys the Food and Energy that the seat needs and installs mules, but never speculates.
pub fn stand_in(seed: u64) -> Box<dyn Pilot> {
    Box::new(StandIn(Classic::new(seed)))
}

impl Pilot for StandIn {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let decision = self.0.decide(view, seat);
        let (Some(Input::Offer { price, units }), line) = (decision.input, view.line(seat)) else {
            return decision;
        };
        let most = match view.phase() {
            _ if line.role != Role::Buyer => return decision,
            Phase::Trading(Good::Food | Good::Energy) => {
                // The stand-in keeps one more Energy than it needs, as the classic bot does.
                let status = view.market().statuses[seat];
                status.need + i32::from(view.market().good == Good::Energy) - status.after
            }
            Phase::Bidding => i32::from(price <= MAX_LAND_BID),
            _ => 0,
        };
        let units = units.min(most.clamp(0, u8::MAX.into()) as u8);
        let input = if i32::from(units) > line.traded {
            Some(Input::Offer { price, units })
        } else {
            (!view.player(seat).is_ready).then_some(Input::Ready(view.phase()))
        };
        Decision { input, ..decision }
    }
}
