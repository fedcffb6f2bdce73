//! Holds the moves and checks that the classic bot and the expert share.

use faracre_rules::economy::next_round_need;
use faracre_rules::planet::Shop;
use faracre_rules::{Decision, Errand, Good, Input, Phase, PlotId, Seat, View};

use crate::autopilot::{Goal, Goals};

/// Checks for an offer left by the person whose seat the bot took over. It stands until withdrawn, however bad it is.
pub fn has_inherited_offer(view: View, seat: Seat) -> bool {
    view.has_offer_out(seat) && !view.player(seat).is_bot
}

/// Sends `Ready` unless the seat is ready already, and then waits for the next event.
pub fn confirm_ready(view: View, seat: Seat) -> Decision {
    Decision {
        input: (!view.player(seat).is_ready).then_some(Input::Ready(view.phase())),
        ..Decision::WAIT_FOR_EVENT
    }
}

/// Claims a plot, or waits for the cursor if the rules take no claims ahead of it.
pub fn claim_or_wait(view: View, seat: Seat, plot: Option<PlotId>) -> Decision {
    match plot {
        Some(plot) if view.grant().takes_claim_on(view.rules(), view.phase(), plot) => {
            Decision::send(Input::Claim(plot))
        }
        _ if view.phase() == Phase::RoundStart => confirm_ready(view, seat),
        Some(_) => Decision::wait(view.grant().timer),
        None => Decision::WAIT_FOR_EVENT,
    }
}

/// Hands a teammate the Food or Energy that they lack for the next round, if the bot has it to spare.
pub fn gift_for_teammate(view: View, seat: Seat) -> Option<Input> {
    let rules = view.rules();
    if !rules.has_teams() || view.history().outcome.is_some() {
        return None;
    }
    let estates = view.land().estates(rules.seats);
    [Good::Food, Good::Energy].into_iter().find_map(|good| {
        let spare = |seat: Seat| {
            view.player(seat).stock[good] - next_round_need(rules, view.round(), good, &estates[seat])
        };
        let to = rules.seats_on_side_of(seat).min_by_key(|&mate| spare(mate))?;
        let units = spare(seat).min(-spare(to)).min(rules.goods.most - view.player(to).stock[good]);
        // Bots decide on the same tick, so only the one with the most to spare gives, or each would fill the same gap.
        let bots = rules.seats_on_side_of(seat).filter(|&mate| mate == seat || view.player(mate).is_bot);
        let is_giver = bots.max_by_key(|&mate| spare(mate)) == Some(seat);
        (is_giver && units > 0).then_some(Input::Give { to, good, units: units as u8 })
    })
}

/// Returns whether a press on this plot would only mark it, for an assay or sale that a person left unfinished.
pub fn would_press_only_mark_plot(view: View, seat: Seat, plot: PlotId) -> bool {
    let turn = view.turn(seat);
    (turn.sale != Errand::None && view.plot(plot).owner == Some(seat))
        || (turn.assay == Errand::Sent && plot.is_river())
}

/// Returns the goals that remain in assaying a plot. The list is empty if the assay is done or impossible.
pub fn remaining_assay_goals(view: View, seat: Seat, plot: PlotId) -> Goals {
    let office = Goal::Visit(Shop::Assay);
    match view.turn(seat).assay {
        Errand::None if view.known_grade(plot).is_some() => Goals::new(),
        Errand::None => Goals::from_iter([office, Goal::Use(plot), office]),
        Errand::Sent if would_press_only_mark_plot(view, seat, plot) => Goals::new(),
        Errand::Sent => Goals::from_iter([Goal::Use(plot), office]),
        Errand::Marked(_) => Goals::from_iter([office]),
    }
}
