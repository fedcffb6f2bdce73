//! Tests the autopilot, and a classic bot that takes over somebody's seat.

use faracre_bots::Bot;
use faracre_bots::autopilot::{Goal, steer, travel_time};
use faracre_rules::planet::{Heading, PLOT_SIDE, Place, STREET_END, Shop, Spot};
use faracre_rules::{
    Dice, End, Errand, Event, Good, Grid, Input, Money, Mule, MuleLocation, Oracle, Phase, PlotId, Refusal,
    Rules, Seat, Secret, Setup, Sim, Snapshot, Stage, Ticks, View,
};

use super::support::{
    classic_host, host_with_random_players, no_observer, play_to_end, plot_at, preset, seat_at,
};

const WALKER_SEAT: Seat = Seat::FIRST;

/// Sets one settler on a generated planet, with a turn that is practically endless.
struct WalkScenario {
    sim: Sim,
    oracle: Oracle,
    start: Snapshot,
}

impl WalkScenario {
    fn new(rules: &Rules, seed: u64) -> Self {
        let mut host = classic_host(rules, seed);
        while host.view().turn(WALKER_SEAT).stage != Stage::Walking {
            host.play_until(host.view().tick() + Ticks::ONE, &mut no_observer);
        }
        let mut start = host.snapshot();
        start.mules.clear();
        start.turns[WALKER_SEAT].clock = Ticks(100_000);
        let oracle = Oracle::new(Secret::from_seed(seed), rules);
        Self { sim: Sim::new(rules.clone(), &Setup::bots_for(rules)), oracle, start }
    }

    fn begin_turn(&mut self, alter: impl FnOnce(&mut Snapshot)) {
        let mut snapshot = self.start.clone();
        alter(&mut snapshot);
        self.sim.restore(&snapshot);
    }

    /// Walks until the goal's own press has been played. Returns the time to that press, and the events.
    fn walk_to_goal(&mut self, goal: Goal) -> (Ticks, Vec<Event>) {
        let (began, mut events) = (self.sim.view().tick(), Vec::new());
        loop {
            let view = self.sim.view();
            let (took, turn) = (view.tick() - began, *view.turn(WALKER_SEAT));
            assert!(took < Ticks(10_000), "{goal:?} is never reached from {:?}", turn.place);
            let decision = steer(view, WALKER_SEAT, goal);
            let inputs: Vec<_> = decision.input.map(|input| (WALKER_SEAT, input)).into_iter().collect();
            self.sim.step_up_to(decision.wait, &inputs, &mut self.oracle).unwrap();
            events.extend(self.sim.events());
            if turn.can_act() && goal.is_reached_at(Grid::STANDARD, turn.place) {
                return (took, events);
            }
        }
    }

    /// Lets a new bot play out the turn.
    fn finish_turn_as_bot(&mut self) -> Vec<Event> {
        let (mut bot, mut events) = (Bot::Classic.pilot(0), Vec::new());
        while self.sim.view().turn(WALKER_SEAT).stage == Stage::Walking {
            let decision = bot.decide(self.sim.view(), WALKER_SEAT);
            let inputs: Vec<_> = decision.input.map(|input| (WALKER_SEAT, input)).into_iter().collect();
            self.sim.step_up_to(decision.wait, &inputs, &mut self.oracle).unwrap();
            events.extend(self.sim.events());
        }
        events
    }
}

/// Lists a spot in each plot, plus awkward places such as corners and the town's walls.
fn starting_places(seed: u64) -> Vec<Place> {
    let mut dice = Dice::keyed(&[seed]);
    let mut jitter = || dice.below(PLOT_SIDE) - PLOT_SIDE / 2;
    let (town, walls) = (Spot::centre_of(Grid::STANDARD.town()), Grid::STANDARD.town_area().grown(1));
    let awkward = [
        Grid::STANDARD.area().min,
        Grid::STANDARD.area().max,
        walls.min,
        walls.max,
        Spot { y: walls.min.y, ..town },
    ];
    let spots =
        Grid::STANDARD.plots().map(|plot| Spot::centre_of(plot).moved(jitter(), jitter())).chain(awkward);
    let outside = spots.filter(|&spot| !Grid::STANDARD.town_area().contains(spot)).map(Place::Map);
    outside.chain([-STREET_END, 0, STREET_END].map(Place::Street)).collect()
}

