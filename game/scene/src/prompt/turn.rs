//! Chooses the prompt for the development phase.

use faracre_rules::planet::{Place, Shop, Zone};
use faracre_rules::{Errand, Good, MuleLocation, Stage, Ticks};
use faracre_session::explanations::{describe_cancel_reason, describe_order};
use faracre_session::orders::time_for_orders;
use faracre_session::words::format_money;
use faracre_session::{advice, words};
use faracre_ui::DeviceKind;

use super::{Prompt, PromptBuilder};
use crate::context::Scene;

impl PromptBuilder<'_> {
    pub(super) fn development_prompt(&self) -> Prompt {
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
}
