//! The harness with which a test sets a scene and plays it on the real simulation.
//!
//! A scene starts in round 1 on a flat, empty map. Ann leads, followed by Bo, Cy and Di. The draws in `NO_LUCK_ANSWERS` have
//! fixed answers until a test rigs them differently or unrigs them.

pub use faracre_rules::Good::{Crystite, Energy, Food, Smithore};
pub use faracre_rules::planet::{Heading, PLOT_SIDE, Place, Shop, Spot};
pub use faracre_rules::*;

pub const SEATS: [Seat; 4] = *SeatCount::STANDARD.as_slice().first_chunk().unwrap();
// These are the four players, in seat order.
pub const ANN: Seat = SEATS[0];
pub const BO: Seat = SEATS[1];
pub const CY: Seat = SEATS[2];
pub const DI: Seat = SEATS[3];

pub const EAST: Heading = Heading { x: 1, y: 0 };
pub const WEST: Heading = Heading { x: -1, y: 0 };

/// This is longer than any phase that has a clock.
const MAX_WAIT_TICKS: i64 = 50_000;

/// These answers give no personal event, no colony auction and no noise, and settle ties in seat order.
const NO_LUCK_ANSWERS: [(Purpose, i32); 5] = [
    (Purpose::PersonalChance, 0),
    (Purpose::PlotsOffered, -1),
    (Purpose::OutputSpread, 0),
    (Purpose::SmithoreNoise, 0),
    (Purpose::RankTie, 0),
];

pub struct Scenario {
    sim: Sim,
    oracle: Oracle,
    seed: u64,
    rigged_answers: Vec<(Purpose, i32)>,
    /// The events since the last input.
    pub events: Vec<Event>,
}

pub fn plot(number: u8) -> PlotId {
    Grid::STANDARD.plot(number.into()).unwrap()
}

/// Returns the number of every plot that can be owned.
pub fn ownable_plot_numbers() -> impl Iterator<Item = u8> + Clone {
    (0..45).filter(|&number| number != 22)
}

pub fn setup_of_people(species: [Species; 4]) -> Setup {
    Setup {
        settlers: PerSeat::from(species.map(|species| Settler { is_bot: false, ..Settler::bot(species) })),
    }
}

pub fn setup_of_four_bots() -> Setup {
    Setup { settlers: SEATS.map(Settler::bot_at).into() }
}

pub fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

pub fn scene_from_preset(name: &str) -> Scenario {
    Scenario::in_first_round(preset(name), &setup_of_people([Species::Tinker; 4]))
}

pub fn standard_scene() -> Scenario {
    scene_from_preset("standard")
}

pub fn scene_from_rule_file(text: &str) -> Scenario {
    Scenario::in_first_round(Rules::from_toml(text).unwrap(), &setup_of_people([Species::Tinker; 4]))
}

/// These methods set the scene.
impl Scenario {
    /// Returns a game before its first tick.
    pub fn in_orbit(rules: Rules, setup: &Setup) -> Self {
        let sim = Sim::new(rules, setup);
        let mut scenario = Self {
            sim,
            oracle: Oracle::default(),
            seed: 0,
            rigged_answers: NO_LUCK_ANSWERS.to_vec(),
            events: vec![],
        };
        scenario.reseed(0);
        scenario
    }

    pub fn in_first_round(rules: Rules, setup: &Setup) -> Self {
        let mut scenario = Self::in_orbit(rules, setup);
        scenario
            .wait(1)
            .edit_state(|scene| scene.plots = planet::PerPlot::filled(scene.plots.grid(), Plot::default()))
            .in_round(1);
        scenario
    }

    pub fn reseed(&mut self, seed: u64) -> &mut Self {
        let rigged_answers = self.rigged_answers.clone();
        let answer =
            move |asked: Question| rigged_answers.iter().find(|rig| rig.0 == asked.purpose).map(|rig| rig.1);
        self.oracle = Oracle::new(Secret::from_seed(seed), self.view().rules()).rigged(answer);
        self.seed = seed;
        self
    }

    pub fn rig_draw(&mut self, purpose: Purpose, answer: i32) -> &mut Self {
        self.rigged_answers.insert(0, (purpose, answer));
        self.reseed(self.seed)
    }

