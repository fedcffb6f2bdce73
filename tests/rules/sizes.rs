//! Tests games with 2 to 8 seats and with maps of other sizes.

use faracre_record::{FileError, Game, GameFile, Hash, Host, Progress, Record, SaveInfo, codec, replay};
use faracre_rules::planet::{PlanetCode, PlanetLayout};

use super::scenario::*;

fn parse_rules(text: &str) -> Rules {
    Rules::from_toml(text).unwrap_or_else(|error| panic!("{error}"))
}

fn rule_file_error(text: &str) -> String {
    Rules::from_toml(text).unwrap_err().to_string()
}

fn rows_and_columns(rules: &Rules) -> (i32, i32) {
    (rules.grid().rows(), rules.grid().columns())
}

fn seat(index: usize) -> Seat {
    SeatCount::MAX.seat(index).unwrap()
}

/// Claims a plot in each land grant, and otherwise only presses to move on.
struct ClaimingPilot;

impl Pilot for ClaimingPilot {
    fn decide(&mut self, view: View, seat: Seat) -> Decision {
        let input = match view.phase() {
            _ if !view.awaits(seat) => None,
            Phase::LandGrant if view.claim(seat) != Claim::None => None,
            Phase::LandGrant => {
                view.land().free().find(|&plot| view.grant().is_ahead(plot)).map(Input::Claim)
            }
            Phase::Development if view.turn(seat).stage == Stage::Walking => None,
            phase => Some(Input::Ready(phase)),
        };
        Decision { input, wait: Ticks::NEVER }
    }
}

/// Plays a whole game, and checks the state at the start of every phase.
fn play_whole_game(rules: &Rules) -> Host {
    let mut host = Host::new(Game::seeded(rules.clone(), Setup::bots_for(rules), 3));
    rules.seats().for_each(|seat| host.set_pilot(seat, Some(Box::new(ClaimingPilot))));
    host.play_until(Ticks(1_000_000), &mut |view: View, events: &[Event]| {
        if events.iter().any(|event| matches!(event, Event::Began(_))) {
            let snapshot = view.snapshot();
            assert_eq!(snapshot.check(rules), Ok(()));
            assert_eq!(codec::decode(&codec::encode(&snapshot)), Ok(snapshot));
        }
    });
    assert!(host.is_over());
    host
}

#[test]
fn the_maps_size_follows_from_the_seats_unless_it_is_given() {
    let sizes =
        [2, 3, 4, 5, 6, 7, 8].map(|seats| rows_and_columns(&parse_rules(&format!("seats = {seats}"))));
    assert_eq!(sizes, [(5, 5), (5, 7), (5, 9), (5, 11), (7, 9), (7, 11), (7, 13)]);
    assert_eq!(rows_and_columns(&parse_rules("seats = 8\nplanet.rows = 9")), (9, 13));

    let eight = SeatCount::MAX;
    assert_eq!(rows_and_columns(&parse_rules("seats = 6").with_seats(eight).unwrap()), (7, 13));
    assert_eq!(rows_and_columns(&parse_rules("planet.columns = 9").with_seats(eight).unwrap()), (7, 9));
}

#[test]
fn a_size_out_of_range_is_refused_at_its_line() {
    for (text, said) in [
        ("seats = 1", "line 1: seats is 1, but must be from 2 to 8"),
        ("\nseats = 9", "line 2: seats is 9, but must be from 2 to 8"),
        ("seats = 'six'", "line 1: seats takes a whole number"),
        ("[planet]\nrows = 0", "line 2: planet.rows is 0, but must be from 3 to 9"),
        ("planet.columns = 16", "line 1: planet.columns is 16, but must be from 5 to 15"),
        (
            "planet.columns = 10\nplanet.mirrored = true",
            "line 2: planet.mirrored needs an odd planet.columns",
        ),
    ] {
        assert!(rule_file_error(text).starts_with(said), "{}", rule_file_error(text));
    }
}

#[test]
fn a_per_seat_list_has_a_value_for_each_seat() {
    let three = parse_rules("start.cash = [1, 2, 3]\nseats = 3");
    assert_eq!((&*three.start.cash, &*three.start.food), (&[1, 2, 3].map(Money)[..], &[4; 3][..]));
    assert_eq!(
        rule_file_error("seats = 6\nstart.cash = [1, 2, 3, 4]"),
        "line 2: start.cash takes one whole number, or a list of six"
    );
    assert!(
        rule_file_error("extends = 'heirs'\nseats = 6")
            .starts_with("line 2: seats is 6, but start.cash inherits")
    );
}

#[test]
fn a_drawn_map_must_have_the_planets_size() {
    let map = format!("planet.map = '''\n{0}..T.1\n{0}'''", "..~..\n");
    let small = parse_rules(&format!("planet.rows = 3\nplanet.columns = 5\n{map}"));
    assert_eq!(PlanetLayout::roll(&Secret::from_seed(0), &small).peaks[small.grid().at(1, 4).unwrap()], 1);
    assert_eq!(parse_rules(&small.to_toml()), small);
    assert!(rule_file_error(&map).ends_with("a row has 9 plots, not 5"));

    let standard = parse_rules(&format!("planet.map = '''\n{}'''", "....~....\n".repeat(5)));
    let said = standard.with_seats(SeatCount::MAX).unwrap_err().to_string();
    assert!(
        said.starts_with("planet.map is inherited with 5 rows of 9, but the planet has 7 rows of 13"),
        "{said}"
    );
}

