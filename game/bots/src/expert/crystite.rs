//! Estimates hidden Crystite grades, as the mean of many random placements of the deposits that fit every known grade.

use std::cell::RefCell;
use std::rc::Rc;

use faracre_rules::planet::PerPlot;
use faracre_rules::{Dice, Grid, PlotId, PlotSet, View};

use super::adjacency::Adjacency;
use super::arithmetic::SIXTEENTHS_PER_UNIT;
use crate::memo::Memo;

/// All the guesses together place at most this many deposits.
const MAX_DEPOSIT_PLACEMENTS: i32 = 768;

pub struct CrystiteEstimate {
    /// This is each plot's expected grade, in sixteenths.
    pub grade: PerPlot<i32>,
    /// This is the variance of each plot's grade, in sixteenths.
    pub variance: PerPlot<i32>,
}

/// Holds what the known grades imply about where the deposits' centres are.
#[derive(Clone, PartialEq)]
struct DepositClues {
    grid: Grid,
    adjacency: Adjacency,
    deposits: i32,
    richest_grade: u8,
    /// Every centre is on one of these plots.
    allowed: PlotSet,
    /// Each of these sets holds at least one centre. The smallest sets come first.
    areas_holding_a_centre: Vec<PlotSet>,
}

/// Counts up to 255 for every plot at once. The first set holds each count's lowest binary digit, and so on.
#[derive(Clone, Default)]
struct PlotTally([PlotSet; 8]);

const _: () = assert!(MAX_DEPOSIT_PLACEMENTS / 4 <= 255, "a tally must be able to count every guess");

impl PlotTally {
    fn add(&mut self, mut plots: PlotSet) {
        for digit in &mut self.0 {
            let carry = *digit & plots;
            (*digit, plots) = ((*digit | plots) - carry, carry);
        }
    }

    fn count(&self, plot: PlotId) -> i32 {
        self.0.iter().rev().fold(0, |count, digit| 2 * count + i32::from(digit.contains(plot)))
    }
}

/// Sums up many guesses at where the deposits are.
#[derive(Default)]
struct GuessTallies {
    guesses: i32,
    /// The first tally counts the guesses that give a plot the richest grade, the next at least one less, and so on.
    by_grade: Vec<PlotTally>,
}

impl GuessTallies {
    /// A table's bots have one seed and usually the same clues, so the last result is kept for whoever asks next.
    fn cached(clues: DepositClues, seed: u64) -> Rc<Self> {
        thread_local! {
            static LAST: RefCell<Memo<(DepositClues, u64), Rc<GuessTallies>>> = RefCell::default();
        }
        LAST.with_borrow_mut(|last| {
            last.get_or_compute((clues.clone(), seed), || Rc::new(Self::new(&clues, seed))).clone()
        })
    }

    fn new(clues: &DepositClues, seed: u64) -> Self {
        let (mut guesses, mut by_grade) = (0, vec![PlotTally::default(); clues.richest_grade.into()]);
        let (tries, mut dice) = (MAX_DEPOSIT_PLACEMENTS / clues.deposits.max(4), Dice::keyed(&[seed]));
        for centres in (0..tries).filter_map(|_| clues.guess_deposit_centres(&mut dice)) {
            guesses += 1;
            let mut reached = centres;
            for tally in &mut by_grade {
                tally.add(reached);
                reached = reached | clues.adjacency.neighbours(reached);
            }
        }
        Self { guesses, by_grade }
    }
}

/// Keeps the estimate until another plot's grade becomes known.
#[derive(Default)]
pub struct CrystiteEstimateCache(Memo<PlotSet, CrystiteEstimate>);

impl CrystiteEstimateCache {
    pub fn get_or_compute(&mut self, view: View, seed: u64) -> &CrystiteEstimate {
        let known = view.known_grades().map(|(plot, _)| plot).collect();
        self.0.get_or_compute(known, || CrystiteEstimate::new(view, seed))
    }
}

