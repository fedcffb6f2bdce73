//! Tests the auctions of the colony's plots and of those that players sell.

use super::scenario::*;

/// Sets a scene in which the colony offers this many plots, starting with the lowest number.
fn scene_with_colony_plots(plots: i32) -> Scenario {
    let mut t = scene_from_preset("tournament");
    t.rig_draw(Purpose::PlotsOffered, plots - 1).rig_draw(Purpose::PlotOffered, 0);
    t
}

fn scene_in_bidding() -> Scenario {
    let mut t = scene_with_colony_plots(1);
    t.enter_phase(Phase::Bidding);
    t
}

fn scene_with_listed_plots(plots: i32, listed: &[(Seat, u8)]) -> Scenario {
    let mut t = scene_with_colony_plots(plots);
    for &(seat, number) in listed {
        t.with_mules(seat, Energy, [number])
            .edit_state(|scene| scene.land_sales.listed.push((seat, plot(number))));
    }
    t
}

/// Plays a round's auctions with one bid from Di in each, and returns each plot with its opening price.
fn play_auctions(t: &mut Scenario, bids: &[Option<i64>]) -> Vec<(u8, i64)> {
    t.with_cash(DI, 10_000).enter_phase(Phase::LandOffer);
    let sell = |bid: &Option<i64>| {
        let lot = t.view().land_sales().lot.unwrap();
        t.all_press_ready().offer(DI, bid.unwrap_or(0)).run_out_auction();
        (lot.plot.into(), lot.opening.0)
    };
    let lots = bids.iter().map(sell).collect();
    assert_eq!(t.phase(), Phase::Development, "there are more auctions");
    lots
}

#[test]
fn beginner_has_no_land_auctions() {
    let mut t = scene_from_preset("beginner");
    assert_eq!(
        t.rig_draw(Purpose::PlotsOffered, 1).enter_phase(Phase::LandOffer).phase(),
        Phase::Development
    );
}

#[test]
fn the_colony_offers_nothing_on_a_spread_below_zero() {
    for plots in [0, -1, -3] {
        assert_eq!(scene_with_colony_plots(plots).enter_phase(Phase::LandOffer).phase(), Phase::Development);
    }
}

#[test]
fn the_colony_offers_no_more_plots_than_are_free() {
    let mut t = scene_with_colony_plots(3);
    assert_eq!(play_auctions(t.with_plots(ANN, ownable_plot_numbers().take(43)), &[Some(160)]), [(44, 160)]);
}

#[test]
fn the_first_auction_opens_at_160_and_the_next_at_the_last_bid_less_60() {
    assert_eq!(
        play_auctions(&mut scene_with_colony_plots(3), &[Some(280), Some(224), Some(164)]),
        [(0, 160), (1, 220), (2, 164)]
    );
}

#[test]
fn the_colonys_series_stops_at_the_first_unsold_plot() {
    let mut t = scene_with_colony_plots(4);
    assert_eq!(play_auctions(&mut t, &[Some(200), None]), [(0, 160), (1, 140)]);
    assert_eq!([t.owner(0), t.owner(1)], [Some(DI), None]);
}

#[test]
fn a_series_opens_at_the_mean_result_of_the_last_one_held_less_60() {
    let mut t = scene_with_colony_plots(3);
    play_auctions(&mut t, &[Some(204), Some(248), None]);
    play_auctions(t.in_round(2).rig_draw(Purpose::PlotsOffered, -1), &[]);
    // The unsold plot opened at 188, so its result is 146, and (204 + 248 + 146) div 3 is 199.
    assert_eq!(play_auctions(t.in_round(3).rig_draw(Purpose::PlotsOffered, 0), &[None]), [(2, 139)]);
}

#[test]
fn no_auction_opens_under_52() {
    let mut t = scene_with_colony_plots(1);
    let openings = [1, 2, 3, 4].map(|round| play_auctions(t.in_round(round), &[None])[0].1);
    assert_eq!(openings, [160, 72, 52, 52]);
}

#[test]
fn bidders_start_a_step_below_the_scale_and_walk_four_dollars_every_eight_ticks() {
    let mut t = scene_in_bidding();
    assert_eq!((t.scale(), t.line(ANN)), ((160, 300), 156));
    assert_eq!([t.offer(ANN, 300).line(ANN), t.wait(7).line(ANN), t.wait(1).line(ANN)], [160, 160, 164]);
    assert_eq!(t.wait(80).line(ANN), 204);
}

