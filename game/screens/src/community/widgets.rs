//! Builds the widgets that the community's lobby and its sign-in page share.

use faracre_features::community::{CommunityAction, CommunityClient, PASSWORD_FIELD};
use faracre_ui::layout::{Element, row};
use faracre_ui::widgets::{Button, error_or_advice, text_field};
use faracre_ui::{AnyAction, Fields};

/// Shows the latest error, or else that the server is being asked, or else `advice`.
pub fn status_line<'a>(community: &CommunityClient, advice: String) -> Element<'a> {
    let error = community.error.as_deref().or(community.refresh_error.as_deref());
    error_or_advice(error, if community.has_pending_request() { t!("asking-server") } else { advice })
}

pub fn password_field<'a>(
    community: &CommunityClient,
    fields: &Fields,
    hint: String,
    on_enter: impl Into<AnyAction>,
) -> Element<'a> {
    let (text, label, icon) = match community.shows_password {
        true => (fields.text(PASSWORD_FIELD).to_owned(), t!("password-hide"), "icon/eye-shut"),
        false => ("•".repeat(fields.text(PASSWORD_FIELD).chars().count()), t!("password-show"), "icon/eye"),
    };
    let toggle = Button::new(label, CommunityAction::TogglePassword).with_icon(icon, 0);
    row()
        .gap(6.0)
        .stretch_children()
        .child(text_field(PASSWORD_FIELD, &text, hint, on_enter).grow())
        .child(toggle)
}
