//! Chooses the prompt for a land auction or a market.

use faracre_rules::{Good, Role};
use faracre_session::controller::{BidChoice, MarketChoice};
use faracre_session::words::format_money;
use faracre_session::{advice, words};

use super::{Prompt, PromptBuilder};
use crate::context::Scene;

impl PromptBuilder<'_> {
    pub(super) fn land_auction_prompt(&self) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        match view.land_sales().leader {
            _ if view.line(me).role == Role::Out => {
                self.plain_prompt(t!("prompt-selling-plot", device = device))
            }
            Some(leader) if leader == me => {
                self.plain_prompt(t!("prompt-leading", price = format_money(view.line(me).price)))
            }
            Some(leader) if self.scene.controller.bid_plan.is_outbid() => {
                self.warning_prompt(t!("prompt-over-limit", name = self.scene.player_name(leader)))
            }
            _ if self.scene.controller.bid_plan.choice == Some(BidChoice::UpToLimit) => {
                self.plain_prompt(t!("prompt-bidding-for-you"))
            }
            _ if view.player(me).is_ready => self.plain_prompt(t!("prompt-done")),
            _ if view.player(me).cash < view.floor().scale.low => {
                self.prompt_with_act_key(t!("prompt-cannot-bid", device = device))
            }
            Some(leader) => {
                self.plain_prompt(t!("prompt-outbid", device = device, name = self.scene.player_name(leader)))
            }
            None => self.plain_prompt(t!("prompt-bid", device = device)),
        }
    }

    pub(super) fn status_prompt(&self, good: Good) -> Prompt {
        let (Scene { view, me, controller, .. }, good) = (self.scene, words::good_name(good));
        self.plain_prompt(match controller.market_plan.usual_trade(view, me) {
            None => t!("prompt-nothing-to-trade", good = good),
            Some(trade) if trade.role == Role::Buyer => {
                t!("prompt-status-short", units = trade.units, good = good, device = self.device)
            }
            Some(trade) => t!("prompt-status-spare", units = trade.units, good = good, device = self.device),
        })
    }

    pub(super) fn market_prompt(&self, good: Good) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        let (market, line, stock) = (view.market(), view.line(me), view.player(me).stock[good]);
        let spare = stock - market.statuses[me].need;
        let is_trading = market.run.is_some_and(|run| run.seats().any(|seat| seat == me));
        let has_seller = advice::market_has_seller(view);
        let (price, good) = (format_money(line.price), words::good_name(good));
        match line.role {
            _ if !market.traders().contains(&me) => self.plain_prompt(t!("prompt-private-deal")),
            _ if let Some(MarketChoice::Automatic(trade)) =
                self.scene.controller.market_plan.choice.filter(|_| line.target.is_some()) =>
            {
                let key = if trade.role == Role::Buyer {
                    "prompt-buying-for-you"
                } else {
                    "prompt-selling-for-you"
                };
                self.plain_prompt(t!(key, price = format_money(trade.limit)))
            }
            Role::Buyer if is_trading => {
                self.plain_prompt(t!("prompt-buying", device = device, price = price))
            }
            Role::Seller if is_trading && spare <= 0 => {
                self.warning_prompt(t!("prompt-selling-need", device = device))
            }
            Role::Seller if is_trading => {
                self.plain_prompt(t!("prompt-selling", device = device, price = price))
            }
            _ if view.player(me).is_ready => self.plain_prompt(t!("prompt-done")),
            Role::Out => self.prompt_with_act_key(t!("prompt-sold-out", device = device)),
            _ if view.is_last_round() => self.prompt_with_act_key(t!(
                "prompt-last-market",
                device = device,
                price = format_money(view.store().prices[market.good])
            )),
            Role::Buyer if view.player(me).cash < view.floor().scale.low => {
                self.prompt_with_act_key(t!("prompt-penniless", device = device))
            }
            Role::Buyer if !has_seller => {
                self.prompt_with_act_key(t!("prompt-no-seller", device = device, good = good))
            }
            Role::Buyer if spare < 0 => {
                self.plain_prompt(t!("prompt-short", device = device, units = -spare))
            }
            Role::Seller if spare > 0 => {
                self.plain_prompt(t!("prompt-spare", device = device, units = spare))
            }
            Role::Buyer if line.traded == 0 => {
                self.prompt_with_act_key(t!("prompt-may-buy", device = device))
            }
            Role::Buyer | Role::Seller => self.prompt_with_act_key(t!("prompt-enough", device = device)),
        }
    }
}
