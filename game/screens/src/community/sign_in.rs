//! Shows the sign-in page, with this device's profiles on the server and the host's terms.

use bevy::prelude::*;
use faracre_core::Screen;
use faracre_features::community::{ACCOUNT_FIELD, CommunityAction, CommunityClient};
use faracre_scene::palette::*;
use faracre_session::online::LinkReach;
use faracre_session::online::profiles::Profile;
use faracre_ui::layout::{Element, column, grid, paragraph, row};
use faracre_ui::widgets::{Button, Page, text_field};
use faracre_ui::{Canvas, Fields, FocusAction, TextAction};

use super::widgets::{password_field, status_line};

pub fn paint(community: If<Res<CommunityClient>>, fields: Res<Fields>, mut canvas: Canvas) {
    let c = &mut canvas;
    if community.terms_opened_by.is_some() {
        return paint_terms(c, &community);
    }
    let is_unencrypted =
        !community.origin.is_secure && LinkReach::of_origin(&community.origin) != LinkReach::ThisComputer;
    let advice = if is_unencrypted { t!("sign-in-exposed") } else { t!("sign-in-advice") };
    let panels = grid(270.0).child(sign_in_form(&community, &fields)).child(profiles(&community));
    Page::new(t!("sign-in"), Screen::Community)
        .note(Some(status_line(&community, community.password_refusal_reason().unwrap_or(advice))))
        .show_scrolling(
            c,
            "sign in",
            column().child(paragraph(community.origin.to_string(), 15.0, GOLD)).child(panels),
        );
    c.set_default_focus(TextAction::Field(ACCOUNT_FIELD));
}

fn titled_panel<'a>(title: String) -> Element<'a> {
    column().fill(PLUM).padding(12.0, 12.0).child(paragraph(title, 18.0, CREAM))
}

fn sign_in_form<'a>(community: &CommunityClient, fields: &Fields) -> Element<'a> {
    let terms = if community.accepts_terms { t!("terms-accepted") } else { t!("terms-read") };
    titled_panel(t!("sign-in-title"))
        .child(text_field(
            ACCOUNT_FIELD,
            fields.text(ACCOUNT_FIELD),
            t!("field-account"),
            FocusAction::NextField,
        ))
        .child(password_field(community, fields, t!("field-password"), CommunityAction::SignIn))
        .child(Button::new(t!("sign-in"), CommunityAction::SignIn).main())
        .child(Button::new(t!("sign-up"), CommunityAction::SignUp))
        .children(
            (!community.terms.is_empty()).then(|| {
                Button::new(terms, CommunityAction::ReadTerms).highlight_if(community.accepts_terms)
            }),
        )
}

fn profiles<'a>(community: &CommunityClient) -> Element<'a> {
    let profile = |(index, profile): (usize, &Profile)| {
        let choose = Button::new(profile.name.clone(), CommunityAction::Choose(Some(index)))
            .highlight_if(profile.is_chosen);
        let sign_out =
            Button::new(t!("sign-out"), CommunityAction::SignOut(index)).with_confirmation(index as u32);
        row().stretch_children().child(Element::from(choose).grow()).child(sign_out)
    };
    titled_panel(t!("profiles-title"))
        .child(
            Button::new(t!("as-guest"), CommunityAction::Choose(None))
                .highlight_if(community.chosen_profile().is_none()),
        )
        .children(community.profiles.iter().enumerate().map(profile))
}

fn paint_terms(c: &mut Canvas, community: &CommunityClient) {
    let terms = column()
        .gap(14.0)
        .panel(PLUM)
        .children(community.terms.iter().map(|part| paragraph(part, 15.0, CREAM).announced()));
    Page::new(t!("terms"), CommunityAction::Cancel)
        .buttons([Button::new(t!("terms-accept"), CommunityAction::AcceptTerms).main()])
        .show_scrolling(c, "terms", terms);
    c.set_default_focus(CommunityAction::Cancel);
}