#[test]
fn rules_of_any_size_read_back_and_standard_ones_do_not_mention_it() {
    for text in ["seats = 2", "seats = 6\nplanet.rows = 5", "planet.columns = 15"] {
        let given = parse_rules(text);
        assert_eq!(
            [parse_rules(&given.to_toml()), parse_rules(&given.to_commented_toml())],
            [given.clone(), given]
        );
    }
    let standard = preset("standard").to_toml();
    assert!(!["\nseats", "\nrows", "\ncolumns"].iter().any(|key| standard.contains(key)));
    let changes = parse_rules("seats = 5").differences().changes;
    assert_eq!(Vec::from_iter(changes.iter().map(|change| &*change.key)), ["seats"]);
}

#[test]
fn every_number_of_seats_plays_a_game_that_its_file_replays() {
    for seats in 2..=8 {
        let rules = parse_rules(&format!("extends = 'tournament'\nrounds = 2\nseats = {seats}"));
        let host = play_whole_game(&rules);
        let (view, bytes) = (host.view(), host.file().to_bytes());
        let mut ranks = view.per_seat(|seat| view.player(seat).rank).to_vec();
        ranks.sort();
        assert_eq!(ranks, Vec::from_iter(1..=seats));
        assert!(view.seats().all(|seat| view.land().estate(seat).plots >= 1));

        assert_eq!(bytes[8], if seats == 4 { 1 } else { 2 }, "the format version");
        let file = GameFile::from_bytes(&bytes).unwrap();
        assert_eq!(&file, host.file());
        let replayed = replay(&file, &mut |_: View, _: &[Event]| {}).unwrap();
        assert_eq!(Hash::of_snapshot(&replayed.snapshot()), file.ending.unwrap().hash);
    }
}

#[test]
fn the_smallest_and_largest_maps_play_with_every_feature() {
    let features = "wrap = true, lakes = 2, tunnels = 1, storms = 1, drifting_tunnels = 1, fair = true";
    for (seats, rows, columns) in [(8, 3, 5), (2, 9, 15), (4, 4, 6), (5, 3, 14), (3, 9, 5)] {
        let rules = parse_rules(&format!(
            "extends = 'living'\nrounds = 2\nseats = {seats}\nchecks.tries = 2\nstart = {{ plots = 2, mules = 2 }}\n\
             planet = {{ rows = {rows}, columns = {columns}, {features} }}"
        ));
        let host = play_whole_game(&rules);
        assert_eq!(host.snapshot().plots.values().len(), rows * columns);
        assert_eq!(GameFile::from_bytes(&host.file().to_bytes()).as_ref(), Ok(host.file()));
    }
}

#[test]
fn a_map_too_small_for_its_players_is_unplayable() {
    let crowded = parse_rules("seats = 8\nplanet = { rows = 3, columns = 5 }");
    assert_eq!(crowded.check_playable(), Err(UnplayableRules::TooFewPlots { seats: 8, plots: 15 }));
    assert_eq!(parse_rules("seats = 8").check_playable(), Ok(()));
}

#[test]
fn a_settler_walks_out_of_the_middle_of_a_large_map_and_stops_at_its_edge() {
    let mut t = scene_from_rule_file("turn_pace = 4\nplanet = { rows = 9, columns = 15 }");
    t.start_turn(ANN).send(ANN, Input::Walk(EAST)).ticks_until_event(|event| *event == Event::LeftTown(ANN));
    let Place::Map(outside) = t.view().turn(ANN).place else { panic!("Ann is still in town") };
    assert_eq!((outside.x / PLOT_SIDE, outside.y / PLOT_SIDE), (7, 4));
    assert_eq!(t.wait(600).view().turn(ANN).place, Place::Map(Spot { x: 15 * PLOT_SIDE - 1, y: outside.y }));
}

#[test]
fn a_planet_code_carries_the_maps_size() {
    let mut given = parse_rules("seats = 6\nplanet = { columns = 15, seed = 5 }");
    let code: PlanetCode = PlanetCode::from_rules(&given).unwrap().to_string().parse().unwrap();
    code.apply(&mut given);
    let mut standard = preset("standard");
    code.apply(&mut standard);
    assert_eq!([rows_and_columns(&given), rows_and_columns(&standard)], [(7, 15); 2]);
}