fn plots_to_walk_to() -> impl Iterator<Item = PlotId> {
    Grid::STANDARD.plots().filter(|&plot| plot != Grid::STANDARD.town())
}

fn rules_and_seeds_to_test() -> [(Rules, u64); 7] {
    let paced =
        |plot, shop| Rules::from_toml(&format!("walking = {{ plot_ticks = {plot}, shop_ticks = {shop} }}"));
    let usual = preset("tournament");
    [
        (usual.clone(), 0),
        (usual.clone(), 1),
        (usual, 2),
        (paced(20, 12).unwrap(), 3),
        (paced(97, 49).unwrap(), 4),
        (Rules::from_toml("planet = { wrap = true, lakes = 12, tunnels = 2 }").unwrap(), 5),
        (
            Rules::from_toml(
                "walking.plot_ticks = 20\nplanet = { wrap = true, tunnels = 2, one_way_tunnels = 1 }",
            )
            .unwrap(),
            6,
        ),
    ]
}

#[test]
fn it_installs_a_mule_on_any_plot_from_anywhere_without_straying_into_town() {
    for (rules, seed) in rules_and_seeds_to_test() {
        let mut scenario = WalkScenario::new(&rules, seed);
        for (from, plot) in starting_places(seed)
            .into_iter()
            .flat_map(|from| plots_to_walk_to().map(move |plot| (from, plot)))
        {
            scenario.begin_turn(|start| {
                (start.turns[WALKER_SEAT].place, start.plots[plot].owner) = (from, Some(WALKER_SEAT));
                start.mules.push((
                    MuleLocation::LedBy(WALKER_SEAT),
                    Mule { outfit: Some(Good::Food), ..Mule::default() },
                ));
            });
            let (_, events) = scenario.walk_to_goal(Goal::Use(plot));
            let installed = Event::Installed { seat: WALKER_SEAT, plot, good: Good::Food };
            let is_right = events.contains(&installed) && !events.contains(&Event::EnteredTown(WALKER_SEAT));
            assert!(is_right, "seed {seed}, {from:?} to {plot:?}: {events:?}");
        }
    }
}

#[test]
fn it_reaches_every_shop_from_anywhere() {
    for (rules, seed) in rules_and_seeds_to_test() {
        let mut scenario = WalkScenario::new(&rules, seed);
        for (from, shop) in
            starting_places(seed).into_iter().flat_map(|from| Shop::ALL.map(|shop| (from, shop)))
        {
            scenario.begin_turn(|start| start.turns[WALKER_SEAT].place = from);
            let (_, events) = scenario.walk_to_goal(Goal::Visit(shop));
            let at_the_door =
                |event: &Event| !matches!(event, Event::Refused { why: Refusal::NotAtDoor, .. });
            let is_right = events.iter().all(at_the_door) && !events.contains(&Event::LeftTown(WALKER_SEAT));
            assert!(is_right, "seed {seed}, {from:?} to {shop:?}: {events:?}");
        }
    }
}

#[test]
fn it_stops_where_it_was_asked_to_stand() {
    for (rules, seed) in rules_and_seeds_to_test() {
        let mut scenario = WalkScenario::new(&rules, seed);
        for (from, to) in starting_places(seed)
            .into_iter()
            .flat_map(|from| starting_places(9).into_iter().rev().step_by(2).map(move |to| (from, to)))
        {
            let Place::Map(spot) = to else { continue };
            scenario.begin_turn(|start| start.turns[WALKER_SEAT].place = from);
            scenario.walk_to_goal(Goal::Stand(spot));
            let turn = scenario.sim.view().turn(WALKER_SEAT);
            let is_there = match turn.place {
                Place::Map(at) => at.distance(spot) <= PLOT_SIDE / 20,
                Place::Street(_) => Grid::STANDARD.town_area().grown(PLOT_SIDE / 20).contains(spot),
            };
            assert!(is_there && turn.heading == Heading::STILL, "seed {seed}, {from:?} to {to:?}: {turn:?}");
        }
    }
}

/// Allows a walk to be a fifth longer or a quarter shorter than estimated, give or take 15 ticks. An event makes the
/// walker plan again, and it may find a better way.
fn is_close_to_estimate(took: Ticks, estimated: Ticks) -> bool {
    (estimated * 3 / 4 - Ticks(15)..=estimated * 6 / 5 + Ticks(15)).contains(&took)
}

