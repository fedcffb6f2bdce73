//! Chooses the prompt, the line of text that always says what to do now.

use faracre_core::Key;
use faracre_rules::planet::{Place, Shop, Zone};
use faracre_rules::{Claim, Errand, Good, MuleLocation, Phase, Role, Seat, Stage, Ticks};
use faracre_session::controller::{BidChoice, MarketChoice};
use faracre_session::explanations::{describe_cancel_reason, describe_order};
use faracre_session::orders::time_for_orders;
use faracre_session::words::format_money;
use faracre_session::{advice, words};
use faracre_ui::layout::{Element, drawing};
use faracre_ui::{Canvas, DeviceKind};

use crate::context::{ConnectionStatus, Scene};
use crate::palette::*;

pub struct Prompt {
    /// This is the seat that is to act.
    pub seat: Seat,
    pub text: String,
    /// The name of this key is shown after the text.
    pub key: Option<Key>,
    pub is_warning: bool,
    /// A screen reader gets these words in place of the text.
    pub spoken: Option<String>,
}

struct PromptBuilder<'a> {
    scene: Scene<'a>,
    device: &'static str,
}

impl Prompt {
    /// Returns what the key is called on the device of the person who is to press it.
    pub fn key_name(&self, c: &Canvas, scene: Scene, device: DeviceKind) -> Option<String> {
        let key = self.key.filter(|_| !device.is_pointer())?;
        scene.as_seen_by_local_player(self.seat).map_or_else(
            || c.devices.keymap.key_label(key, device),
            |(person, _)| c.devices.keymap.key_label_for_person(person, key),
        )
    }
}

