//! The line that always says what to do now.

use faracre_core::Key;
use faracre_rules::planet::{Place, Shop, Zone};
use faracre_rules::{Claim, Errand, Good, MuleLocation, Phase, Role, Seat, Stage, Ticks};
use faracre_session::advice;
use faracre_session::words::{self, money};
use faracre_ui::{Canvas, Device};

use crate::context::{Attendance, Scene};

pub struct Prompt {
    /// Who is to act.
    pub seat: Seat,
    pub text: String,
    /// Shown after the text.
    pub key: Option<Key>,
    pub is_warning: bool,
}

struct Prompter<'a> {
    scene: Scene<'a>,
    device: &'static str,
}

impl Prompt {
    /// What the key is called for the person who is to press it.
    pub fn key_name(&self, c: &Canvas, scene: Scene, device: Device) -> Option<String> {
        let key = self.key.filter(|_| !device.is_pointer())?;
        scene.as_seen_by_local_player(self.seat).map_or_else(
            || c.devices.keymap.name(key, device),
            |(person, _)| c.devices.keymap.key_name_for(person, key),
        )
    }
}

/// One of several people's own prompt, key and all.
pub fn personal(c: &Canvas, scene: Scene) -> (String, bool) {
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
        _ if scene.is_watching() => prompter.say(t!("prompt-watching")),
        _ if scene.waits_for_others() && !awaited().is_empty() => {
            prompter.say(t!("prompt-waiting", names = awaited().join(", ")))
        }
        _ if scene.people.len() > 1 && view.phase().is_screen() && !view.awaits(scene.me) => {
            prompter.say(t!("waiting"))
        }
        _ if scene.attendance(scene.me) == Attendance::StandIn => prompter.warn(t!("prompt-stand-in")),
        Phase::Orbit | Phase::Landing => prompter.press(t!("prompt-landing", device = device)),
        Phase::RoundStart | Phase::LandGrant => prompter.land_grant(),
        Phase::LandOffer => prompter.press(t!("prompt-land-offer", device = device)),
        Phase::Bidding => prompter.bidding(),
        Phase::Development => prompter.development(),
        Phase::Production => prompter.press(t!("prompt-production", device = device)),
        Phase::ColonyEvent | Phase::NewPrices => prompter.press(t!("prompt-colony-event", device = device)),
        Phase::Status(good) => prompter.say(t!("prompt-status", good = words::good(good))),
        Phase::Declaration(_) => prompter.press(t!("prompt-declaration", device = device)),
        Phase::Trading(good) => prompter.trading(good),
        Phase::Report | Phase::Ended => prompter.press(t!("prompt-report", device = device)),
    }
}