#[test]
fn travel_time_is_close_to_the_real_walk_from_town_and_never_far_short_from_anywhere() {
    for seed in 0..3 {
        let mut scenario = WalkScenario::new(&preset("tournament"), seed);
        for (from, plot) in starting_places(seed)
            .into_iter()
            .flat_map(|from| plots_to_walk_to().map(move |plot| (from, plot)))
        {
            scenario.begin_turn(|start| start.turns[WALKER_SEAT].place = from);
            let estimated = travel_time(scenario.sim.view(), from, &[Goal::Use(plot)]);
            let (took, _) = scenario.walk_to_goal(Goal::Use(plot));
            let is_fair = is_close_to_estimate(took, estimated) || (!from.is_in_town() && took < estimated);
            assert!(is_fair, "seed {seed}, {from:?} to {plot:?}: {took:?}, not {estimated:?}");
        }
    }
}

#[test]
fn travel_time_counts_the_service_at_every_stop_but_the_last() {
    let mut scenario = WalkScenario::new(&preset("standard"), 0);
    for plot in plots_to_walk_to() {
        scenario.begin_turn(|start| start.plots[plot].owner = Some(WALKER_SEAT));
        let [corral, outfitter, pub_] =
            [Shop::Corral, Shop::Outfitter(Good::Energy), Shop::Pub].map(Goal::Visit);
        let (goals, began) = ([corral, outfitter, Goal::Use(plot), pub_], scenario.sim.view().tick());
        let estimated = travel_time(scenario.sim.view(), Place::MID_STREET, &goals);
        goals.into_iter().for_each(|goal| drop(scenario.walk_to_goal(goal)));
        let took = scenario.sim.view().tick() - began;
        assert!(is_close_to_estimate(took, estimated), "{plot:?}: {took:?}, not {estimated:?}");
    }
}

#[test]
fn catching_the_wampus_on_a_land_office_errand_costs_the_same_time_when_ticks_are_skipped() {
    let mut scenario = WalkScenario::new(&preset("standard"), 0);
    scenario.begin_turn(|_| {});
    while scenario.sim.view().turn(WALKER_SEAT).wampus.visible_peak().is_none() {
        scenario.sim.step(&[], &mut scenario.oracle).unwrap();
    }
    scenario.start = scenario.sim.snapshot();
    let lair = scenario.start.turns[WALKER_SEAT].wampus.visible_peak().unwrap().spot();
    let [plain, skipping] = [Ticks::ONE, Ticks::NEVER].map(|most| {
        scenario.begin_turn(|start| {
            let turn = &mut start.turns[WALKER_SEAT];
            (turn.sale, turn.heading) = (Errand::Sent, Heading { x: 0, y: -1 });
            turn.place = Place::Map(lair.moved(0, PLOT_SIDE / 4 + 300));
        });
        while !scenario.sim.events().contains(&Event::SaleCancelled(WALKER_SEAT)) {
            assert_eq!(scenario.sim.view().turn(WALKER_SEAT).stage, Stage::Walking);
            scenario.sim.step_up_to(most, &[], &mut scenario.oracle).unwrap();
        }
        *scenario.sim.view().turn(WALKER_SEAT)
    });
    assert_eq!(plain, skipping);
}

fn is_blunder(event: &Event) -> bool {
    matches!(event, Event::MuleBolted { .. } | Event::Refused { .. } | Event::Listed { .. })
}

#[test]
fn a_bot_that_takes_over_saves_the_mule_that_it_is_leading() {
    let mut scenario = WalkScenario::new(&preset("tournament"), 0);
    for from in starting_places(0) {
        for outfit in Good::ALL.map(Some).into_iter().chain(from.is_in_town().then_some(None)) {
            scenario.begin_turn(|start| {
                (start.turns[WALKER_SEAT].place, start.turns[WALKER_SEAT].clock) = (from, Ticks(1_200));
                start.mules.push((MuleLocation::LedBy(WALKER_SEAT), Mule { outfit, ..Mule::default() }));
            });
            let events = scenario.finish_turn_as_bot();
            assert!(!events.iter().any(is_blunder), "{outfit:?} at {from:?}: {events:?}");
        }
    }
}

