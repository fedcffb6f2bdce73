//! Chooses the prompt, the line of text that always says what to do now.

mod auctions;
mod turn;

use faracre_core::Key;
use faracre_rules::{Claim, Phase, Seat};
use faracre_session::words;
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
        phase if scene.is_spectating() => prompter.plain_prompt(match awaited() {
            names if names.is_empty() => words::phase_name(phase),
            names => t!("prompt-watching", phase = words::phase_name(phase), names = names.join(", ")),
        }),
        _ if scene.controller.has_conceded => prompter.plain_prompt(t!("prompt-conceded")),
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
            _ if !view.rules().land.claims_ahead => self.prompt_with_act_key(match view.phase() {
                Phase::LandGrant => t!("prompt-claim-under-cursor"),
                _ => t!("prompt-start-cursor"),
            }),
            Claim::None if view.phase() == Phase::LandGrant => {
                self.prompt_with_act_key(t!("prompt-claim-ahead", device = self.device))
            }
            _ => self.prompt_with_act_key(t!("prompt-claim", device = self.device)),
        }
    }
}
