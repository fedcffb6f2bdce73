//! Where the Crystite may be: the mean of many guesses at the deposits, each fitting every known grade.

use faracre_rules::planet::PerPlot;
use faracre_rules::{Dice, PlotId, View};

use super::FINE;
use super::plots::Plots;

/// The deposits that it tries to place, over all its guesses.
const EFFORT: i32 = 768;

pub struct Prospect {
    /// The expected grade, in sixteenths.
    pub grade: PerPlot<i32>,
    /// Its variance, in sixteenths.
    pub doubt: PerPlot<i32>,
}

/// What the known grades say about the deposits' centres.
struct Clues {
    /// No centre can be anywhere else.
    allowed: Plots,
    /// Each of these holds a centre. The smallest come first.
    rings: Vec<Plots>,
}

impl Prospect {
    pub fn new(view: View, seed: u64) -> Self {
        let planet = &view.rules().planet;
        let (mut guesses, mut sums, mut squares) = (0, PerPlot::<i32>::default(), PerPlot::<i32>::default());
        if planet.crystite {
            let (clues, mut dice) = (Clues::new(view), Dice::keyed(&[seed]));
            let tries = EFFORT / planet.deposits.max(4);
            for centres in (0..tries).filter_map(|_| clues.guess(planet.deposits, &mut dice)) {
                guesses += 1;
                // A plot of grade g is counted once for each of 1 to g, and those odd numbers add up to g².
                for grade in 1..=i32::from(planet.deposit_grade) {
                    for plot in centres.within(i32::from(planet.deposit_grade) - grade, planet.wrap).iter() {
                        sums[plot] += 1;
                        squares[plot] += 2 * grade - 1;
                    }
                }
            }
        }
        let (guesses, known) = (guesses.max(1), |plot| view.plot(plot).known.map(|known| known.grade));
        let grade =
            PerPlot::from_fn(|plot| known(plot).map_or(FINE * sums[plot] / guesses, |g| FINE * i32::from(g)));
        let doubt = PerPlot::from_fn(|plot| match known(plot) {
            Some(_) => 0,
            None => FINE * squares[plot] / guesses - grade[plot] * grade[plot] / FINE,
        });
        Self { grade, doubt }
    }
}

impl Clues {
    fn new(view: View) -> Self {
        let (richest, struck) = (view.rules().planet.deposit_grade, view.rules().colony.meteorite_grade);
        let (mut allowed, mut rings, wraps) = (Plots::ALL, Vec::new(), view.rules().planet.wrap);
        for plot in PlotId::all() {
            let Some(known) = view.plot(plot).known else { continue };
            if known.grade > richest || (known.grade == struck && known.assayed_by.is_none()) {
                continue;
            }
            let steps = i32::from(richest - known.grade);
            allowed = allowed - Plots::only(plot).within(steps - 1, wraps);
            rings.extend((known.grade > 0).then(|| Plots::only(plot).within(steps, wraps)));
        }
        rings.iter_mut().for_each(|ring| *ring = *ring & allowed);
        rings.sort_by_key(|ring| ring.count());
        Self { allowed, rings }
    }

    /// None if the centres ran out before every clue was met.
    fn guess(&self, deposits: i32, dice: &mut Dice) -> Option<Plots> {
        let mut pick = |among: Plots| among.iter().nth(dice.below(among.count()) as usize).map(Plots::only);
        let mut centres = Plots::NONE;
        for _ in 0..deposits {
            centres = centres | pick(self.unmet(centres).next().unwrap_or(self.allowed - centres))?;
        }
        // Placing them clue by clue favours some layouts. Moving each to anywhere that fits evens that out.
        for centre in centres.iter() {
            let others = centres - Plots::only(centre);
            let fitting = self.unmet(others).fold(self.allowed - others, |fitting, ring| fitting & ring);
            centres = pick(fitting).map_or(centres, |moved| others | moved);
        }
        self.unmet(centres).next().is_none().then_some(centres)
    }

    fn unmet(&self, centres: Plots) -> impl Iterator<Item = Plots> {
        self.rings.iter().copied().filter(move |&ring| ring & centres == Plots::NONE)
    }
}