    pub fn unrig_draw(&mut self, purpose: Purpose) -> &mut Self {
        self.rigged_answers.retain(|rig| rig.0 != purpose);
        self.reseed(self.seed)
    }

    pub fn edit_state(&mut self, change: impl FnOnce(&mut Snapshot)) -> &mut Self {
        let mut scene = self.sim.snapshot();
        change(&mut scene);
        self.sim.restore(&scene);
        self
    }

    pub fn in_round(&mut self, round: i32) -> &mut Self {
        self.edit_state(|scene| scene.calendar.round = round)
    }

    pub fn with_ranks(&mut self, ranks: [u8; 4]) -> &mut Self {
        self.edit_state(|scene| {
            scene.players.iter_mut().zip(ranks).for_each(|(player, rank)| player.rank = rank)
        })
    }

    pub fn with_cash(&mut self, seat: Seat, cash: i64) -> &mut Self {
        self.edit_state(|scene| scene.players[seat].cash = Money(cash))
    }

    pub fn with_stock(&mut self, seat: Seat, good: Good, units: i32) -> &mut Self {
        self.edit_state(|scene| scene.players[seat].stock[good] = units)
    }

    pub fn with_stocks(&mut self, good: Good, units: [i32; 4]) -> &mut Self {
        SEATS.into_iter().fold(self, |scenario, seat| scenario.with_stock(seat, good, units[seat.index()]))
    }

    pub fn with_store_stock(&mut self, good: Good, units: i32) -> &mut Self {
        self.edit_state(|scene| scene.store.stock[good] = units)
    }

    pub fn with_price(&mut self, good: Good, price: i64) -> &mut Self {
        self.edit_state(|scene| scene.store.prices[good] = Money(price))
    }

    pub fn with_corral_mules(&mut self, mules: i32) -> &mut Self {
        self.edit_state(|scene| scene.store.mules = mules)
    }

    pub fn with_peaks(&mut self, number: u8, peaks: u8) -> &mut Self {
        self.edit_state(|scene| scene.plots[plot(number)].peaks = peaks)
    }

    pub fn with_plots(&mut self, seat: Seat, numbers: impl IntoIterator<Item = u8>) -> &mut Self {
        self.edit_state(|scene| {
            numbers.into_iter().for_each(|number| scene.plots[plot(number)].owner = Some(seat))
        })
    }

    /// Gives a player these plots, with a mule on each.
    pub fn with_mules(&mut self, seat: Seat, good: Good, numbers: impl IntoIterator<Item = u8>) -> &mut Self {
        numbers.into_iter().fold(self, |scenario, number| scenario.with_output(seat, good, number, 0))
    }

    /// Gives a player a plot whose mule has just made this much.
    pub fn with_output(&mut self, seat: Seat, good: Good, number: u8, output: i32) -> &mut Self {
        let mule = Mule {
            outfit: Some(good),
            harvest: Some(Harvest { output, ..Harvest::default() }),
            ..Mule::default()
        };
        self.with_plots(seat, [number])
            .edit_state(|scene| scene.mules.insert(0, (MuleLocation::Working(plot(number)), mule)))
    }

    pub fn with_led_mule(&mut self, seat: Seat, outfit: Option<Good>) -> &mut Self {
        self.edit_state(|scene| {
            scene.mules.insert(0, (MuleLocation::LedBy(seat), Mule { outfit, ..Mule::default() }))
        })
    }

    pub fn with_settler_at(&mut self, seat: Seat, place: Place) -> &mut Self {
        self.edit_state(|scene| scene.turns[seat].place = place)
    }

    /// Plays the scene once for each seed, and leaves it as it was.
    pub fn play_for_each_seed<T>(&mut self, seeds: u64, mut play: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let scene = self.sim.snapshot();
        let trial = |seed| {
            let result = play(self.reseed(seed));
            self.sim.restore(&scene);
            result
        };
        (0..seeds).map(trial).collect()
    }
}

/// These methods let time pass.
impl Scenario {
    fn step(&mut self, most: i64, inputs: &[(Seat, Input)]) -> i64 {
        let elapsed = self.sim.step_up_to(Ticks(most), inputs, &mut self.oracle).unwrap();
        self.events.extend(self.sim.events());
        elapsed.0
    }