impl Prompter<'_> {
    fn say(&self, text: String) -> Prompt {
        Prompt { seat: self.scene.me, text, key: None, is_warning: false }
    }

    fn press(&self, text: String) -> Prompt {
        Prompt { key: Some(Key::Act), ..self.say(text) }
    }

    fn warn(&self, text: String) -> Prompt {
        Prompt { is_warning: true, ..self.say(text) }
    }

    fn land_grant(&self) -> Prompt {
        let Scene { view, me, .. } = self.scene;
        match view.claim(me) {
            Claim::Granted(_) => self.say(t!("prompt-granted")),
            Claim::Made(_) if view.phase() == Phase::LandGrant => self.say(t!("prompt-claimed")),
            Claim::None if view.phase() == Phase::LandGrant => {
                self.press(t!("prompt-claim-ahead", device = self.device))
            }
            _ => self.press(t!("prompt-claim", device = self.device)),
        }
    }

    fn bidding(&self) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        match view.land_sales().leader {
            _ if view.line(me).role == Role::Out => self.say(t!("prompt-selling-plot", device = device)),
            Some(leader) if leader == me => {
                self.say(t!("prompt-leading", price = money(view.line(me).price)))
            }
            _ if view.player(me).is_ready => self.say(t!("prompt-done")),
            _ if view.player(me).cash < view.floor().scale.low => {
                self.press(t!("prompt-cannot-bid", device = device))
            }
            Some(leader) => self.say(t!("prompt-outbid", device = device, name = self.scene.name(leader))),
            None => self.say(t!("prompt-bid", device = device)),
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
                Prompt { seat, ..self.say(text) }
            }
            (Stage::Briefing, _) => self.press(t!("prompt-start-turn", device = device)),
            _ if view.tunnel_mouth_at(me).is_some() && device != Device::Mouse.key() => {
                self.press(t!("prompt-tunnel"))
            }
            (_, Some(None)) if view.player(me).cash < self.scene.rules.store.outfits.food => {
                self.warn(t!("prompt-no-outfit"))
            }
            (_, Some(None)) => self.press(t!("prompt-outfit", device = device)),
            (_, Some(Some(good))) => self.leading(good),
            (_, None) if turn.sale == Errand::Sent => self.press(t!("prompt-mark-sale", device = device)),
            (_, None) if turn.sale != Errand::None => self.press(t!("prompt-return-sale", device = device)),
            (_, None) if turn.assay == Errand::Sent => self.press(t!("prompt-sample", device = device)),
            (_, None) if turn.assay != Errand::None => {
                self.press(t!("prompt-return-sample", device = device))
            }
            (_, None)
                if is_at_own_mule
                    && turn.time_left() > Ticks::SECOND * 15
                    && turn.busy_at != view.zone(me) =>
            {
                self.press(t!("prompt-pick-up", device = device))
            }
            (_, None) if advice::next_shop(view, me) == Some(Shop::Corral) => {
                self.press(t!("prompt-buy-mule", device = device))
            }
            (_, None) => match advice::why_no_mule(view, me) {
                Some(why) => self.press(t!("prompt-pub-because", device = device, why = why)),
                None => self.press(t!("prompt-pub", device = device)),
            },
        }
    }

    fn leading(&self, good: Good) -> Prompt {
        let (Scene { view, me, .. }, device) = (self.scene, self.device);
        let (turn, homes) = (view.turn(me), advice::plots_for_mule(view, me, good));
        let is_home = matches!(view.zone(me), Some(Zone::Middle(plot)) if homes.contains(&plot));
        let is_at_door = view.zone(me) == Some(Zone::Door(Shop::Outfitter(good)));
        let rig = advice::rig_on_offer(view, me).filter(|_| is_at_door);
        match turn.place {
            _ if homes.is_empty() => self.warn(t!("prompt-no-home")),
            _ if turn.time_left() < Ticks::SECOND * 6 && !is_home => self.warn(t!("prompt-hurry")),
            Place::Map(_) if is_home && device != Device::Mouse.key() => {
                self.press(t!("prompt-install-here"))
            }
            Place::Street(_) if let Some((_, rig, price)) = rig => self.press(t!(
                "prompt-rig",
                device = device,
                rig = t!(format!("rig-{rig:?}")),
                price = money(price)
            )),
            Place::Street(_) if device != Device::Mouse.key() => {
                self.say(t!("prompt-leave-town", good = words::good(good)))
            }
            _ => self.press(t!("prompt-install", device = device, good = words::good(good))),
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
            _ if !market.traders().contains(&me) => self.say(t!("prompt-private-deal")),
            Role::Buyer if is_trading => self.say(t!("prompt-buying", device = device, price = price)),
            Role::Seller if is_trading && spare <= 0 => self.warn(t!("prompt-selling-need", device = device)),
            Role::Seller if is_trading => self.say(t!("prompt-selling", device = device, price = price)),
            _ if view.player(me).is_ready => self.say(t!("prompt-done")),
            Role::Out => self.press(t!("prompt-sold-out", device = device)),
            _ if view.round() >= rules.rounds => self.press(t!(
                "prompt-last-market",
                device = device,
                price = money(view.store().prices[market.good])
            )),
            Role::Buyer if view.player(me).cash < view.floor().scale.low => {
                self.press(t!("prompt-penniless", device = device))
            }
            Role::Buyer if !has_seller => self.press(t!("prompt-no-seller", device = device, good = good)),
            Role::Buyer if spare < 0 => self.say(t!("prompt-short", device = device, units = -spare)),
            Role::Seller if spare > 0 => self.say(t!("prompt-spare", device = device, units = spare)),
            Role::Buyer if line.traded == 0 => self.press(t!("prompt-may-buy", device = device)),
            Role::Buyer | Role::Seller => self.press(t!("prompt-enough", device = device)),
        }
    }
}
