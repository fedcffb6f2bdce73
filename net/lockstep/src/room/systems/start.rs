//! Starts a game once all the players are ready and the server allows it.

use faracre_record::{Game, Host};
use faracre_rules::{Seat, SeatCount, Secret, Settler, Setup, Ticks, View};

use crate::protocol::{Chair, JoinRefusal};
use crate::room::state::{Attendance, GuestSendState, InputQueue, PAUSES_PER_GAME, Room, SeatAttendance};

impl Room {
    fn is_ready_to_start(&self) -> bool {
        let is_ready = |chair: &Chair| match chair {
            Chair::Open => false,
            Chair::Bot => true,
            Chair::Person { member, is_ready, .. } => {
                *is_ready
                    && self.index_of_member(*member).is_some_and(|index| self.members[index].is_present())
            }
        };
        self.are_games_allowed
            && !self.is_playing_as_guests_see_it()
            && !self.has_unrecorded_result()
            && self.chairs.iter().all(is_ready)
            && self.chairs.iter().any(|chair| *chair != Chair::Bot)
    }

    /// The server approves each rematch and each public game, because its conditions may have changed since the
    /// table opened.
    fn start_needs_server_approval(&self) -> bool {
        self.terms.keeps_results && !self.starts_by_itself() && (self.game.is_some() || self.terms.is_public)
    }

    /// Returns true if everybody is ready, and the game is waiting only for [`Self::approve_or_refuse_start`].
    pub fn awaits_start_approval(&self) -> bool {
        self.start_needs_server_approval() && self.is_ready_to_start()
    }

    /// Starts the game, or announces the given reason in the chat and makes everybody unready.
    pub fn approve_or_refuse_start(&mut self, decision: Result<(), &str>) {
        match decision {
            _ if !self.awaits_start_approval() => {}
            Ok(()) => self.start_game(),
            Err(reason) => {
                self.announce(reason);
                self.set_ready(false, |_| true);
                self.mark_roster_and_ledger_changed();
            }
        }
    }

    pub(super) fn start_if_ready(&mut self) {
        if self.is_ready_to_start() && !self.start_needs_server_approval() {
            self.start_game();
        }
    }

    fn start_game(&mut self) {
        while let Some(index) = self.members.iter().position(|member| member.is_kept_for_ending) {
            self.remove_member(index, JoinRefusal::Left);
        }
        let setup = self.seat_mission_cast().unwrap_or_else(|| self.setup_for_next_game());
        let secret = Secret::from_bytes(self.services.random());
        let bot_seed = Secret::from_bytes(self.services.random()).bot_seed();
        let mut rules = self.rules.clone().with_clocks(self.settings.clocks);
        // The leader's setting can't turn simultaneous turns off, because the guests have seen them in the rule file.
        rules.simultaneous |= self.settings.simultaneous;
        let oracle = self.services.oracle(secret, &rules);
        let mut host = Host::with_oracle(Game { rules, setup, secret, seed: None }, oracle);
        // The first tick generates the planet, which the guests' first snapshot must show.
        host.play_until(Ticks::ONE, &mut |_: View, _: &[_]| {});
        for member in &mut self.members {
            (member.follows_game, member.pauses_left, member.wants_pause) = (true, PAUSES_PER_GAME, None);
            member.feed.iter_mut().for_each(GuestSendState::restart);
        }
        self.pause = Default::default();
        self.set_ready(false, |_| true);
        self.mark_roster_and_ledger_changed();
        let queues = self.chairs.each_ref().map(|chair| InputQueue::new(chair.member(), 0));
        self.begin_hosting_game(host, bot_seed, queues, self.starting_attendance());
    }

    /// Somebody who plays a mission alone gets its seat, its species and its rivals, whatever they have chosen.
    fn seat_mission_cast(&mut self) -> Option<Setup> {
        let people: Vec<_> = self.chairs.seats().filter(|&seat| self.chairs[seat] != Chair::Bot).collect();
        let (Some(mission), &[seat]) = (self.rules.mission.clone(), &people[..]) else { return None };
        self.chairs.swap(Seat::FIRST.index(), seat.index());
        for (bot, rival) in self.settings.bots.iter_mut().skip(1).zip(&mission.rivals) {
            if self.services.is_bot_offered(&rival.bot) {
                bot.clone_from(&rival.bot);
            }
        }
        let Chair::Person { name, species, .. } = &mut self.chairs[Seat::FIRST] else { return None };
        *species = mission.species;
        Setup::for_mission(&self.rules, name)
    }

    /// Chooses bots whose names and species differ from the people's, and from each other's, as far as possible.
    fn setup_for_next_game(&self) -> Setup {
        let people = self.chairs.each_ref().map(|chair| match chair {
            Chair::Person { name, species, .. } => {
                Some(Settler { name: name.clone(), species: *species, is_bot: false })
            }
            Chair::Open | Chair::Bot => None,
        });
        let mut bots: Vec<_> = SeatCount::MAX.iter().map(Settler::bot_at).collect();
        bots.sort_by_key(|bot| {
            let people = people.iter().flatten();
            let is_named_alike = people.clone().any(|person| person.name.eq_ignore_ascii_case(&bot.name));
            (is_named_alike, people.filter(|person| person.resembles(bot)).count())
        });
        let mut bots = bots.into_iter();
        Setup {
            settlers: people
                .map(|person| person.or_else(|| bots.next()).expect("there is a bot for every seat")),
        }
    }

    /// A member's identity goes with their first seat only. Other people at the same machine play the rest.
    fn starting_attendance(&self) -> Attendance {
        let attendance = |seat: Seat| {
            let Some(id) = self.chairs[seat].member() else { return SeatAttendance::default() };
            let index = self.index_of_member(id).filter(|_| self.first_seat_of(id) == Some(seat));
            SeatAttendance::from_start(index.and_then(|index| self.members[index].identity))
        };
        Attendance {
            seats: self.rules.per_seat(attendance),
            is_recorded: !self.terms.keeps_results,
            counted_until: Ticks::ZERO,
        }
    }
}
