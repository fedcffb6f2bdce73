//! Plans the expert's trading in one market, by giving a worth to each unit that it might hold at the close.

use faracre_rules::{Good, Money, PerSeat, Phase, Role, Scale, Seat, View};

use super::facts::{store_price_scale, units_short_of_need};
use super::manner::Manner;
use super::{ore, staple};
use crate::Hint;
use crate::expert::forecast::ColonyModel;
use crate::expert::profile::{BotProfile, Choice};
use crate::expert::risk::RiskAttitude;
use crate::memo::Memo;

pub struct TradePlan {
    pub role: Role,
    /// These are the worths of the first unit, the second and so on. They never rise, and further units are worthless.
    worths: Vec<Money>,
    /// The bot won't spend this much of its cash.
    reserve: Money,
    /// This is the store's scale, before any buyer has lifted it.
    pub store_scale: Scale,
    /// The bot asks at least this price of each rival whose shortage nobody else can fill.
    pub scarcity_price: PerSeat<Money>,
    pub manner: Manner,
}

impl TradePlan {
    /// Returns the plan for the open market, which is made only once.
    pub fn remembered<'a>(
        memo: &'a mut Memo<(i32, Good), Self>,
        view: View,
        profile: &BotProfile,
    ) -> &'a Self {
        memo.get_or_compute((view.round(), view.market().good), || Self::new(view, profile))
    }

    pub fn new(view: View, profile: &BotProfile) -> Self {
        let (colony, good) = (ColonyModel::new(view, profile), view.market().good);
        let no_trade = Self {
            role: Role::Buyer,
            worths: vec![],
            store_scale: store_price_scale(view),
            reserve: Money::ZERO,
            scarcity_price: view.per_seat(|_| Money::ZERO),
            manner: Manner::new(view, profile),
        };
        // The last round's goods are scored at the store's price, so there is nothing to gain.
        if colony.rounds_left() == 0 {
            return no_trade;
        }
        let (risk, stock) = (RiskAttitude::new(&colony), view.player(profile.seat).stock[good]);
        let mut trade_plan = match good {
            Good::Food | Good::Energy => {
                let (worths, scarcity_price) = staple::unit_worths(&colony, &risk, good);
                Self { worths, scarcity_price, reserve: staple::cash_reserve(&colony, good), ..no_trade }
            }
            _ => Self {
                worths: ore::unit_worths(&colony, &risk, good),
                reserve: ore::cash_reserve(&colony),
                ..no_trade
            },
        };
        for unit in 1..trade_plan.worths.len() {
            trade_plan.worths[unit] = trade_plan.worths[unit].min(trade_plan.worths[unit - 1]);
        }
        let scale = trade_plan.store_scale;
        let is_short = |&seat: &Seat| !good.is_mineral() && units_short_of_need(view, seat) > 0;
        // A rival who is short will pay the store's price, and more if the store has none.
        let may_lift = view.market().may_lift(view.rules(), view.store());
        let hope = |seat: Seat| {
            if may_lift { scale.top().max(trade_plan.scarcity_price[seat] + scale.step) } else { scale.top() }
        };
        let hoped_for = colony.rivals().filter(is_short).map(hope).max().unwrap_or(scale.low);
        let is_buying = view.store().stock[good] > 0 && trade_plan.worth_of_nth_unit(stock + 1) > scale.top();
        let has_spare =
            stock > view.market().statuses[profile.seat].need || view.rules().market.sell_below_need;
        if stock > 0 && has_spare && !is_buying && trade_plan.worth_of_nth_unit(stock) < hoped_for {
            trade_plan.role = Role::Seller;
        }
        let occasion = i64::from(view.round()) * 4 + good as i64;
        let is_forgotten =
            i64::from(profile.dice(Choice::Oversight, occasion).below(100)) < profile.style.oversight_chance;
        if is_forgotten && !good.is_mineral() {
            trade_plan.reserve = view.player(profile.seat).cash;
        }
        if matches!(view.phase(), Phase::Trading(_)) {
            trade_plan.role = view.line(profile.seat).role;
        }
        trade_plan
    }

    /// Returns the worth of the nth unit, counting from 1.
    pub fn worth_of_nth_unit(&self, unit: i32) -> Money {
        self.worths.get((unit - 1) as usize).copied().unwrap_or_default()
    }

    /// Returns the worst price at which the bot would trade one more unit: the highest for a buyer, the lowest for a
    /// seller.
    pub fn limit_price(&self, view: View, seat: Seat) -> Money {
        let (player, scale) = (view.player(seat), self.store_scale);
        let stock = player.stock[view.market().good];
        let on_scale = |price: Money| scale.low + (price - scale.low).rounded_down_to(scale.step);
        match self.role {
            Role::Seller => on_scale(self.worth_of_nth_unit(stock)).max(scale.low - scale.step) + scale.step,
            _ => on_scale((self.worth_of_nth_unit(stock + 1) - Money(1)).min(player.cash - self.reserve)),
        }
    }

    /// Returns how many more units the bot would trade at a price.
    pub fn units_to_trade_at(&self, view: View, seat: Seat, price: Money) -> i32 {
        let (player, market) = (view.player(seat), view.market());
        let stock = player.stock[market.good];
        match self.role {
            Role::Seller => {
                let kept = self.worths.partition_point(|&worth| worth >= price) as i32;
                (stock - kept).min(market.saleable_units(view.rules(), seat, stock))
            }
            _ => {
                let wanted =
                    (self.worths.partition_point(|&worth| worth > price) as i32).min(view.rules().goods.most);
                (wanted - stock).min((player.cash - self.reserve) / price.max(Money(1)))
            }
        }
        .max(0)
    }

    pub fn hint(&self, view: View, seat: Seat) -> Hint {
        let (good, scale, limit) = (view.market().good, self.store_scale, self.limit_price(view, seat));
        let (player, store_sells) = (view.player(seat), view.market().store_sells(view.store()));
        let has_sellers = view.seats().any(|other| other != seat && view.line(other).role == Role::Seller);
        let is_on_offer = limit >= scale.low && (has_sellers || (store_sells && limit >= scale.top()));
        let price = if self.role == Role::Buyer { limit.min(scale.top()) } else { limit };
        match (self.role, self.units_to_trade_at(view, seat, price)) {
            (Role::Seller, units @ 1..) => Hint::Sell { good, units, least: price },
            (Role::Buyer, units @ 1..) if is_on_offer && store_sells => {
                Hint::Buy { good, units, most: price }
            }
            (Role::Buyer, units @ 1..) if is_on_offer => {
                let last = self.worth_of_nth_unit(player.stock[good] + units) - Money(1);
                Hint::Buy { good, units, most: last.min((player.cash - self.reserve) / units) }
            }
            _ => Hint::SitOut,
        }
    }
}
