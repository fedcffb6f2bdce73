//! The colony event phase, in which a card from the colony's deck changes the round's output.
//!
//! The deck is never shuffled into an order. Each card is drawn from those that are left, which every player can
//! count.

use crate::economy::{Land, restore_layers};
use crate::entities::{Colony, Mules, Players, Plots};
use crate::good::Good;
use crate::grid::PlotId;
use crate::hand_made::MAX_PEAKS_PER_PLOT;
use crate::luck::Purpose;
use crate::oracle::Oracle;
use crate::phases::step::Step;
use crate::phases::systems::PhaseSystems;
use crate::ruleset::Rules;
use crate::seat::Seat;
use crate::state::Store;
use crate::state::{ColonyEvent, ColonyEventReport, ColonyHistory, MuleLocation, Player};
use crate::terrain::KnownGrade;
use crate::units::Ticks;

struct StruckColony<'a> {
    rules: &'a Rules,
    now: Ticks,
    oracle: &'a mut Oracle,
    store: &'a mut Store,
    players: &'a mut [Player],
    plots: Plots<'a, 'a>,
    mules: Mules<'a, 'a>,
}

pub fn systems() -> PhaseSystems {
    PhaseSystems::display_only().on_enter(draw_and_apply_event)
}

fn draw_event_card(
    rules: &Rules,
    round: i32,
    history: &mut ColonyHistory,
    oracle: &mut Oracle,
) -> ColonyEvent {
    if history.is_last_round(rules, round) {
        return ColonyEvent::Ship;
    }
    if history.cards_left.iter().all(|&cards| cards == 0) {
        history.cards_left = rules.colony.deck.counts();
    }
    let card = oracle.weighted(Purpose::ColonyCard.once(), &history.cards_left).expect("a deck has a card");
    history.cards_left[card] -= 1;
    ColonyEvent::CARDS[card]
}

fn draw_and_apply_event(
    Step { rules, calendar, oracle, .. }: Step,
    mut history: Colony<ColonyHistory>,
    mut store: Colony<Store>,
    mut players: Players,
    mut plots: Plots,
    mut mules: Mules,
) {
    let (event, land) =
        (draw_event_card(rules, calendar.round, &mut history, oracle), plots.land(rules, &mules));
    let mut colony = StruckColony {
        rules,
        now: calendar.tick,
        oracle,
        store: &mut store,
        players: players.all_mut(),
        plots: plots.reborrow(),
        mules: mules.reborrow(),
    };
    let mut happening = ColonyEventReport { event, plot: None, moved_to: None, row: None };
    match event {
        ColonyEvent::Pests => happening.plot = colony.strike_with_pests(&land),
        ColonyEvent::Pirates => colony.raid_by_pirates(&land),
        ColonyEvent::AcidRain => happening.row = Some(colony.drop_acid_rain(&land)),
        ColonyEvent::Planetquake => (happening.plot, happening.moved_to) = colony.shake_planet(&land).unzip(),
        ColonyEvent::Sunspots => {
            let boost = colony.rules.colony.sunspot_energy;
            colony.alter_output(
                &land,
                |_, good, output| if good == Good::Energy { output + boost } else { output },
            );
        }
        ColonyEvent::Meteorite => happening.plot = colony.drop_meteorite(&land),
        ColonyEvent::Radiation => {
            happening.plot = colony.pick_leaders_plot(&land, |_| true);
            happening.plot.and_then(|plot| colony.mules.remove(MuleLocation::Working(plot)));
        }
        ColonyEvent::StoreFire => {
            let stock = &mut colony.store.stock;
            (stock.food, stock.energy, stock.smithore) = (0, 0, 0);
        }
        ColonyEvent::Ship => {}
    }
    history.happening = Some(happening);
}

