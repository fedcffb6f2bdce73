//! Builds the house rules' tab that shows the planet, where its code can be typed or copied.

use faracre_features::rule_editor::{PLANET_FIELD, RuleEditorAction, RulesDraft, RulesReview};
use faracre_rules::planet::PlanetCode;
use faracre_scene::palette::*;
use faracre_scene::planet_preview;
use faracre_ui::layout::{Element, column, paragraph, row};
use faracre_ui::widgets::{Button, text_field};
use faracre_ui::{Fields, FocusAction};

pub fn map_and_code<'a>(draft: &RulesDraft, review: &'a RulesReview, fields: &Fields) -> Element<'a> {
    let (code, is_hand_made) =
        (PlanetCode::from_rules(&draft.rules), PlanetCode::new(&draft.rules, 1).is_err());
    let caption = (draft.rules.planet.seed == 0)
        .then(|| if is_hand_made { t!("planet-hand-made") } else { t!("planet-example") });
    let map = column()
        .child(planet_preview(&review.planet, &review.rules).min_height(170.0).expand())
        .children(caption.map(|text| paragraph(text, 14.0, CREAM).centred().announced()));
    let mut controls = column();
    if draft.is_own {
        controls = controls
            .child(text_field(
                PLANET_FIELD,
                fields.text(PLANET_FIELD),
                t!("field-planet"),
                FocusAction::FocusMoved,
            ))
            .child(
                Button::new(t!("daily-planet"), RuleEditorAction::DailyPlanet)
                    .highlight_if(code == Some(draft.daily)),
            );
        if !is_hand_made {
            controls = controls
                .child(Button::new(
                    if code.is_some() { t!("planet-another") } else { t!("planet-fix") },
                    RuleEditorAction::NewPlanet,
                ))
                .child(
                    Button::new(t!("planet-unfixed"), RuleEditorAction::AnyPlanet)
                        .highlight_if(code.is_none()),
                );
        }
    } else {
        controls = controls.children(
            code.map(|code| paragraph(t!("planet-code", code = code.to_string()), 18.0, CREAM).centred()),
        );
    }
    let copy = code.map(|code| {
        Button::new(t!("planet-copy"), RuleEditorAction::CopyPlanet).copies_to_clipboard(code.to_string())
    });
    let map = map.grow_from(290.0).style(|node| node.flex_grow = 8.0);
    row().wrap().gap(12.0).stretch_children().child(map).child(controls.children(copy).grow_from(240.0))
}
