//! Starting a game, once all are ready and the server allows it.

use faracre_rules::{PerSeat, Secret, Settler, Setup, Species, Ticks, View};

use super::Room;
use super::member::PAUSES_A_GAME;
use crate::protocol::{Chair, Refusal};
use faracre_record::{Game, Host};

impl Room {
    fn is_set_to_start(&self) -> bool {
        let is_set = |chair: &Chair| match chair {
            Chair::Open => false,
            Chair::Bot => true,
            Chair::Person { member, is_ready, .. } => {
                *is_ready && self.index_of(*member).is_some_and(|index| self.members[index].is_here())
            }
        };
        self.may_start
            && !self.withholds_or_plays()
            && !self.has_unrecorded_result()
            && self.chairs.0.iter().all(is_set)
            && self.chairs.0.iter().any(|chair| *chair != Chair::Bot)
    }

    /// What the server allowed when the table opened may not hold for a rematch, or once a class has filled up.
    fn needs_approval(&self) -> bool {
        self.terms.keeps_results && !self.starts_by_itself() && (self.play.is_some() || self.terms.is_public)
    }

    /// Whether all are ready, and the game waits only for [`Self::decide_start`].
    pub fn awaits_approval(&self) -> bool {
        self.needs_approval() && self.is_set_to_start()
    }

    /// A refusal is a sentence for the table's chat.
    pub fn decide_start(&mut self, answer: Result<(), &str>) {
        match answer {
            _ if !self.awaits_approval() => {}
            Ok(()) => self.start(),
            Err(why) => {
                self.announce(why);
                self.set_ready(false, |_| true);
                self.note_change();
            }
        }
    }

    pub(super) fn start_if_ready(&mut self) {
        if self.is_set_to_start() && !self.needs_approval() {
            self.start();
        }
    }

    fn start(&mut self) {
        while let Some(index) = self.members.iter().position(|member| member.has_lapsed) {
            self.remove(index, Refusal::Left);
        }
        let secret = Secret::from_bytes(self.services.random());
        let bot_seed = Secret::from_bytes(self.services.random()).bot_seed();
        let mut rules = self.rules.clone().with_clocks(self.settings.clocks);
        // Guests have read the rule file, so the leader can't undo what it asks for.
        rules.simultaneous |= self.settings.simultaneous;
        let oracle = self.services.oracle(secret, &rules);
        let game = Game { rules, setup: self.setup(), secret, seed: None };
        let mut host = Host::with_oracle(game, oracle);
        // Before its first tick there is no planet to show.
        host.play_until(Ticks::ONE, &mut |_: View, _: &[_]| {});
        for member in &mut self.members {
            (member.follows_game, member.pauses_left, member.wants_pause) = (true, PAUSES_A_GAME, None);
            member.feed.iter_mut().for_each(|feed| feed.start_afresh());
        }
        self.pauses = Default::default();
        self.set_ready(false, |_| true);
        self.note_change();
        self.seat_game(
            host,
            bot_seed,
            PerSeat::from_fn(|seat| self.chairs[seat].member()),
            PerSeat::default(),
            self.call_register(),
        );
    }

    /// The bots differ from the people and from each other.
    fn setup(&self) -> Setup {
        let people = self.chairs.0.each_ref().map(|chair| match chair {
            Chair::Person { name, species, .. } => {
                Some(Settler { name: name.clone(), species: *species, is_bot: false })
            }
            Chair::Open | Chair::Bot => None,
        });
        let likeness = |bot: &Settler| people.iter().flatten().filter(|person| person.resembles(bot)).count();
        let mut bots = Species::PLAIN.map(Settler::bot);
        bots.sort_by_key(likeness);
        let mut bots = bots.into_iter();
        Setup {
            settlers: PerSeat(
                people
                    .clone()
                    .map(|person| person.or_else(|| bots.next()).expect("there are more species than seats")),
            ),
        }
    }
}