/// Shows the prompt for one of several people at a screen, with their key's name.
pub fn personal_prompt(scene: Scene<'_>) -> Element<'_> {
    drawing(move |c, area| {
        let prompt = current_prompt(scene, DeviceKind::Keyboard);
        let key = prompt
            .key_name(c, scene, DeviceKind::Keyboard)
            .map(|key| format!(" [{key}]"))
            .unwrap_or_default();
        let (text, ink) =
            (prompt.text + &key.replace(' ', "\u{a0}"), if prompt.is_warning { BERRY } else { INK });
        c.paged_paragraph(&text, area, 13.0, ink, scene.age);
    })
}

pub fn current_prompt(scene: Scene, device: DeviceKind) -> Prompt {
    let (view, prompter) = (scene.view, PromptBuilder { scene, device: device.text_key() });
    let device = prompter.device;
    let awaited = || {
        scene
            .view
            .seats()
            .filter(|&seat| view.awaits(seat))
            .map(|seat| scene.player_name(seat))
            .collect::<Vec<_>>()
    };
    match view.phase() {
        _ if scene.is_spectating() => prompter.plain_prompt(t!("prompt-watching")),
        _ if scene.waits_for_others() && !awaited().is_empty() => {
            prompter.plain_prompt(t!("prompt-waiting", names = awaited().join(", ")))
        }
        _ if scene.people.len() > 1 && view.phase().is_display_only() && !view.awaits(scene.me) => {
            prompter.plain_prompt(t!("waiting"))
        }
        _ if scene.connection_status(scene.me) == ConnectionStatus::StandIn => {
            prompter.warning_prompt(t!("prompt-stand-in"))
        }
        Phase::Orbit | Phase::Landing => prompter.prompt_with_act_key(t!("prompt-landing", device = device)),
        Phase::RoundStart | Phase::LandGrant => prompter.land_grant_prompt(),
        Phase::LandOffer => prompter.plain_prompt(t!("prompt-land-offer", device = device)),
        Phase::Bidding => prompter.land_auction_prompt(),
        Phase::Development => prompter.development_prompt(),
        Phase::Production => prompter.prompt_with_act_key(t!("prompt-production", device = device)),
        Phase::ColonyEvent | Phase::NewPrices => {
            prompter.prompt_with_act_key(t!("prompt-colony-event", device = device))
        }
        Phase::Status(good) | Phase::Declaration(good) => prompter.status_prompt(good),
        Phase::Trading(good) => prompter.market_prompt(good),
        Phase::Report | Phase::Ended => prompter.prompt_with_act_key(t!("prompt-report", device = device)),
    }
}

impl PromptBuilder<'_> {
    fn plain_prompt(&self, text: String) -> Prompt {
        Prompt { seat: self.scene.me, text, key: None, is_warning: false, spoken: None }
    }

    fn prompt_with_act_key(&self, text: String) -> Prompt {
        Prompt { key: Some(Key::Act), ..self.plain_prompt(text) }
    }

    fn warning_prompt(&self, text: String) -> Prompt {
        Prompt { is_warning: true, ..self.plain_prompt(text) }
    }

    fn land_grant_prompt(&self) -> Prompt {
        let Scene { view, me, .. } = self.scene;
        match view.claim(me) {
            Claim::Granted(_) => self.plain_prompt(t!("prompt-granted")),
            Claim::Made(_) if view.phase() == Phase::LandGrant => self.plain_prompt(t!("prompt-claimed")),
            Claim::None if view.phase() == Phase::LandGrant => {
                self.prompt_with_act_key(t!("prompt-claim-ahead", device = self.device))
            }
            _ => self.prompt_with_act_key(t!("prompt-claim", device = self.device)),
        }
    }

    fn land_auction_prompt(&self) -> Prompt {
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

    fn development_prompt(&self) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        let turn = view.turn(me);
        let is_at_own_mule = matches!(view.zone(me), Some(Zone::Middle(plot))
            if view.plot(plot).owner == Some(me) && view.mule(MuleLocation::Working(plot)).is_some());
        match (turn.stage, view.mule(MuleLocation::LedBy(me)).map(|mule| mule.outfit)) {
            _ if self.scene.controller.plot_awaiting_order(view).is_some() => {
                match self.scene.controller.highlighted_order {
                    Some(_) => self.prompt_with_act_key(t!("prompt-order-keys")),
                    None => self.prompt_with_act_key(t!("prompt-order", device = device)),
                }
            }
            _ if let Some(prompt) = self.plan_prompt() => prompt,
            (Stage::Queued | Stage::Done, _) => {
                let seat = view.seats().find(|&seat| view.turn(seat).is_open()).unwrap_or(me);
                let name = self.scene.player_name(seat);
                let text = if turn.stage == Stage::Queued {
                    t!("prompt-queued", name = name)
                } else {
                    t!("prompt-watch", name = name)
                };
                Prompt { seat, ..self.plain_prompt(text) }
            }
            (Stage::Briefing, _) => self.prompt_with_act_key(t!("prompt-start-turn", device = device)),
            _ if view.tunnel_mouth_at(me).is_some() && device != DeviceKind::Mouse.text_key() => {
                self.prompt_with_act_key(t!("prompt-tunnel"))
            }
            (_, Some(None)) if view.player(me).cash < self.scene.rules.store.outfits.food => {
                self.warning_prompt(t!("prompt-no-outfit"))
            }
            (_, Some(None)) => self.prompt_with_act_key(t!("prompt-outfit", device = device)),
            (_, Some(Some(good))) => self.leading_mule_prompt(good),
            (_, None) if turn.sale == Errand::Sent => {
                self.prompt_with_act_key(t!("prompt-mark-sale", device = device))
            }
            (_, None) if turn.sale != Errand::None => {
                self.prompt_with_act_key(t!("prompt-return-sale", device = device))
            }
            (_, None) if turn.assay == Errand::Sent => {
                self.prompt_with_act_key(t!("prompt-sample", device = device))
            }
            (_, None) if turn.assay != Errand::None => {
                self.prompt_with_act_key(t!("prompt-return-sample", device = device))
            }
            (_, None)
                if is_at_own_mule
                    && device != DeviceKind::Mouse.text_key()
                    && turn.time_left() > Ticks::SECOND * 15
                    && turn.busy_at != view.zone(me) =>
            {
                self.prompt_with_act_key(t!("prompt-pick-up"))
            }
            (_, None) if advice::suggested_shop(view, me) == Some(Shop::Corral) => {
                self.prompt_with_act_key(t!("prompt-buy-mule", device = device))
            }
            (_, None) => match advice::explain_why_no_mule(view, me) {
                Some(why) => self.prompt_with_act_key(t!("prompt-pub-because", device = device, why = why)),
                None => self.prompt_with_act_key(t!("prompt-pub", device = device)),
            },
        }
    }

    fn leading_mule_prompt(&self, good: Good) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        let (turn, usable_plots) = (view.turn(me), advice::plots_for_mule(view, me, good));
        let is_on_usable_plot =
            matches!(view.zone(me), Some(Zone::Middle(plot)) if usable_plots.contains(&plot));
        let is_at_door = view.zone(me) == Some(Zone::Door(Shop::Outfitter(good)));
        let rig = advice::rig_on_offer(view, me).filter(|_| is_at_door);
        match turn.place {
            _ if usable_plots.is_empty() => self.warning_prompt(t!("prompt-no-home")),
            _ if turn.time_left() < Ticks::SECOND * 6 && !is_on_usable_plot => {
                self.warning_prompt(t!("prompt-hurry"))
            }
            Place::Map(_) if is_on_usable_plot && device != DeviceKind::Mouse.text_key() => {
                self.prompt_with_act_key(t!("prompt-install-here"))
            }
            Place::Street(_) if let Some((_, rig, price)) = rig => self.prompt_with_act_key(t!(
                "prompt-rig",
                device = device,
                rig = t!(format!("rig-{rig:?}")),
                price = format_money(price)
            )),
            Place::Street(_) if device != DeviceKind::Mouse.text_key() => {
                self.plain_prompt(t!("prompt-leave-town", good = words::good_name(good)))
            }
            _ => {
                self.prompt_with_act_key(t!("prompt-install", device = device, good = words::good_name(good)))
            }
        }
    }

    fn status_prompt(&self, good: Good) -> Prompt {
        let (Scene { view, me, controller, .. }, good) = (self.scene, words::good_name(good));
        self.plain_prompt(match controller.market_plan.usual_trade(view, me) {
            None => t!("prompt-nothing-to-trade", good = good),
            Some(trade) if trade.role == Role::Buyer => {
                t!("prompt-status-short", units = trade.units, good = good, device = self.device)
            }
            Some(trade) => t!("prompt-status-spare", units = trade.units, good = good, device = self.device),
        })
    }

    /// Sums up the orders, or says why one of them won't be carried out.
    fn plan_prompt(&self) -> Option<Prompt> {
        let Scene { view, me, controller, .. } = self.scene;
        let forecast = controller.walking.orders.forecast(view, me);
        let last = forecast.last()?;
        if let Some((order, why)) =
            forecast.iter().find_map(|forecast| Some((forecast.order, forecast.obstacle?)))
        {
            return Some(self.warning_prompt(t!(
                "prompt-order-blocked",
                order = describe_order(order),
                why = describe_cancel_reason(why)
            )));
        }
        let [seconds, left] = [last.time, time_for_orders(view, me)].map(words::seconds_rounded_up);
        let spoken = t!("prompt-plan-spoken", orders = forecast.len());
        let prompt = self.plain_prompt(t!(
            "prompt-plan",
            orders = forecast.len(),
            cost = format_money(last.cost),
            seconds = seconds,
            left = left
        ));
        // The figures count down as the settler walks, which a screen reader shouldn't say every second.
        Some(Prompt { spoken: (view.turn(me).stage == Stage::Walking).then_some(spoken), ..prompt })
    }

    fn market_prompt(&self, good: Good) -> Prompt {
        let (Scene { view, me, rules, .. }, device) = (self.scene, self.device);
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
            _ if view.round() >= rules.rounds => self.prompt_with_act_key(t!(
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