#[test]
fn inputs_that_name_a_seat_or_plot_beyond_the_game_are_ignored() {
    let foreign = Grid::new(9, 15).unwrap().plot(134).unwrap();
    let mut t = standard_scene();
    t.enter_phase(Phase::LandGrant)
        .send_all(&[(seat(7), Input::Claim(plot(3))), (ANN, Input::Claim(foreign))]);
    assert_eq!((&t.events[..], t.view().claim(ANN)), (&[][..], Claim::None));

    let mut t = scene_from_preset("tournament");
    t.start_food_trading([9, 0, 0, 0], 0);
    t.send_all(&[
        (ANN, Input::ProposeDeal(seat(4))),
        (BO, Input::AnswerDeal { from: seat(5), accept: true }),
    ]);
    assert_eq!(t.events, []);
}

#[test]
fn a_snapshot_of_another_size_is_refused() {
    let (foreign, t) = (Grid::new(5, 11).unwrap().plot(3).unwrap(), standard_scene());
    let damages: [&dyn Fn(&mut Snapshot); 9] = [
        &|state| state.lines = [Line::default(); 3].into(),
        &|state| state.plots = planet::PerPlot::filled(foreign.grid(), Plot::default()),
        &|state| state.plots[plot(0)].owner = Some(seat(4)),
        &|state| state.mules.push((MuleLocation::LedBy(seat(4)), Mule::default())),
        &|state| state.land_sales.leader = Some(seat(7)),
        &|state| state.market.deals[ANN] = Deal::Agreed(seat(4)),
        &|state| state.claims[ANN] = Claim::Made(foreign),
        &|state| state.turns[ANN].assay = Errand::Marked(foreign),
        &|state| state.features.storms.push(foreign),
    ];
    assert_eq!(t.view().snapshot().check(t.view().rules()), Ok(()));
    for (index, damage) in damages.iter().enumerate() {
        let mut state = t.view().snapshot();
        damage(&mut state);
        assert!(state.check(t.view().rules()).is_err(), "damage {index}");
    }
}

#[test]
fn records_for_another_number_of_seats_count_as_damage() {
    let six = parse_rules("seats = 6");
    let mut file = Host::new(Game::seeded(six.clone(), Setup::bots_for(&six), 0)).file().clone();
    let info = SaveInfo { round: 3, ..SaveInfo::new(six.seats) };
    assert_eq!(SaveInfo::read(&info.to_save_bytes(&file)), Ok((file.clone(), info, None)));

    let (_, info, damage) = SaveInfo::read(&SaveInfo::new(SeatCount::STANDARD).to_save_bytes(&file)).unwrap();
    assert!(info.bots.len() == 6 && matches!(damage, Some(FileError::Corrupt(_))));

    let mut journal = file.to_bytes();
    let progress = Progress { tick: Ticks(9), taken: [7; 6].into() };
    Record::Progress(progress).append_to(&mut journal);
    Record::Progress(Progress { tick: Ticks(10), taken: [8; 2].into() }).append_to(&mut journal);
    assert_eq!(GameFile::read_journal(&journal).unwrap().1, progress);

    file.game.setup = setup_of_four_bots();
    assert!(file.game.setup.check(&six).is_err());
    assert!(matches!(GameFile::from_bytes(&file.to_bytes()), Err(FileError::Corrupt(_))));
}

#[test]
fn lists_of_seats_or_plots_with_an_impossible_length_do_not_decode() {
    let seats = |count| codec::decode::<PerSeat<u8>>(&codec::encode(&vec![0_u8; count])).is_ok();
    assert_eq!([1, 2, 8, 9].map(seats), [false, true, true, false]);
    let plots = |rows: &[usize]| {
        let rows = Vec::from_iter(rows.iter().map(|&columns| vec![0_u8; columns]));
        codec::decode::<planet::PerPlot<u8>>(&codec::encode(&rows)).is_ok()
    };
    assert_eq!([&[5, 5, 5][..], &[5, 5], &[5, 6, 5], &[16; 3]].map(plots), [true, false, false, false]);
}

#[test]
fn a_plot_set_finds_the_same_neighbours_as_its_plots_do() {
    for (rows, columns, wraps) in [(3, 5, true), (5, 9, false), (8, 8, true), (9, 15, false), (9, 15, true)] {
        let rules =
            parse_rules(&format!("planet = {{ rows = {rows}, columns = {columns}, wrap = {wraps} }}"));
        let grid = rules.grid();
        for plot in grid.plots() {
            let mut expected = Vec::from_iter(rules.planet.neighbours(plot));
            expected.sort();
            let found = PlotSet::single(plot).neighbours(grid, wraps);
            assert_eq!((found.len(), Vec::from_iter(found.iter(grid))), (expected.len(), expected));
        }
    }
}

#[test]
fn a_plot_sets_nth_plot_is_the_one_that_iterating_reaches() {
    let grid = parse_rules("planet = { rows = 9, columns = 15 }").grid();
    for seed in 0..200 {
        let mut dice = Dice::keyed(&[seed]);
        let density = dice.below(11);
        let plots: PlotSet = grid.plots().filter(|_| dice.below(10) < density).collect();
        for index in 0..=plots.len() {
            assert_eq!(plots.nth(grid, index), plots.iter(grid).nth(index));
        }
    }
}