#[test]
fn a_bot_that_takes_over_is_not_trapped_by_an_unfinished_errand() {
    let mut scenario = WalkScenario::new(&preset("tournament"), 0);
    let [river, plain] = [13, 21].map(plot_at);
    let errands = [Errand::None, Errand::Sent, Errand::Marked(plain)];
    for (assay, sale) in errands.into_iter().flat_map(|assay| errands.map(|sale| (assay, sale))) {
        scenario.begin_turn(|start| {
            let turn = &mut start.turns[WALKER_SEAT];
            (turn.assay, turn.sale, turn.clock) = (assay, sale, turn.length);
            plots_to_walk_to().for_each(|plot| {
                start.plots[plot].owner = [river, plain].contains(&plot).then_some(WALKER_SEAT)
            });
            // Both of these mules are worth refitting.
            for (plot, good) in [(river, Good::Energy), (plain, Good::Crystite)] {
                start
                    .mules
                    .push((MuleLocation::Working(plot), Mule { outfit: Some(good), ..Mule::default() }));
            }
            start.store.prices.food = Money(250);
        });
        let events = scenario.finish_turn_as_bot();
        let marks = events.iter().filter(|event| matches!(event, Event::PlotMarked { .. })).count();
        assert!(marks <= 4 && !events.iter().any(is_blunder), "{assay:?}, {sale:?}: {:?}", &events[..9]);
    }
}

#[test]
fn a_bot_that_takes_over_withdraws_the_persons_offer() {
    for phase in [Phase::Bidding, Phase::Trading(Good::Smithore)] {
        let mut host = host_with_random_players(&preset("standard"), 1, 1);
        host.set_pilot(WALKER_SEAT, Some(Bot::Classic.pilot(0)));
        while host.view().phase() != phase {
            host.play_until(host.view().tick() + Ticks::ONE, &mut no_observer);
        }
        host.set_pilot(WALKER_SEAT, None);
        host.submit(WALKER_SEAT, Input::Offer { price: Money(9_999), units: 99 });
        host.play_until(host.view().tick() + Ticks::ONE, &mut no_observer);
        assert_eq!(host.view().line(WALKER_SEAT).target, Some(Money(9_999)));

        host.set_pilot(WALKER_SEAT, Some(Bot::Classic.pilot(0)));
        host.play_until(host.view().tick() + Ticks::ONE, &mut no_observer);
        assert_eq!(host.view().line(WALKER_SEAT).target, None, "{phase:?}");
    }
}

#[test]
fn bots_replaced_every_few_seconds_still_build_a_colony() {
    for (name, seed) in Rules::PRESETS.into_iter().zip(0..) {
        let (mut host, mut dice, mut lost) = (classic_host(&preset(name), seed), Dice::keyed(&[seed]), 0);
        let mut count = |_: View, events: &[Event]| {
            lost += events.iter().filter(|event| matches!(event, Event::MuleBolted { .. })).count();
        };
        for _ in 0..1_000 {
            host.play_until(host.view().tick() + Ticks(dice.below(400).into()), &mut count);
            host.set_pilot(seat_at(dice.below(4) as usize), Some(Bot::Classic.pilot(seed)));
        }
        let outcome = play_to_end(host, &mut count).view().history().outcome.unwrap();
        assert!(outcome.end == End::Ship && lost == 0, "{name}: {lost} mules lost, {outcome:?}");
    }
}

#[test]
fn it_takes_a_tunnel_or_the_edge_when_that_is_shorter() {
    let map = format!("A...~....\n{}....~...A\n", "....~....\n".repeat(3));
    let [corner, across, opposite] = [0, 8, 44].map(plot_at);
    // Overland, each walk is more than 7 plots long, at 60 ticks a plot.
    for (keys, to, most) in [
        (format!("map = \'\'\'\n{map}\'\'\'"), opposite, 90),
        ("wrap = true\npeaks_a_row = 0".into(), across, 60),
    ] {
        let mut scenario = WalkScenario::new(&Rules::from_toml(&format!("[planet]\n{keys}")).unwrap(), 0);
        let from = Place::Map(Spot::centre_of(corner));
        scenario.begin_turn(|start| start.turns[WALKER_SEAT].place = from);
        let estimated = travel_time(scenario.sim.view(), from, &[Goal::Use(to)]);
        let (took, _) = scenario.walk_to_goal(Goal::Use(to));
        assert!(
            took <= Ticks(most) && (took - estimated).0.abs() <= 10,
            "{keys}: {took:?}, not {estimated:?}"
        );
    }
}
