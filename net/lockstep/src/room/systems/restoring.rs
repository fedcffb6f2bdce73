//! Reopens a table from its ledger and its journal.

use std::time::Duration;

use faracre_record::{GameFile, Host};
use faracre_rules::Rules;

use super::expiry::UNFINISHED_GAME_LIFETIME;
use crate::protocol::Commitment;
use crate::room::state::{
    InputQueue, Ledger, Member, RestoreError, Room, RoomServices, StoredGame, StoredMember, TableConfig,
};

impl Room {
    /// A game in progress stays paused until its players are back, or a majority of those who are votes to resume.
    pub fn restore(
        ledger: &[u8],
        journal: &[u8],
        services: Box<dyn RoomServices>,
        now: Duration,
    ) -> Result<Self, RestoreError> {
        let ledger = Ledger::parse(ledger)?;
        let rules = Rules::from_toml(&ledger.rules)?;
        if ledger.chairs.seat_count() != rules.seats {
            return Err(RestoreError::CorruptLedger);
        }
        let member = |stored: StoredMember| Member {
            pauses_left: stored.pauses_left,
            wants_pause: stored.wants_pause.then_some(true),
            has_ever_connected: true,
            identity: stored.identity,
            only_watches: stored.only_watches,
            ..Member::new(stored.id, stored.fingerprint, stored.name, stored.follows_game, now)
        };
        let config =
            TableConfig { rules, people: 0, speed: ledger.settings.speed, terms: ledger.terms, preset: None };
        let mut room = Self {
            settings: ledger.settings,
            chairs: ledger.chairs,
            members: ledger.members.into_iter().map(member).collect(),
            admission_count: ledger.admission_count,
            kicked: ledger.kicked.into(),
            unattended_for: Duration::from_secs(ledger.unattended_seconds).min(UNFINISHED_GAME_LIFETIME),
            ..Self::new(config, services, now)
        };
        if let Some(game) = ledger.game {
            room.pause.called =
                ledger.called_pause.map(|(by, seconds)| (by, now + Duration::from_secs(seconds.into())));
            (room.pause.is_recovering, room.pause.is_paused_by_admin) = (true, ledger.is_paused_by_admin);
            room.resume_game(game, journal)?;
        }
        Ok(room)
    }

    fn resume_game(&mut self, stored: StoredGame, journal: &[u8]) -> Result<(), RestoreError> {
        let (file, progress) = GameFile::read_journal(journal)?;
        if Commitment::from_secret(&file.game.secret) != stored.commitment {
            // The host crashed between writing a new game's journal and its ledger, so nobody has played that game.
            self.pause = Default::default();
            return Ok(());
        }
        let (host, mut attendance) = (Host::resume(file, progress.tick)?, stored.attendance);
        let seats = host.view().rules().seats;
        // Once a game is over, new rules may have given the table another number of chairs.
        let seat_counts_agree = (host.is_over() || self.chairs.seat_count() == seats)
            && [stored.members.seat_count(), attendance.seats.seat_count(), progress.taken.seat_count()]
                == [seats; 3];
        if !seat_counts_agree {
            return Err(RestoreError::CorruptLedger);
        }
        attendance.is_recorded |= !self.terms.keeps_results;
        attendance.resume_at(host.view());
        let queues = host.view().per_seat(|seat| InputQueue::new(stored.members[seat], progress.taken[seat]));
        self.begin_hosting_game(host, stored.bot_seed, queues, attendance);
        if !self.is_playing() {
            self.prepare_for_rematch();
        }
        Ok(())
    }
}
