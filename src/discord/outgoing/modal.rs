//! The body of a box.

use serde_json::{Value, json};

use super::card;
use super::components::Component;
use super::emoji::EmojiSet;
use super::markdown::Markdown;
use super::render::parts_with_emoji;
use crate::ui::{Composer, Prompt};
use crate::vocabulary::{LONGEST_CLUES, LONGEST_COMMAND, Pad, TextBox, write_id};

const BEFORE_RANDOM_PART: char = '#';
const TEXT_INPUT: u8 = 4;
const LABEL: u8 = 18;
const ONE_LINE: u8 = 1;
const PARAGRAPH: u8 = 2;

/// Gives the bodies to try in turn: with the board in emoji, with the board in text, and with the field alone.
pub fn bodies(composer: &Composer, text_box: TextBox, pad: Option<&Pad>, emoji: Option<&EmojiSet>) -> Vec<Value> {
    let prompt = composer.prompt(text_box);
    let mut bodies = Vec::new();
    if let Some(pad) = pad {
        let id = pad.text_box();
        let Some(board) = composer.above_field(pad) else { return vec![body(id, &prompt, &[])] };
        let drawn = emoji.and_then(|emoji| parts_with_emoji(&board, false, emoji));
        let written = card::parts(&board, usize::MAX, false, &mut Markdown::new(None));
        bodies.extend(drawn.into_iter().chain([written]).map(|texts| body(id, &prompt, &texts)));
    }
    bodies.push(body(text_box, &prompt, &[]));
    bodies
}

fn body(id: TextBox, prompt: &Prompt, texts: &[Component]) -> Value {
    let (style, longest) =
        if let TextBox::Clues(_) = id { (PARAGRAPH, LONGEST_CLUES) } else { (ONE_LINE, LONGEST_COMMAND) };

    let input = json!({
        "type": TEXT_INPUT, "custom_id": "code", "style": style,
        "placeholder": prompt.placeholder, "max_length": longest, "required": id.form().is_some(),
    });
    let mut label = json!({"type": LABEL, "label": prompt.label, "component": input});
    if let Some(description) = &prompt.description {
        label["description"] = description.as_str().into();
    }
    let components: Vec<_> = texts.iter().map(|text| json!(text)).chain([label]).collect();
    // Each box gets a random id, because phones show what was typed in an earlier box with the same id.
    let custom_id = format!("{}{BEFORE_RANDOM_PART}{:x}", write_id(id), rand::random_range(0..=0xff_ffff));
    json!({"custom_id": custom_id, "title": prompt.title, "components": components})
}

pub fn without_random_part(id: &str) -> &str {
    id.split_once(BEFORE_RANDOM_PART).map_or(id, |(id, _)| id)
}
