//! A table at which to set a scene and play it on the real simulation.
//!
//! A scene starts in round 1 on a flat, empty map. Ann leads, then Bo, Cy and Di. Luck is calm
//! until a test rigs it or lets it loose.

pub use faracre_rules::Good::{Crystite, Energy, Food, Smithore};
pub use faracre_rules::planet::{Heading, PLOT, Place, Shop, Spot};
pub use faracre_rules::*;

pub const SEATS: [Seat; 4] = *SeatCount::STANDARD.as_slice().first_chunk().unwrap();
pub const ANN: Seat = SEATS[0];
pub const BO: Seat = SEATS[1];
pub const CY: Seat = SEATS[2];
pub const DI: Seat = SEATS[3];

pub const EAST: Heading = Heading { x: 1, y: 0 };
pub const WEST: Heading = Heading { x: -1, y: 0 };

/// Longer than any phase that has a clock.
const PATIENCE: i64 = 50_000;

/// No personal event, no colony auction, no noise, and ties in seat order.
const CALM: [(Purpose, i32); 5] = [
    (Purpose::PersonalChance, 0),
    (Purpose::PlotsOffered, -1),
    (Purpose::OutputSpread, 0),
    (Purpose::SmithoreNoise, 0),
    (Purpose::RankTie, 0),
];

pub struct Table {
    sim: Sim,
    oracle: Oracle,
    seed: u64,
    rigs: Vec<(Purpose, i32)>,
    /// What has happened since the last input.
    pub news: Vec<Event>,
}

pub fn plot(number: u8) -> PlotId {
    Grid::STANDARD.plot(number.into()).unwrap()
}

/// Every plot that can be owned.
pub fn land() -> impl Iterator<Item = u8> + Clone {
    (0..45).filter(|&number| number != 22)
}

pub fn people(species: [Species; 4]) -> Setup {
    Setup {
        settlers: PerSeat::from(species.map(|species| Settler { is_bot: false, ..Settler::bot(species) })),
    }
}

pub fn four_bots() -> Setup {
    Setup { settlers: SEATS.map(Settler::bot_at).into() }
}

pub fn preset(name: &str) -> Rules {
    Rules::preset(name).unwrap()
}

pub fn table(name: &str) -> Table {
    Table::seating(preset(name), &people([Species::Tinker; 4]))
}

pub fn standard() -> Table {
    table("standard")
}

pub fn house_rules(text: &str) -> Table {
    Table::seating(Rules::from_toml(text).unwrap(), &people([Species::Tinker; 4]))
}

/// Setting the scene.
impl Table {
    /// Before the first tick.
    pub fn in_orbit(rules: Rules, setup: &Setup) -> Self {
        let sim = Sim::new(rules, setup);
        let mut table = Self { sim, oracle: Oracle::default(), seed: 0, rigs: CALM.to_vec(), news: vec![] };
        table.reseed(0);
        table
    }

    pub fn seating(rules: Rules, setup: &Setup) -> Self {
        let mut table = Self::in_orbit(rules, setup);
        table
            .wait(1)
            .set(|scene| scene.plots = planet::PerPlot::filled(scene.plots.grid(), Plot::default()))
            .in_round(1);
        table
    }

    pub fn reseed(&mut self, seed: u64) -> &mut Self {
        let rigs = self.rigs.clone();
        let answer = move |asked: Question| rigs.iter().find(|rig| rig.0 == asked.purpose).map(|rig| rig.1);
        self.oracle = Oracle::new(Secret::from_seed(seed), self.view().rules()).rigged(answer);
        self.seed = seed;
        self
    }

    pub fn rig(&mut self, purpose: Purpose, answer: i32) -> &mut Self {
        self.rigs.insert(0, (purpose, answer));
        self.reseed(self.seed)
    }

