//! Tests the classic bot in the land grant and in land auctions.

use faracre_rules::{Input, Line, Lot, Money, Phase, Role, Scale, Ticks};

use super::{BOT_SEAT, RIVAL_SEAT, SEATS, Scenario, assert_percent_matching, plot};

fn claim_input(number: u8) -> Option<Input> {
    Some(Input::Claim(plot(number)))
}

fn grant_scenario(round: i32, phase: Phase, free: &[u8]) -> Scenario {
    let mut scenario = Scenario::new("standard", round, phase);
    scenario.give_rival_all_plots_except(free);
    scenario
}

#[test]
fn in_round_one_it_goes_for_food_half_the_time_and_energy_or_smithore_a_quarter_each() {
    let mut scenario = grant_scenario(1, Phase::LandGrant, &[13, 20, 21]);
    scenario.state.plots[plot(20)].peaks = 3;
    let claims = scenario.inputs_over_seeds(BOT_SEAT);
    for (number, percent) in [(13, 50), (21, 25), (20, 25)] {
        assert_percent_matching(&claims, percent, |&input| input == claim_input(number));
    }
}

#[test]
fn distance_and_the_bottom_rows_count_against_a_plot() {
    for (free, later) in [
        ([18, 19], 100), // The penalties are 4 and 3.
        ([19, 30], 25),  // The penalties are 3 and 2 + 1, a tie.
        ([3, 39], 0),    // The penalties are 4 and 4 + 2.
        ([27, 39], 0),   // The penalties are 4 + 1 and 4 + 2.
    ] {
        let claims = grant_scenario(2, Phase::LandGrant, &free).inputs_over_seeds(BOT_SEAT);
        assert_percent_matching(&claims, later, |&input| input == claim_input(free[1]));
    }
}

#[test]
fn better_ranked_bots_give_way_while_more_than_four_plots_are_free() {
    let claims = |free: &[u8]| {
        let mut scenario = grant_scenario(2, Phase::RoundStart, free);
        scenario.state.players[RIVAL_SEAT].is_bot = false;
        [0, 2, 3].map(|seat| scenario.bot_input(SEATS[seat]))
    };
    assert_eq!(claims(&[19, 20, 21, 36, 44]), [19, 20, 21].map(claim_input));
    assert_eq!(claims(&[19, 20, 21, 36]), [21, 21, 21].map(claim_input));
}

#[test]
fn having_lost_its_plot_it_picks_among_those_ahead_of_the_cursor() {
    let mut scenario = grant_scenario(2, Phase::LandGrant, &[21, 44]);
    scenario.state.grant.left_at[plot(21)] = Some(Ticks(1));
    assert_eq!(scenario.bot_input(BOT_SEAT), claim_input(44));
}

/// Sets up the auction of a plain with no neighbours, which the bot rates 6.
fn auction_scenario(round: i32, cash: i64, opening: i64) -> Scenario {
    let mut scenario = Scenario::new("standard", round, Phase::Bidding);
    let scale = Scale { low: Money(opening), step: Money(4), steps: 35, buyers_below: 1 };
    scenario.state.land_sales.lot = Some(Lot { plot: plot(0), seller: None, opening: scale.low });
    scenario.state.lines.fill(Line {
        role: Role::Buyer,
        price: scale.resting_price(Role::Buyer),
        ..Line::default()
    });
    (scenario.state.floor.scale, scenario.state.players[BOT_SEAT].cash) = (scale, Money(cash));
    scenario
}

fn assert_percent_bidding(round: i32, cash: i64, opening: i64, percent: usize) {
    let bid = Some(Input::Offer { price: Money(opening), units: 1 });
    assert_percent_matching(
        &auction_scenario(round, cash, opening).inputs_over_seeds(BOT_SEAT),
        percent,
        |&input| input == bid,
    );
}

#[test]
fn a_plot_is_worth_eight_times_its_rating_and_a_roll_for_each_round_to_come() {
    // The plot is worth (6 + a roll of 0 to 7) x 10 rounds x $8.
    for (opening, percent) in [(480, 100), (481, 87), (800, 50), (1_040, 12), (1_041, 0)] {
        assert_percent_bidding(2, 9_000, opening, percent);
    }
    assert_percent_bidding(12, 9_000, 52, 0);
}

#[test]
fn it_keeps_back_400_to_655() {
    for (cash, percent) in [(955, 100), (827, 50), (699, 0)] {
        assert_percent_bidding(2, cash, 300, percent);
    }
}

#[test]
fn with_less_than_that_it_bids_only_an_opening_within_a_quarter_of_its_cash() {
    assert_percent_bidding(2, 396, 99, 100);
    assert_percent_bidding(2, 396, 100, 0);
}

#[test]
fn it_climbs_only_as_far_as_leading_takes() {
    let mut scenario = auction_scenario(2, 1_000, 160);
    for (leader, other, price) in [(RIVAL_SEAT, BOT_SEAT, 204), (BOT_SEAT, RIVAL_SEAT, 200)] {
        (scenario.state.land_sales.leader, scenario.state.lines[leader].price) = (Some(leader), Money(200));
        assert_eq!(scenario.bot_input(other), Some(Input::Offer { price: Money(price), units: 1 }));
    }
}
