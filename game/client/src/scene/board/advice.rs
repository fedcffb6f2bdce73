//! Where a player most likely wants to go next. The prompt says it, and the board makes it glow.

use faracre_bots::autopilot::{Goal, travel_time};
use faracre_rules::planet::Shop;
use faracre_rules::{Errand, Good, PlotId, Post, Stage, Ticks};

use crate::scene::Scene;

impl Scene<'_> {
    /// The person's plots that a mule of this good could go on: the empty ones, or else those it would change.
    pub(in crate::scene) fn homes_for(self, good: Good) -> Vec<PlotId> {
        let land = self.view.land();
        let suits = |&plot: &PlotId| !(plot.is_river() && good.is_mineral()) && land[plot].mule != Some(good);
        let (empty, working): (Vec<_>, Vec<_>) =
            land.owned_by(self.me).filter(suits).partition(|&plot| land[plot].mule.is_none());
        if empty.is_empty() { working } else { empty }
    }

    /// None while the person leads a mule, or has a plot to visit first.
    pub(in crate::scene) fn next_shop(self) -> Option<Shop> {
        let (view, turn) = (self.view, self.view.turn(self.me));
        match (turn.sale, turn.assay) {
            _ if self.is_watching()
                || turn.stage != Stage::Walking
                || view.mule(Post::LedBy(self.me)).is_some() =>
            {
                None
            }
            (Errand::Marked(_), _) => Some(Shop::LandOffice),
            (Errand::None, Errand::Marked(_)) => Some(Shop::Assay),
            (Errand::None, Errand::None) => {
                Some(if self.can_add_a_mule() { Shop::Corral } else { Shop::Pub })
            }
            _ => None,
        }
    }

    /// What keeps the person from putting a mule on an empty plot of theirs, if they have one.
    pub(in crate::scene) fn why_no_mule(self) -> Option<String> {
        let (store, estate) = (self.view.store(), self.view.land().estate(self.me));
        match () {
            _ if estate.plots == estate.mules.total() => None,
            _ if store.mules == 0 => Some(t!("no-mule-in-corral")),
            _ if self.view.player(self.me).cash < store.mule_price + self.rules.store.outfits.food => {
                Some(t!("no-mule-too-dear"))
            }
            _ if self.view.turn(self.me).stage == Stage::Walking => Some(t!("no-mule-no-time")),
            _ => None,
        }
    }

    fn can_add_a_mule(self) -> bool {
        let (view, store, land) = (self.view, self.view.store(), self.view.land());
        let (turn, outfitter) = (view.turn(self.me), Goal::Visit(Shop::Outfitter(Good::Food)));
        let has_time = |plot| {
            let job = [Goal::Visit(Shop::Corral), outfitter, Goal::Use(plot)];
            travel_time(view, turn.place, &job) + Ticks::SECOND * 2 < turn.clock
        };
        let can_pay =
            store.mules > 0 && view.player(self.me).cash >= store.mule_price + self.rules.store.outfits.food;
        can_pay && land.owned_by(self.me).any(|plot| land[plot].mule.is_none() && has_time(plot))
    }
}