    /// Plays one tick with these inputs.
    pub fn send_all(&mut self, inputs: &[(Seat, Input)]) -> &mut Self {
        self.events.clear();
        self.step(1, inputs);
        self
    }

    pub fn send(&mut self, seat: Seat, input: Input) -> &mut Self {
        self.send_all(&[(seat, input)])
    }

    pub fn all_press_ready(&mut self) -> &mut Self {
        self.send_all(&SEATS.map(|seat| (seat, Input::Ready(self.phase()))))
    }

    pub fn wait(&mut self, mut ticks: i64) -> &mut Self {
        while ticks > 0 {
            ticks -= self.step(ticks, &[]);
        }
        self
    }

    /// Waits for an event, and returns how many ticks that took.
    pub fn ticks_until_event(&mut self, is_it: impl Fn(&Event) -> bool) -> i64 {
        let mut waited = 0;
        while waited == 0 || !self.sim.events().iter().any(&is_it) {
            assert!(waited < MAX_WAIT_TICKS, "it never happened; there was only {:?}", self.events);
            waited += self.step(MAX_WAIT_TICKS, &[]);
        }
        waited
    }

    pub fn ticks_until_next_phase(&mut self) -> i64 {
        self.ticks_until_event(|event| matches!(event, Event::Began(_)))
    }

    /// Walks tick by tick until `arrived` is true, and returns how many ticks that took.
    pub fn walk(&mut self, seat: Seat, heading: Heading, arrived: impl Fn(Place) -> bool) -> i64 {
        let start = self.current_tick();
        self.send(seat, Input::Walk(heading));
        while !arrived(self.view().turn(seat).place) {
            assert!(self.view().turn(seat).is_open(), "the turn ended on the way");
            self.wait(1);
        }
        self.current_tick() - start
    }
}

/// These methods read the state.
impl Scenario {
    pub fn view(&self) -> View<'_> {
        self.sim.view()
    }

    pub fn current_tick(&self) -> i64 {
        self.view().tick().0
    }

    pub fn phase(&self) -> Phase {
        self.view().phase()
    }

    pub fn cash(&self, seat: Seat) -> i64 {
        self.view().player(seat).cash.0
    }

    pub fn stock(&self, seat: Seat, good: Good) -> i32 {
        self.view().player(seat).stock[good]
    }

    pub fn ranks(&self) -> [u8; 4] {
        SEATS.map(|seat| self.view().player(seat).rank)
    }

    pub fn store(&self, good: Good) -> i32 {
        self.view().store().stock[good]
    }

    pub fn price(&self, good: Good) -> i64 {
        self.view().store().prices[good].0
    }

    pub fn corral_mules(&self) -> i32 {
        self.view().store().mules
    }

    pub fn owner(&self, number: u8) -> Option<Seat> {
        self.view().plot(plot(number)).owner
    }

    pub fn peaks(&self, number: u8) -> u8 {
        self.view().plot(plot(number)).peaks
    }

    pub fn grade(&self, number: u8) -> Option<u8> {
        self.view().plot(plot(number)).known.map(|known| known.grade)
    }

    pub fn mule(&self, number: u8) -> Option<Good> {
        self.view().mule(MuleLocation::Working(plot(number)))?.outfit
    }

    pub fn output(&self, number: u8) -> i32 {
        self.view().mule(MuleLocation::Working(plot(number))).unwrap().harvest.unwrap().output
    }

    /// Returns the outfit of the mule that a settler leads, if they lead one.
    pub fn led_mule_outfit(&self, seat: Seat) -> Option<Option<Good>> {
        self.view().mule(MuleLocation::LedBy(seat)).map(|mule| mule.outfit)
    }

    pub fn line(&self, seat: Seat) -> i64 {
        self.view().line(seat).price.0
    }

    /// Returns the bottom and the top of the auction's scale.
    pub fn scale(&self) -> (i64, i64) {
        let scale = self.view().floor().scale;
        (scale.low.0, scale.top().0)
    }

    pub fn last_refusal(&self) -> Option<Refusal> {
        self.events
            .iter()
            .find_map(|event| if let Event::Refused { why, .. } = event { Some(*why) } else { None })
    }

    /// Returns the oracle's answers in the last step.
    pub fn reveals(&self) -> &[Reveal] {
        self.oracle.reveals()
    }
}
