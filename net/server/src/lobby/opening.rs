//! Opening a table.

use std::net::IpAddr;

use faracre_lockstep::{Charter, Terms};
use faracre_rules::Rules;
use faracre_transport::Code;

use super::{Kind, Listing, Table, entering};
use crate::accounts::{Role, password};
use crate::community::{Community, now};
use crate::lobby::classes::{self, Class};
use crate::problem::{Problem, Result, permit, require};
use crate::web::{Reply, Visit};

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

    /// If the class has room for this many more games.
    pub fn of_class(community: &Community, class: &Class, games: usize) -> Result<Self> {
        let is_of_class =
            |table: &&Table| table.listing.class.as_ref().is_some_and(|(id, _)| *id == class.id);
        let tables = Table::survey(&community.tables, |room| room.terms().is_public);
        let live = tables.iter().filter(is_of_class).filter(|table| table.is_alive()).count();
        let full = format!("That class has room for {} games at once, and {live} are on.", class.most_games);
        permit((live + games) as i64 <= class.most_games, full)?;
        let mut order = Self::custom(Rules::from_toml(&class.rules).map_err(Problem::bug)?);
        order.speed = class.speed.min(community.config.max_speed);
        order.listing.class = Some((class.id, class.name.clone()));
        order.listing.has_listed_class = class.owner.is_none();
        Ok(order)
    }

    pub fn place(&self, community: &Community, caller: IpAddr) -> Result<Code> {
        community.check_new_games()?;
        let (config, listing) = (&community.config, &self.listing);
        let mut charter = Charter::new(self.rules.clone(), self.people, self.speed);
        charter.terms = Terms {
            keeps_results: true,
            is_public: listing.is_listed || listing.class.is_some(),
            starts_after: match listing.kind {
                Kind::Ordinary => None,
                Kind::Quick => Some(config.quick_match_wait),
                Kind::Tournament { .. } => Some(config.tournament_wait),
            },
            bars_whispers: self.bars_whispers,
            listing: serde_json::to_string(listing).map_err(Problem::bug)?,
        };
        community
            .tables
            .open(caller, charter)
            .map_err(|cause| Problem::forbidden(format!("No table was opened: {cause}.")))
    }
}

pub fn form(visit: &mut Visit) -> Result<Reply> {
    page!(visit, "new-table.html", "Open a table", {
        classes: Vec<Class> = Class::offered(visit.db, visit.your_id())?,
    })
}

pub fn open(visit: &mut Visit) -> Result<Reply> {
    let (community, fields) = (visit.community, &visit.fields);
    // First, since checking rules takes time.
    community.rations.tables.spend(visit.household())?;
    let mut order = if fields.has("class") {
        Order::of_class(community, &Class::chosen(visit)?, 1)?
    } else {
        require(!fields.text("rules").trim().is_empty(), "Choose a class, or give rules of your own.")?;
        Order::custom(classes::read_rules(fields.text("rules"))?)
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
    listing.host = visit.your_id();
    listing.title = match (fields.line("title", 0..=48)?, &visit.caller.account) {
        (_, Some(host)) if host.is_muted() || !fields.has("title") => format!("{}’s table", host.name),
        (title, _) => title,
    };
    listing.lowest_rating = fields.number("lowest_rating", -100.0..=100.0)?;
    listing.highest_rating =
        fields.number("highest_rating", listing.lowest_rating.unwrap_or(-100.0)..=100.0)?;
    listing.lowest_completion = fields.number("lowest_completion", 0..=100)?;
    listing.uses_block_list = fields.is_set("uses_block_list");
    if listing.uses_block_list || listing.needs_an_account() {
        visit.you()?;
    }
    listing.password = fields.has("password").then(|| password::hash(fields.text("password"))).transpose()?;
    let code = order.place(community, visit.address)?;
    entering::let_in(visit, code, false)
}
