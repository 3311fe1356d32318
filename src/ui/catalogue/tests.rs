//! Holds the catalogue and the code to each other: no message or argument missing, and none spare.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;

use super::*;
use crate::vocabulary::{Topic, Verb};

/// The arguments of each message.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn messages(source: &str) -> Messages {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut messages = Messages::new();
    for entry in &resource.body {
        if let Entry::Message(message) = entry {
            let earlier = messages.insert(message.id.name.into(), variables(message.value.as_ref().unwrap()));
            assert!(earlier.is_none(), "{} is there twice", message.id.name);
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> BTreeSet<String> {
    let named = |inline: &InlineExpression<&str>| match inline {
        InlineExpression::VariableReference { id } => Some(id.name.replace('-', "_")),
        InlineExpression::StringLiteral { .. } => None,
        other => panic!("this test cannot follow {other:?}"),
    };
    let in_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Vec::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => named(inline).into_iter().collect(),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            named(selector).into_iter().chain(variants.iter().flat_map(|variant| variables(&variant.value))).collect()
        }
    };
    pattern.elements.iter().flat_map(in_element).collect()
}

fn sources_in(path: &Path) -> String {
    match std::fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| sources_in(&entry.unwrap().path())).collect(),
        Err(_) if path.ends_with("tests.rs") || path.extension().is_none_or(|ending| ending != "rs") => String::new(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

/// Each `say!` in the code, with the arguments that it passes.
fn uses() -> Vec<(String, BTreeSet<String>)> {
    let code = sources_in(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")));
    let one_use = |(at, mark): (usize, &str)| {
        let mut depth = 1;
        let outermost = code[at + mark.len()..].chars().map_while(|c| {
            depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
            (depth > 0).then_some(if depth == 1 { c } else { ' ' })
        });
        let outermost: String = outermost.collect();
        let mut parts = outermost.split(',').map(str::trim).skip(1);
        let id = parts.next().unwrap().trim_matches('"').to_owned();
        (id, parts.filter_map(|part| Some(part.split_once(" =")?.0.to_owned())).collect())
    };
    code.match_indices("say!(").map(one_use).collect()
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages_and_arguments() {
    let (english, uses) = (messages(&Language::default().source()), uses());
    for (id, arguments) in &uses {
        assert_eq!(english.get(id), Some(arguments), "{id}");
    }
    let mut used: BTreeSet<_> = uses.into_iter().map(|(id, _)| id).collect();
    used.extend(
        ["thousands-separator", "about-bot", "language-name", "language-other-names", "colour-other-names"]
            .map(String::from),
    );
    used.extend(["colour-black", "colours-missing", "counted-things"].map(String::from));
    used.extend(Topic::VARIANTS.iter().copied().map(|topic| format!("option-admin-{}", topic.name())));
    for verb in Verb::ALL {
        used.insert(format!("about-{}", verb.name()));
        for option in verb.params().iter().map(|param| format!("option-{}", param.name())) {
            let own = format!("{option}-{}", verb.name());
            used.insert(if english.contains_key(&own) { own } else { option });
        }
    }
    assert_eq!(used.symmetric_difference(&english.into_keys().collect()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_catalogue_has_the_messages_and_arguments_of_the_english_one() {
    let english = messages(&Language::default().source());
    assert!(Language::all().count() >= 5);
    for language in Language::all() {
        let translated = messages(&language.source());
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(translated.get(id), english.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn every_message_is_whole_and_within_discords_limit_for_its_place() {
    let limits =
        [("button-", 34), ("box-", 45), ("shape-", 45), ("about-", 100), ("option-", 100), ("pick-", 100), ("", 500)];
    for language in Language::all() {
        for ((id, names), number) in
            messages(&language.source()).iter().flat_map(|message| [(message, 1), (message, 10)])
        {
            let values = FluentArgs::from_iter(names.iter().map(|name| (name.replace('_', "-"), number)));
            let words = language.format(id, Some(&values));
            let (_, limit) = limits.into_iter().find(|(kind, _)| id.starts_with(kind)).unwrap();
            assert!(
                words.encode_utf16().count() <= limit && words.matches("**").count() % 2 == 0 && !words.contains("  "),
                "{id} in {language:?}: {words}"
            );
        }
    }
}

#[test]
fn plurals_and_thousands() {
    let possible = |count: usize| Language::default().say("hint-possible", vec![("count", count.into())]).plain();
    let expected =
        ["0 codes", "1 code", "151,200 codes", "1,000,000 codes"].map(|codes| format!("{codes} still possible."));
    assert_eq!([0, 1, 151_200, 1_000_000].map(possible), expected);
    let in_language =
        |tag, count: usize| Language::tagged(tag).unwrap().say("hint-possible", vec![("count", count.into())]).plain();
    assert_eq!(
        [in_language("de", 3024), in_language("fr", 3024)],
        ["Noch 3.024 Codes möglich.", "Encore 3\u{202f}024 codes possibles."]
    );
    assert_eq!(in_language("es", 1), "Queda 1 código posible.");
}

#[test]
fn a_name_is_never_read_as_markup_or_as_the_place_of_an_argument() {
    let name = Span::Name("**{ $text }\u{e002}".into());
    let said =
        Language::default().say("addressed", vec![("name", Text::from(name.clone()).into()), ("text", "hi".into())]);
    assert_eq!(said.0, [Span::Bold, name, Span::Bold, Span::Plain(" · hi".into())]);
}