impl CrystiteEstimate {
    pub fn new(view: View, seed: u64) -> Self {
        let tallies = match view.rules().planet.crystite {
            true => GuessTallies::cached(DepositClues::new(view), seed),
            false => Rc::default(),
        };
        let (grid, known) = (view.grid(), |plot| view.known_grade(plot).map(|known| known.grade));
        let mean = |plot: PlotId, weight: fn(i32) -> i32| {
            let by_grade = tallies.by_grade.iter().rev().zip(1..);
            let sum: i32 = by_grade.map(|(tally, grade)| tally.count(plot) * weight(grade)).sum();
            SIXTEENTHS_PER_UNIT * sum / tallies.guesses.max(1)
        };
        let grade = PerPlot::new(grid, |plot| {
            known(plot).map_or_else(|| mean(plot, |_| 1), |grade| SIXTEENTHS_PER_UNIT * i32::from(grade))
        });
        let variance = PerPlot::new(grid, |plot| match known(plot) {
            Some(_) => 0,
            // A plot of grade g is counted once for each of 1 to g, and those odd numbers add up to g².
            None => mean(plot, |grade| 2 * grade - 1) - grade[plot] * grade[plot] / SIXTEENTHS_PER_UNIT,
        });
        Self { grade, variance }
    }
}

/// Returns one random set of grades that fits every known grade. If no placement fits, the unknown grades are 0.
pub fn guess_grades(view: View, dice: &mut Dice) -> PerPlot<u8> {
    const MAX_TRIES: usize = 16;
    let (planet, clues) = (&view.rules().planet, DepositClues::new(view));
    let centres = (0..MAX_TRIES).find_map(|_| clues.guess_deposit_centres(dice)).unwrap_or_default();
    let guess = |plot: PlotId| {
        let steps = centres.iter(view.grid()).map(|centre| planet.steps(centre, plot)).min();
        steps.map_or(0, |steps| (i32::from(planet.deposit_grade) - steps).max(0) as u8)
    };
    PerPlot::new(view.grid(), |plot| {
        view.known_grade(plot).map_or_else(|| guess(plot), |known| known.grade.min(planet.deposit_grade))
    })
}

impl DepositClues {
    fn new(view: View) -> Self {
        let (richest, meteorite_grade) =
            (view.rules().planet.deposit_grade, view.rules().colony.meteorite_grade);
        let (mut allowed, mut areas_holding_a_centre) = (PlotSet::from_iter(view.plots()), Vec::new());
        let adjacency = Adjacency::new(view.rules());
        for (plot, known) in view.known_grades() {
            if known.grade > richest || (known.grade == meteorite_grade && known.assayed_by.is_none()) {
                continue;
            }
            let steps = i32::from(richest - known.grade);
            allowed = allowed - adjacency.plots_within_steps(steps - 1, PlotSet::single(plot));
            areas_holding_a_centre.extend(
                (known.grade > 0).then(|| adjacency.plots_within_steps(steps, PlotSet::single(plot))),
            );
        }
        areas_holding_a_centre.iter_mut().for_each(|area| *area = *area & allowed);
        areas_holding_a_centre.sort_by_key(|area| area.len());
        // An area that contains a smaller one says nothing new. Late in a game that is true of most of them.
        let mut smallest: Vec<PlotSet> = Vec::new();
        for area in areas_holding_a_centre {
            if smallest.iter().all(|&inner| !(inner - area).is_empty()) {
                smallest.push(area);
            }
        }
        Self {
            grid: view.grid(),
            adjacency,
            deposits: view.rules().planet.deposits,
            richest_grade: richest,
            allowed,
            areas_holding_a_centre: smallest,
        }
    }

    /// Places the centres at random. Returns `None` if they ran out before every clue was met.
    fn guess_deposit_centres(&self, dice: &mut Dice) -> Option<PlotSet> {
        let mut pick = |among: PlotSet| {
            among.nth(self.grid, dice.below(among.len() as i32) as usize).map(PlotSet::single)
        };
        let (mut centres, mut areas) = (PlotSet::EMPTY, self.areas_holding_a_centre.iter());
        for _ in 0..self.deposits {
            let lacking = areas.find(|&&area| (area & centres).is_empty());
            centres = centres | pick(lacking.copied().unwrap_or(self.allowed - centres))?;
        }
        // Placing the centres clue by clue favours some layouts. Moving each to a random plot that fits evens that out.
        for centre in centres.iter(self.grid) {
            let others = centres - PlotSet::single(centre);
            let fitting = self
                .areas_lacking_a_centre(others)
                .fold(self.allowed - others, |fitting, area| fitting & area);
            centres = pick(fitting).map_or(centres, |moved| others | moved);
        }
        self.areas_lacking_a_centre(centres).next().is_none().then_some(centres)
    }

    fn areas_lacking_a_centre(&self, centres: PlotSet) -> impl Iterator<Item = PlotSet> {
        self.areas_holding_a_centre.iter().copied().filter(move |&area| (area & centres).is_empty())
    }
}