#[test]
fn the_highest_bidder_at_the_end_pays_their_bid() {
    let mut t = scene_in_bidding();
    t.offer(ANN, 240).offer(DI, 200).run_out_auction();
    assert_eq!((t.owner(0), t.cash(ANN), t.cash(DI)), (Some(ANN), 760, 1000));
}

#[test]
fn the_worse_rank_wins_a_tied_bid() {
    let mut t = scene_in_bidding();
    t.with_ranks([1, 3, 2, 4]).offer(ANN, 200).offer(BO, 200).offer(CY, 200).run_out_auction();
    assert_eq!(t.owner(0), Some(BO));
}

#[test]
fn pushing_at_the_top_lifts_the_scale() {
    let mut t = scene_in_bidding();
    assert_eq!(t.offer(ANN, 340).wait(400).scale(), (200, 340));
    assert_eq!(t.run_out_auction().cash(ANN), 660);
}

#[test]
fn nobody_bids_above_their_cash() {
    for (cash, left, owner) in [(203, 3, Some(ANN)), (160, 0, Some(ANN)), (159, 159, None)] {
        let mut t = scene_in_bidding();
        t.with_cash(ANN, cash).offer(ANN, 300).run_out_auction();
        assert_eq!((t.cash(ANN), t.owner(0)), (left, owner));
    }
}

#[test]
fn a_bid_can_be_walked_back_or_off_the_scale() {
    assert_eq!(scene_in_bidding().offer(ANN, 240).wait(200).offer(ANN, 172).run_out_auction().cash(ANN), 828);
    assert_eq!(
        scene_in_bidding().offer(ANN, 240).wait(200).send(ANN, Input::StepOff).run_out_auction().owner(0),
        None
    );
}

#[test]
fn listed_plots_go_first_in_the_order_listed_as_a_series_of_their_own() {
    let mut t = scene_with_listed_plots(1, &[(BO, 30), (ANN, 10)]);
    // The first plot goes unsold and counts as 132, so the colony opens at (132 + 200) div 2 - 60.
    assert_eq!(play_auctions(&mut t, &[None, Some(200), None]), [(30, 160), (10, 72), (0, 106)]);
}

#[test]
fn a_sold_plot_goes_with_its_mule_and_the_seller_gets_the_bid() {
    let mut t = scene_with_listed_plots(0, &[(ANN, 10)]);
    t.enter_phase(Phase::Bidding).offer(BO, 220).run_out_auction();
    assert_eq!((t.owner(10), t.mule(10), t.cash(ANN), t.cash(BO)), (Some(BO), Some(Energy), 1220, 780));
}

#[test]
fn a_seller_cannot_bid_and_keeps_an_unsold_plot() {
    let mut t = scene_with_listed_plots(0, &[(ANN, 10)]);
    t.enter_phase(Phase::Bidding).offer(ANN, 170).run_out_auction();
    assert!(t.events.iter().any(|event| matches!(event, Event::LandUnsold(_))));
    assert_eq!((t.owner(10), t.mule(10), t.cash(ANN)), (Some(ANN), Some(Energy), 1000));
}

#[test]
fn a_seller_moves_the_opening_by_16_and_sends_the_bidders_back() {
    let mut t = scene_with_listed_plots(0, &[(ANN, 10)]);
    t.enter_phase(Phase::Bidding).offer(BO, 240).wait(200).offer(ANN, 192);
    assert_eq!((t.scale(), t.line(BO)), ((176, 316), 172));
    assert_eq!((t.wait(50).scale(), t.line(BO)), ((192, 332), 188));
    assert_eq!(t.offer(ANN, 0).wait(150).scale().0, 64, "one more step would be under 52");
}

#[test]
fn a_late_bidder_starts_level_with_the_leader_only_where_the_rules_allow_it() {
    // Ann has walked to $240. Di can pay that, and Bo's offer is below it.
    for (jumps, expected) in [(false, 160), (true, 244)] {
        let mut t = scene_from_rule_file(&format!("extends = \"tournament\"\nland.jump_to_lead = {jumps}"));
        t.rig_draw(Purpose::PlotsOffered, 0).rig_draw(Purpose::PlotOffered, 0).enter_phase(Phase::Bidding);
        t.offer(ANN, 240).wait(200);
        t.send_all(&[
            (DI, Input::Offer { price: Money(300), units: 1 }),
            (BO, Input::Offer { price: Money(236), units: 1 }),
        ]);
        assert_eq!([ANN, BO, DI].map(|seat| t.line(seat)), [240, 160, expected]);
    }
    assert!(Rules::ALL_PRESETS.iter().all(|name| !preset(name).land.jump_to_lead));
}
