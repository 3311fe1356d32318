//! The languages, each of which is a Fluent catalogue that is embedded in the binary.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// There is one catalogue for each folder in `locales`, and English comes first.
const CATALOGUES: &[Catalogue] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

struct Catalogue {
    tag: &'static str,
    /// The messages for names and commands, which the bot needs in every language at each start.
    commands: &'static str,
    /// All the other messages. They are large once parsed, so they are parsed only when somebody reads the language.
    screens: &'static str,
}

type Bundle = FluentBundle<FluentResource>;

/// This private-use character stands in Fluent's output until the language's own thousands separator replaces it.
const THOUSANDS: char = '\u{e000}';

/// One of the languages that have a catalogue. The default is English.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(usize);

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.tag())
    }
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..CATALOGUES.len()).map(Self)
    }

    pub fn tag(self) -> &'static str {
        CATALOGUES[self.0].tag
    }

    /// Finds the language with this tag. A regional variant with no catalogue falls back to its language: `es-419` to
    /// `es`.
    pub fn tagged(tag: &str) -> Option<Self> {
        let base = |tag: &str| tag.split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase();
        let exact = Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag));
        exact.or_else(|| Self::all().find(|language| base(language.tag()) == base(tag)))
    }

    /// Gives the language for one of Discord's locales, or English if it has no catalogue.
    pub fn for_locale(locale: &str) -> Self {
        Self::tagged(locale).unwrap_or_default()
    }

    /// Gives the language's name in the language itself.
    pub fn name(self) -> String {
        self.format("language-name", None)
    }

    /// Every word that is taken for the language's name.
    pub fn names(self) -> Vec<String> {
        [self.name()].into_iter().chain(list(&self.format("language-other-names", None))).collect()
    }

    /// Every word that is taken for the colour with this number.
    pub fn colour_names(self, number: u8) -> Vec<String> {
        let values = FluentArgs::from_iter([("number", number)]);
        ["colour", "colour-other-names"].iter().flat_map(|id| list(&self.format(id, Some(&values)))).collect()
    }

    /// The words for black, which real boards have both in guesses and in answers.
    pub fn names_of_black(self) -> Vec<String> {
        list(&self.format("colour-black", None))
    }

    /// The words for the other colours that real boards have and no game here does.
    pub fn missing_colours(self) -> Vec<String> {
        list(&self.format("colours-missing", None))
    }

    /// The words that follow a count in a riddle, as "correct" does in "1 correct".
    pub fn counted_things(self) -> Vec<String> {
        list(&self.format("counted-things", None))
    }

    pub fn has_name_or_command(self, id: &str) -> bool {
        self.names_and_commands().has_message(id)
    }

    /// Formats a message. Tests check that no message is missing. If one is, a release build shows its id instead.
    pub fn format(self, id: &str, values: Option<&FluentArgs>) -> String {
        let bundle = if self.has_name_or_command(id) { self.names_and_commands() } else { self.screens() };
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let words = pattern.map(|pattern| bundle.format_pattern(pattern, values, &mut errors));
        debug_assert!(words.is_some() && errors.is_empty(), "message {id} in {self:?}: {errors:?}");
        match words {
            Some(words) if words.contains(THOUSANDS) => {
                words.replace(THOUSANDS, &self.format("thousands-separator", None))
            }
            words => words.map_or_else(|| id.into(), String::from),
        }
    }

    #[cfg(test)]
    pub fn source(self) -> String {
        let Catalogue { commands, screens, .. } = CATALOGUES[self.0];
        format!("{commands}\n{screens}")
    }

    fn names_and_commands(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; CATALOGUES.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| load(self.tag(), CATALOGUES[self.0].commands))
    }

    fn screens(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; CATALOGUES.len()] = [const { OnceLock::new() }; _];
        BUNDLES[self.0].get_or_init(|| load(self.tag(), CATALOGUES[self.0].screens))
    }
}

fn list(words: &str) -> Vec<String> {
    words.split(',').map(str::trim).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn load(tag: &str, source: &str) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
    // Fluent would wrap every number in invisible direction marks. The bot isolates names itself where they need it.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as usize)),
        _ => None,
    }));
    // A catalogue with a syntax error still gives the messages that could be read.
    let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}

fn grouped(number: usize) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{}{THOUSANDS}{:03}", grouped(number / 1000), number % 1000)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_regional_variant_falls_back_to_its_language_and_anything_else_to_english() {
        let tags = ["es-419", "es-ES", "pt-BR", "pt", "de", "fr_CA", "en-GB", "xx", ""]
            .map(|locale| Language::for_locale(locale).tag());
        assert_eq!(tags, ["es", "es", "pt-BR", "pt-BR", "de", "fr", "en", "en", "en"]);
    }

    #[test]
    fn a_start_needs_nothing_of_the_screens() {
        for language in Language::all() {
            let screens = CATALOGUES[language.0].screens;
            assert!(screens.contains("\nbutton-hint ="), "{language:?}");
            for needed in ["\nlanguage-name", "\ncolour =", "\ncolour-other-names", "\nabout-", "\noption-"] {
                assert!(!screens.contains(needed), "{needed} in {language:?}");
            }
        }
    }
}
