//! Chooses the prompt, the line of text that always says what to do now.

use faracre_core::Key;
use faracre_rules::planet::{Place, Shop, Zone};
use faracre_rules::{Claim, Errand, Good, MuleLocation, Phase, Role, Seat, Stage, Ticks};
use faracre_session::advice;
use faracre_session::words::{self, money};
use faracre_ui::{Canvas, Device};

use crate::context::{Attendance, Scene};

pub struct Prompt {
    /// This is the seat that is to act.
    pub seat: Seat,
    pub text: String,
    /// The name of this key is shown after the text.
    pub key: Option<Key>,
    pub is_warning: bool,
}

struct Prompter<'a> {
    scene: Scene<'a>,
    device: &'static str,
}

impl Prompt {
    /// Returns what the key is called on the device of the person who is to press it.
    pub fn key_name(&self, c: &Canvas, scene: Scene, device: Device) -> Option<String> {
        let key = self.key.filter(|_| !device.is_pointer())?;
        scene.as_seen_by_local_player(self.seat).map_or_else(
            || c.devices.keymap.name(key, device),
            |(person, _)| c.devices.keymap.key_name_for(person, key),
        )
    }
}

/// Returns the prompt for one of several people at a screen, with their key's name, and whether it is a warning.
pub fn personal_prompt(c: &Canvas, scene: Scene) -> (String, bool) {
    let prompt = prompt(scene, Device::Keyboard);
    let key = prompt.key_name(c, scene, Device::Keyboard).map(|key| format!(" [{key}]")).unwrap_or_default();
    (prompt.text + &key.replace(' ', "\u{a0}"), prompt.is_warning)
}

pub fn prompt(scene: Scene, device: Device) -> Prompt {
    let (view, prompter) = (scene.view, Prompter { scene, device: device.key() });
    let device = prompter.device;
    let awaited = || {
        scene.view.seats().filter(|&seat| view.awaits(seat)).map(|seat| scene.name(seat)).collect::<Vec<_>>()
    };
    match view.phase() {
        _ if scene.is_watching() => prompter.plain(t!("prompt-watching")),
        _ if scene.waits_for_others() && !awaited().is_empty() => {
            prompter.plain(t!("prompt-waiting", names = awaited().join(", ")))
        }
        _ if scene.people.len() > 1 && view.phase().is_screen() && !view.awaits(scene.me) => {
            prompter.plain(t!("waiting"))
        }
        _ if scene.attendance(scene.me) == Attendance::StandIn => prompter.warning(t!("prompt-stand-in")),
        Phase::Orbit | Phase::Landing => prompter.with_act_key(t!("prompt-landing", device = device)),
        Phase::RoundStart | Phase::LandGrant => prompter.land_grant(),
        Phase::LandOffer => prompter.with_act_key(t!("prompt-land-offer", device = device)),
        Phase::Bidding => prompter.bidding(),
        Phase::Development => prompter.development(),
        Phase::Production => prompter.with_act_key(t!("prompt-production", device = device)),
        Phase::ColonyEvent | Phase::NewPrices => {
            prompter.with_act_key(t!("prompt-colony-event", device = device))
        }
        Phase::Status(good) => prompter.plain(t!("prompt-status", good = words::good(good))),
        Phase::Declaration(_) => prompter.with_act_key(t!("prompt-declaration", device = device)),
        Phase::Trading(good) => prompter.trading(good),
        Phase::Report | Phase::Ended => prompter.with_act_key(t!("prompt-report", device = device)),
    }
}

