//! Bids at an auction's deadline: it is the clock on the bidder's own screen that counts.

use faracre_lab::LinkConditions;
use faracre_rules::{AuctionClock, Event, Good, Input, Phase, Seat, Ticks, View};
use rayon::prelude::*;

use super::lag::table_at_food_market;
use super::test_guest::PassivePilot;
use super::test_table::{
    PERFECT_LINK, STANDARD_SEATS, TestTable, link_with_lag_and_loss, measured_links, required_percent, rules,
};

/// Returns true if the host accepts a bid that is made when the bidder's screen shows `units_left` on the clock.
fn host_accepts_late_bid(mut table: TestTable, units_left: i32) -> bool {
    let seat = Seat::FIRST;
    table.run_until(300, "the clock runs down", |table| {
        table.people[0].view().floor().clock.units_left == units_left
    });
    let price = table.people[0].view().line(seat).price;
    table.people[0].press(Input::Offer { price, units: 1 });
    let mut was_taken = false;
    table.run_until(60, "the market closes", |table| {
        was_taken |= table.view().line(seat).target.is_some();
        table.view().phase() != Phase::Trading(Good::Food)
    });
    was_taken
}

#[test]
fn a_lagging_bid_made_before_the_deadline_on_screen_counts() {
    assert!(host_accepts_late_bid(table_at_food_market(link_with_lag_and_loss(150, 0)), 1));
}

#[test]
fn a_bid_made_after_the_deadline_on_screen_is_void_even_with_no_lag() {
    assert!(!host_accepts_late_bid(table_at_food_market(PERFECT_LINK), 0));
}

/// Returns true if the auction's clock is within two frames of running out.
fn is_auction_clock_nearly_out(view: View) -> bool {
    let clock @ AuctionClock { unit, into_unit, units_left, .. } = view.floor().clock;
    let rules = view.rules();
    let unit = if clock.is_hurrying(rules) { unit / rules.time.still_divisor } else { unit };
    units_left == 1 && unit - into_unit <= Ticks(2)
}

fn has_auction_clock_run_out(view: View) -> bool {
    view.floor().clock.units_left == 0
}

struct LandSaleOutcome {
    buyer: Option<Seat>,
    /// A tie goes to this seat, the worst ranked of those that bid.
    worst_ranked: Option<Seat>,
}

/// Each bidder bids `steps` up the scale as soon as `is_moment` holds on their own screen. Nobody else bids.
fn play_land_sale(
    seed: u64,
    bidders: &[LinkConditions],
    steps: i32,
    is_moment: fn(View) -> bool,
) -> LandSaleOutcome {
    let networks: Vec<_> = bidders.iter().copied().chain([PERFECT_LINK; 4]).take(4).collect();
    let mut table = TestTable::game(seed, rules("standard", 12), 1.0, &networks);
    table.simulates_every_tick = false;
    table.people.iter_mut().for_each(|person| person.controls.pilot = Some(Box::new(PassivePilot)));
    table.run_until(3600, "a plot is up for bids", |table| table.view().phase() == Phase::Bidding);
    let mut waiting: Vec<_> = (0..bidders.len()).collect();
    let ranks = STANDARD_SEATS.map(|seat| table.view().player(seat).rank);
    let mut bid = Vec::new();
    while table.view().phase() == Phase::Bidding {
        waiting.retain(|&index| {
            let (person, view) = (&table.people[index], table.people[index].view());
            let (scale, is_due) = (view.floor().scale, view.phase() == Phase::Bidding && is_moment(view));
            if is_due {
                bid.push(person.seat());
                table.people[index]
                    .press(Input::Offer { price: scale.low + scale.step * (steps - 1), units: 1 });
            }
            !is_due
        });
        table.run_one_frame();
    }
    table.run_for_seconds(1.0);
    let buyer = table.people[3].controls.events.iter().find_map(|&(_, event)| match event {
        Event::LandSold { buyer, .. } => Some(Some(buyer)),
        Event::LandUnsold(_) => Some(None),
        _ => None,
    });
    // After a lost heartbeat a screen can skip the moment, and then that player makes no bid.
    let worst_ranked = bid.into_iter().max_by_key(|seat| ranks[seat.index()]).filter(|_| waiting.is_empty());
    LandSaleOutcome { buyer: buyer.unwrap(), worst_ranked }
}

/// Counts the sales that ended as they would have with no lag, and the sales in which every bidder got to bid.
fn count_fair_sales(bidders: &[LinkConditions], steps: i32) -> (usize, usize) {
    let sales =
        (0..40).into_par_iter().map(|seed| play_land_sale(seed, bidders, steps, is_auction_clock_nearly_out));
    let sales: Vec<_> = sales.filter(|sale| sale.worst_ranked.is_some()).collect();
    (sales.iter().filter(|sale| sale.buyer == sale.worst_ranked).count(), sales.len())
}

#[test]
fn a_lagging_bid_for_land_in_the_last_moment_on_screen_buys_it() {
    for (name, conditions) in measured_links() {
        let (fair, all) = count_fair_sales(&[conditions], 1);
        println!("{name}: {fair} of {all} last-moment bids for land counted");
        assert!(fair * 100 >= all * required_percent(100) && all >= 20);
    }
}

#[test]
fn a_bid_for_land_after_the_deadline_on_screen_is_void_even_with_no_lag() {
    let sale = play_land_sale(1, &[PERFECT_LINK], 1, has_auction_clock_run_out);
    assert_eq!((sale.worst_ranked.is_some(), sale.buyer), (true, None));
}

#[test]
fn rivals_who_race_for_land_from_the_same_moment_tie_whatever_their_lag() {
    for (name, conditions) in measured_links() {
        let (fair, all) = count_fair_sales(&[PERFECT_LINK, conditions], 10);
        println!("{name}: {fair} of {all} races against a rival with no lag were settled by rank");
        assert!(fair * 100 >= all * required_percent(90) && all >= 20);
    }
}