impl StruckColony<'_> {
    fn alter_output(&mut self, land: &Land, altered: impl Fn(PlotId, Good, i32) -> i32) {
        for (plot, _, good) in land.working_mules() {
            if let Some(harvest) = self.mules.harvest_mut(plot) {
                harvest.output = altered(plot, good, harvest.output).clamp(0, self.rules.production.most);
            }
        }
    }

    /// Puts layers back into the reserves of a living planet.
    fn replenish_reserves(&mut self, land: &Land, stocks: impl Iterator<Item = (PlotId, Good)>, layers: i32) {
        let mut land = land.clone();
        for (plot, good) in stocks {
            restore_layers(self.rules, &mut land, plot, good, layers);
        }
        self.plots.copy_reserves_from(&land);
    }

    /// Picks a random plot on which one of the leading players has a mule.
    fn pick_leaders_plot(&mut self, land: &Land, qualifies: impl Fn(PlotId) -> bool) -> Option<PlotId> {
        let leads = |seat: Seat| self.players[seat].rank <= self.rules.colony.leading_ranks;
        let targets: Vec<_> = land
            .working_mules()
            .filter(|&(plot, seat, _)| leads(seat) && qualifies(plot))
            .map(|(plot, ..)| plot)
            .collect();
        self.oracle.pick(Purpose::EventTarget.once(), &targets)
    }

    fn strike_with_pests(&mut self, land: &Land) -> Option<PlotId> {
        let eaten = self
            .pick_leaders_plot(land, |plot| land[plot].mule == Some(Good::Food) && land[plot].output > 0)?;
        self.alter_output(land, |plot, _, output| if plot == eaten { 0 } else { output });
        Some(eaten)
    }

    fn raid_by_pirates(&mut self, land: &Land) {
        let loot = self.rules.colony.pirates_take;
        self.alter_output(land, |_, good, output| if good == loot { 0 } else { output });
        self.rules.seats().for_each(|seat| self.players[seat].stock[loot] = 0);
        if self.rules.colony.pirates_raid_store {
            self.store.stock[loot] = 0;
        }
    }

    fn drop_acid_rain(&mut self, land: &Land) -> i32 {
        let row = self.oracle.below(Purpose::EventTarget.once(), land.grid().rows());
        let (heavy, light) = (self.rules.colony.rain_in_row, self.rules.colony.rain_elsewhere);
        self.alter_output(land, |plot, good, output| {
            output + if plot.row() == row { heavy[good] } else { light[good] }
        });
        let watered = land.grid().plots().filter(|plot| plot.row() == row).map(|plot| (plot, Good::Food));
        self.replenish_reserves(land, watered, self.rules.living.rain_food);
        row
    }

    fn shake_planet(&mut self, land: &Land) -> Option<(PlotId, PlotId)> {
        let divisor = self.rules.colony.quake_divisor;
        self.alter_output(land, |_, good, output| if good.is_mineral() { output / divisor } else { output });
        let mines =
            land.working_mules().filter(|(.., good)| good.is_mineral()).map(|(plot, _, good)| (plot, good));
        self.replenish_reserves(land, mines, self.rules.living.quake_layers);
        if !self.oracle.toss_coin(Purpose::QuakeMovesPeak.once()) {
            return None;
        }
        // A peak can move only from a plot that has dry land both to its east and to its west.
        let is_inland = |plot: &PlotId| {
            [-1, 1].iter().all(|&way| plot.shifted(0, way).is_some_and(|next| !next.is_river()))
        };
        let peaks: Vec<_> = self.plots.peaks(land.grid()).map(|peak| peak.plot).filter(is_inland).collect();
        let from = self.oracle.pick(Purpose::EventTarget.once(), &peaks)?;
        let to =
            from.shifted(0, if self.oracle.toss_coin(Purpose::QuakeDirection.once()) { 1 } else { -1 })?;
        // Only on a hand-drawn map can the plot beside a mountain already have the most peaks allowed.
        if self.plots[to].peaks >= MAX_PEAKS_PER_PLOT || self.plots[to].is_lake {
            return None;
        }
        self.plots[from].peaks -= 1;
        self.plots[to].peaks += 1;
        self.mules.remove(MuleLocation::Working(from));
        self.mules.remove(MuleLocation::Working(to));
        Some((from, to))
    }

    fn drop_meteorite(&mut self, land: &Land) -> Option<PlotId> {
        let table = &self.rules.colony;
        let may_be_poor =
            |plot: &PlotId| land[*plot].grade.is_none_or(|grade| grade <= table.meteorite_hits_up_to_grade);
        let sites: Vec<_> =
            land.grid().plots_off_river().filter(|&plot| !land[plot].is_lake).filter(may_be_poor).collect();
        let plot = self.oracle.pick_poor_plot(&sites, table.meteorite_hits_up_to_grade)?;
        self.plots[plot].known =
            Some(KnownGrade { grade: table.meteorite_grade, since: self.now, assayed_by: None });
        (self.plots[plot].has_crater, self.plots[plot].reserves.crystite_missing) = (true, 0);
        self.mules.remove(MuleLocation::Working(plot));
        Some(plot)
    }
}