impl Prompter<'_> {
    fn plain(&self, text: String) -> Prompt {
        Prompt { seat: self.scene.me, text, key: None, is_warning: false }
    }

    fn with_act_key(&self, text: String) -> Prompt {
        Prompt { key: Some(Key::Act), ..self.plain(text) }
    }

    fn warning(&self, text: String) -> Prompt {
        Prompt { is_warning: true, ..self.plain(text) }
    }

    fn land_grant(&self) -> Prompt {
        let Scene { view, me, .. } = self.scene;
        match view.claim(me) {
            Claim::Granted(_) => self.plain(t!("prompt-granted")),
            Claim::Made(_) if view.phase() == Phase::LandGrant => self.plain(t!("prompt-claimed")),
            Claim::None if view.phase() == Phase::LandGrant => {
                self.with_act_key(t!("prompt-claim-ahead", device = self.device))
            }
            _ => self.with_act_key(t!("prompt-claim", device = self.device)),
        }
    }

    fn bidding(&self) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        match view.land_sales().leader {
            _ if view.line(me).role == Role::Out => self.plain(t!("prompt-selling-plot", device = device)),
            Some(leader) if leader == me => {
                self.plain(t!("prompt-leading", price = money(view.line(me).price)))
            }
            _ if view.player(me).is_ready => self.plain(t!("prompt-done")),
            _ if view.player(me).cash < view.floor().scale.low => {
                self.with_act_key(t!("prompt-cannot-bid", device = device))
            }
            Some(leader) => self.plain(t!("prompt-outbid", device = device, name = self.scene.name(leader))),
            None => self.plain(t!("prompt-bid", device = device)),
        }
    }

    fn development(&self) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        let turn = view.turn(me);
        let is_at_own_mule = matches!(view.zone(me), Some(Zone::Middle(plot))
            if view.plot(plot).owner == Some(me) && view.mule(MuleLocation::Working(plot)).is_some());
        match (turn.stage, view.mule(MuleLocation::LedBy(me)).map(|mule| mule.outfit)) {
            (Stage::Queued | Stage::Done, _) => {
                let seat = view.seats().find(|&seat| view.turn(seat).is_open()).unwrap_or(me);
                let name = self.scene.name(seat);
                let text = if turn.stage == Stage::Queued {
                    t!("prompt-queued", name = name)
                } else {
                    t!("prompt-watch", name = name)
                };
                Prompt { seat, ..self.plain(text) }
            }
            (Stage::Briefing, _) => self.with_act_key(t!("prompt-start-turn", device = device)),
            _ if view.tunnel_mouth_at(me).is_some() && device != Device::Mouse.key() => {
                self.with_act_key(t!("prompt-tunnel"))
            }
            (_, Some(None)) if view.player(me).cash < self.scene.rules.store.outfits.food => {
                self.warning(t!("prompt-no-outfit"))
            }
            (_, Some(None)) => self.with_act_key(t!("prompt-outfit", device = device)),
            (_, Some(Some(good))) => self.leading_mule(good),
            (_, None) if turn.sale == Errand::Sent => {
                self.with_act_key(t!("prompt-mark-sale", device = device))
            }
            (_, None) if turn.sale != Errand::None => {
                self.with_act_key(t!("prompt-return-sale", device = device))
            }
            (_, None) if turn.assay == Errand::Sent => {
                self.with_act_key(t!("prompt-sample", device = device))
            }
            (_, None) if turn.assay != Errand::None => {
                self.with_act_key(t!("prompt-return-sample", device = device))
            }
            (_, None)
                if is_at_own_mule
                    && turn.time_left() > Ticks::SECOND * 15
                    && turn.busy_at != view.zone(me) =>
            {
                self.with_act_key(t!("prompt-pick-up", device = device))
            }
            (_, None) if advice::next_shop(view, me) == Some(Shop::Corral) => {
                self.with_act_key(t!("prompt-buy-mule", device = device))
            }
            (_, None) => match advice::why_no_mule(view, me) {
                Some(why) => self.with_act_key(t!("prompt-pub-because", device = device, why = why)),
                None => self.with_act_key(t!("prompt-pub", device = device)),
            },
        }
    }

    fn leading_mule(&self, good: Good) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        let (turn, usable_plots) = (view.turn(me), advice::plots_for_mule(view, me, good));
        let is_on_usable_plot =
            matches!(view.zone(me), Some(Zone::Middle(plot)) if usable_plots.contains(&plot));
        let is_at_door = view.zone(me) == Some(Zone::Door(Shop::Outfitter(good)));
        let rig = advice::rig_on_offer(view, me).filter(|_| is_at_door);
        match turn.place {
            _ if usable_plots.is_empty() => self.warning(t!("prompt-no-home")),
            _ if turn.time_left() < Ticks::SECOND * 6 && !is_on_usable_plot => {
                self.warning(t!("prompt-hurry"))
            }
            Place::Map(_) if is_on_usable_plot && device != Device::Mouse.key() => {
                self.with_act_key(t!("prompt-install-here"))
            }
            Place::Street(_) if let Some((_, rig, price)) = rig => self.with_act_key(t!(
                "prompt-rig",
                device = device,
                rig = t!(format!("rig-{rig:?}")),
                price = money(price)
            )),
            Place::Street(_) if device != Device::Mouse.key() => {
                self.plain(t!("prompt-leave-town", good = words::good(good)))
            }
            _ => self.with_act_key(t!("prompt-install", device = device, good = words::good(good))),
        }
    }

    fn trading(&self, good: Good) -> Prompt {
        let (Scene { view, me, rules, .. }, device) = (self.scene, self.device);
        let (market, line, stock) = (view.market(), view.line(me), view.player(me).stock[good]);
        let spare = stock - market.statuses[me].need;
        let is_trading = market.run.is_some_and(|run| run.seats().any(|seat| seat == me));
        let has_seller = advice::has_seller(view);
        let (price, good) = (money(line.price), words::good(good));
        match line.role {
            _ if !market.traders().contains(&me) => self.plain(t!("prompt-private-deal")),
            Role::Buyer if is_trading => self.plain(t!("prompt-buying", device = device, price = price)),
            Role::Seller if is_trading && spare <= 0 => {
                self.warning(t!("prompt-selling-need", device = device))
            }
            Role::Seller if is_trading => self.plain(t!("prompt-selling", device = device, price = price)),
            _ if view.player(me).is_ready => self.plain(t!("prompt-done")),
            Role::Out => self.with_act_key(t!("prompt-sold-out", device = device)),
            _ if view.round() >= rules.rounds => self.with_act_key(t!(
                "prompt-last-market",
                device = device,
                price = money(view.store().prices[market.good])
            )),
            Role::Buyer if view.player(me).cash < view.floor().scale.low => {
                self.with_act_key(t!("prompt-penniless", device = device))
            }
            Role::Buyer if !has_seller => {
                self.with_act_key(t!("prompt-no-seller", device = device, good = good))
            }
            Role::Buyer if spare < 0 => self.plain(t!("prompt-short", device = device, units = -spare)),
            Role::Seller if spare > 0 => self.plain(t!("prompt-spare", device = device, units = spare)),
            Role::Buyer if line.traded == 0 => self.with_act_key(t!("prompt-may-buy", device = device)),
            Role::Buyer | Role::Seller => self.with_act_key(t!("prompt-enough", device = device)),
        }
    }
}