    pub fn let_loose(&mut self, purpose: Purpose) -> &mut Self {
        self.rigs.retain(|rig| rig.0 != purpose);
        self.reseed(self.seed)
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Snapshot)) -> &mut Self {
        let mut scene = self.sim.snapshot();
        change(&mut scene);
        self.sim.restore(&scene);
        self
    }

    pub fn in_round(&mut self, round: i32) -> &mut Self {
        self.set(|scene| scene.calendar.round = round)
    }

    pub fn with_ranks(&mut self, ranks: [u8; 4]) -> &mut Self {
        self.set(|scene| scene.players.iter_mut().zip(ranks).for_each(|(player, rank)| player.rank = rank))
    }

    pub fn with_cash(&mut self, seat: Seat, cash: i64) -> &mut Self {
        self.set(|scene| scene.players[seat].cash = Money(cash))
    }

    pub fn with_stock(&mut self, seat: Seat, good: Good, units: i32) -> &mut Self {
        self.set(|scene| scene.players[seat].stock[good] = units)
    }

    pub fn with_stocks(&mut self, good: Good, units: [i32; 4]) -> &mut Self {
        SEATS.into_iter().fold(self, |table, seat| table.with_stock(seat, good, units[seat.index()]))
    }

    pub fn with_store(&mut self, good: Good, units: i32) -> &mut Self {
        self.set(|scene| scene.store.stock[good] = units)
    }

    pub fn with_price(&mut self, good: Good, price: i64) -> &mut Self {
        self.set(|scene| scene.store.prices[good] = Money(price))
    }

    pub fn with_corral(&mut self, mules: i32) -> &mut Self {
        self.set(|scene| scene.store.mules = mules)
    }

    pub fn with_peaks(&mut self, number: u8, peaks: u8) -> &mut Self {
        self.set(|scene| scene.plots[plot(number)].peaks = peaks)
    }

    pub fn with_plots(&mut self, seat: Seat, numbers: impl IntoIterator<Item = u8>) -> &mut Self {
        self.set(|scene| numbers.into_iter().for_each(|number| scene.plots[plot(number)].owner = Some(seat)))
    }

    /// Gives the plots too.
    pub fn with_mules(&mut self, seat: Seat, good: Good, numbers: impl IntoIterator<Item = u8>) -> &mut Self {
        numbers.into_iter().fold(self, |table, number| table.with_output(seat, good, number, 0))
    }

    /// A plot with a mule that has just made this much.
    pub fn with_output(&mut self, seat: Seat, good: Good, number: u8, output: i32) -> &mut Self {
        let mule = Mule {
            outfit: Some(good),
            harvest: Some(Harvest { output, ..Harvest::default() }),
            ..Mule::default()
        };
        self.with_plots(seat, [number])
            .set(|scene| scene.mules.insert(0, (MuleLocation::Working(plot(number)), mule)))
    }

    pub fn leading(&mut self, seat: Seat, outfit: Option<Good>) -> &mut Self {
        self.set(|scene| {
            scene.mules.insert(0, (MuleLocation::LedBy(seat), Mule { outfit, ..Mule::default() }))
        })
    }

    pub fn standing(&mut self, seat: Seat, place: Place) -> &mut Self {
        self.set(|scene| scene.turns[seat].place = place)
    }

    /// Plays the scene once for each seed, and leaves it as it was.
    pub fn trials<T>(&mut self, seeds: u64, mut play: impl FnMut(&mut Self) -> T) -> Vec<T> {
        let scene = self.sim.snapshot();
        let trial = |seed| {
            let result = play(self.reseed(seed));
            self.sim.restore(&scene);
            result
        };
        (0..seeds).map(trial).collect()
    }
}

/// Letting time pass.
impl Table {
    fn step(&mut self, most: i64, inputs: &[(Seat, Input)]) -> i64 {
        let elapsed = self.sim.step_up_to(Ticks(most), inputs, &mut self.oracle).unwrap();
        self.news.extend(self.sim.events());
        elapsed.0
    }

    /// One tick, with these inputs.
    pub fn send_all(&mut self, inputs: &[(Seat, Input)]) -> &mut Self {
        self.news.clear();
        self.step(1, inputs);
        self
    }

    pub fn send(&mut self, seat: Seat, input: Input) -> &mut Self {
        self.send_all(&[(seat, input)])
    }

    pub fn all_press(&mut self) -> &mut Self {
        self.send_all(&SEATS.map(|seat| (seat, Input::Ready(self.phase()))))
    }

    pub fn wait(&mut self, mut ticks: i64) -> &mut Self {
        while ticks > 0 {
            ticks -= self.step(ticks, &[]);
        }
        self
    }

    /// Waits for an event, and says how many ticks that took.
    pub fn until(&mut self, is_it: impl Fn(&Event) -> bool) -> i64 {
        let mut waited = 0;
        while waited == 0 || !self.sim.events().iter().any(&is_it) {
            assert!(waited < PATIENCE, "it never happened; there was only {:?}", self.news);
            waited += self.step(PATIENCE, &[]);
        }
        waited
    }

    pub fn until_next_phase(&mut self) -> i64 {
        self.until(|event| matches!(event, Event::Began(_)))
    }

    /// Walks tick by tick until `arrived`, and says how many that took.
    pub fn walk(&mut self, seat: Seat, heading: Heading, arrived: impl Fn(Place) -> bool) -> i64 {
        let start = self.now();
        self.send(seat, Input::Walk(heading));
        while !arrived(self.view().turn(seat).place) {
            assert!(self.view().turn(seat).is_open(), "the turn ended on the way");
            self.wait(1);
        }
        self.now() - start
    }
}

/// Looking.
impl Table {
    pub fn view(&self) -> View<'_> {
        self.sim.view()
    }

    pub fn now(&self) -> i64 {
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

    pub fn corral(&self) -> i32 {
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

    /// The outfit of the led mule, if there is one.
    pub fn led(&self, seat: Seat) -> Option<Option<Good>> {
        self.view().mule(MuleLocation::LedBy(seat)).map(|mule| mule.outfit)
    }

    pub fn line(&self, seat: Seat) -> i64 {
        self.view().line(seat).price.0
    }

    /// The bottom and the top of the auction's scale.
    pub fn scale(&self) -> (i64, i64) {
        let scale = self.view().floor().scale;
        (scale.low.0, scale.top().0)
    }

    pub fn refusal(&self) -> Option<Refusal> {
        self.news
            .iter()
            .find_map(|event| if let Event::Refused { why, .. } = event { Some(*why) } else { None })
    }

    /// What the oracle told the last step.
    pub fn reveals(&self) -> &[Reveal] {
        self.oracle.reveals()
    }
}
