//! Loads each language's Fluent file, and formats its messages.

use std::sync::LazyLock;

use faracre_tables::Language;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 3]> = LazyLock::new(|| Language::ALL.map(new_bundle));

fn new_bundle(language: Language) -> FluentBundle<FluentResource> {
    let source = language.pick([
        include_str!("../../text/en.ftl"),
        include_str!("../../text/fr.ftl"),
        include_str!("../../text/de.ftl"),
    ]);
    let mut bundle = FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language tag")]);
    // The marks would end up in JSON and in the log. A page isolates users' text with `bdi` elements instead.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.into()).expect("the built-in text parses");
    bundle.add_resource(resource).expect("no message is defined twice");
    bundle
}

/// A missing message shows as its key. That, or a missing argument, stops a debug build so that the tests notice.
pub fn format_message(language: Language, key: &str, arguments: Option<&FluentArgs>) -> String {
    let (bundle, mut errors) = (&BUNDLES[language as usize], Vec::new());
    let pattern = bundle.get_message(key).and_then(|message| message.value());
    let message = pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors));
    debug_assert!(message.is_some() && errors.is_empty(), "{key} in {language:?}: {errors:?}");
    message.map_or_else(|| key.into(), String::from)
}
