//! Opening a table.

use std::net::IpAddr;

use faracre_lockstep::{Patron, TableConfig, Terms};
use faracre_rules::Rules;
use faracre_transport::Code;

use super::{Kind, Listing, Table, entering};
use crate::accounts::{Role, password};
use crate::community::{Community, now};
use crate::limits::OpenerKind;
use crate::lobby::classes::Class;
use crate::problem::{Problem, Result, permit, require};
use crate::web::{Reply, Visit};

/// Of one account's or one browser's tables, how many may be waiting for their first game.
const MOST_WAITING: usize = 32;

/// A table that is about to be opened.
pub struct Order {
    pub listing: Listing,
    pub people: usize,
    pub bars_whispers: bool,
    rules: Rules,
    speed: f64,
}

impl Order {
    fn custom(rules: Rules) -> Self {
        let listing =
            Listing { opened_at: now(), has_known_map: rules.planet.is_known(), ..Listing::default() };
        Self { listing, people: 4, bars_whispers: false, rules, speed: 1.0 }
    }

    pub fn of_class(community: &Community, class: &Class) -> Result<Self> {
        let mut order = Self::custom(Rules::from_toml(&class.rules).map_err(Problem::bug)?);
        order.speed = class.speed.min(community.config.max_speed);
        order.listing.class = Some((class.id, class.name.clone()));
        order.listing.has_listed_class = class.owner.is_none();
        Ok(order)
    }

    pub fn place(&self, community: &Community, caller: IpAddr, code: Option<Code>) -> Result<Code> {
        community.check_new_games()?;
        let (config, listing) = (&community.config, &self.listing);
        let mut charter = TableConfig::new(self.rules.clone(), self.people, self.speed);
        charter.terms = Terms {
            keeps_results: true,
            is_public: listing.is_listed || listing.class.is_some(),
            starts_after: match listing.kind {
                Kind::Ordinary => None,
                Kind::Quick => Some(config.quick_match_wait),
                Kind::Tournament { .. } => Some(config.tournament_wait),
            },
            bars_whispers: self.bars_whispers,
            opener: listing.opener,
            ..Terms::default()
        };
        listing.put_in(&mut charter.terms);
        community
            .tables
            .open(caller, charter, code)
            .map_err(|cause| Problem::forbidden(format!("No table was opened: {cause}.")))
    }
}

/// A caller's own limit comes first, so that they run out long before their address does.
pub fn spend_a_table(visit: &Visit) -> Result<()> {
    let (limits, patron) = (&visit.community.limits, visit.caller.patron());
    let kind = match patron {
        Some(Patron::Guest(_)) => OpenerKind::Browser,
        Some(_) => OpenerKind::Account,
        None => OpenerKind::Unknown,
    };
    patron
        .into_iter()
        .try_for_each(|patron| limits.own_tables.spend(visit.your_id().map_or(patron, Patron::Account)))?;
    limits.tables.spend((visit.subscriber(), kind))
}

fn check_waiting_tables(visit: &Visit) -> Result<()> {
    let Some(patron) = visit.caller.patron() else { return Ok(()) };
    let waiting = Table::survey(&visit.community.tables, |room| room.view().is_none());
    let own = waiting.iter().filter(|table| table.listing.opener.is_some_and(|opener| opener.is(patron)));
    permit(
        own.count() < MOST_WAITING,
        format!("You have {MOST_WAITING} tables that are waiting for players. Use one of those."),
    )
}

pub fn form(visit: &mut Visit) -> Result<Reply> {
    page!(visit, "new-table.html", "Open a table", {
        classes: Vec<Class> = Class::offered(visit.db, visit.your_id())?,
    })
}

pub fn open(visit: &mut Visit) -> Result<Reply> {
    let (community, fields) = (visit.community, &visit.fields);
    check_waiting_tables(visit)?;
    let mut order = if fields.has("class") {
        let class = Class::chosen(visit)?;
        class.check_room(community, 1)?;
        Order::of_class(community, &class)?
    } else {
        require(!fields.text("rules").trim().is_empty(), "Choose a class, or give rules of your own.")?;
        Order::custom(community.tables.check_rules(fields.text("rules"), visit.client.address)?)
    };
    (order.people, order.bars_whispers) =
        (fields.number("people", 1..=4)?.unwrap_or(4), fields.is_set("bars_whispers"));
    let listing = &mut order.listing;
    listing.is_listed = !fields.is_set("is_private");
    if listing.is_listed {
        let least = if listing.has_listed_class { Role::Novice } else { Role::Apprentice };
        permit(
            visit.you()?.title() >= least,
            format!("{} Anybody may open a private table.", least.who_may()),
        )?;
    }
    (listing.host, listing.opener) = (visit.your_id(), visit.caller.patron());
    listing.title = fields.line("title", 0..=48)?;
    if let host @ Some(_) = visit.caller.account.as_ref() {
        listing.is_named_after_host = listing.title.is_empty();
        listing.follow_host(host);
    }
    listing.lowest_rating = fields.number("lowest_rating", -100.0..=100.0)?;
    listing.highest_rating =
        fields.number("highest_rating", listing.lowest_rating.unwrap_or(-100.0)..=100.0)?;
    listing.lowest_completion = fields.number("lowest_completion", 0..=100)?;
    listing.uses_block_list = fields.is_set("uses_block_list");
    if listing.uses_block_list || listing.needs_an_account() {
        visit.you()?;
    }
    spend_a_table(visit)?;
    listing.password =
        fields.has("password").then(|| password::hash_for(visit, fields.text("password"))).transpose()?;
    let code = order.place(community, visit.client.address, None)?;
    entering::let_in(visit, code, false)
}
