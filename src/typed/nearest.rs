//! Finds the word that a person probably meant, for "Did you mean …?"

/// The choice whose name is most like `word`, if any is like it at all. A tie goes to the earlier choice.
pub fn nearest<T: Copy>(word: &str, choices: &[T], name: impl Fn(T) -> &'static str) -> Option<T> {
    let likeness =
        |choice| strsim::normalized_damerau_levenshtein(word, name(choice)) + strsim::jaro_winkler(word, name(choice));
    let is_alike = |&choice: &T| is_slip(word, name(choice)) || strsim::jaro_winkler(word, name(choice)) >= 0.8;
    choices
        .iter()
        .copied()
        .filter(is_alike)
        .reduce(|best, choice| if likeness(choice) > likeness(best) { choice } else { best })
}

/// Whether `word` is close enough to `name` to be a slip of the finger, and not another word.
pub fn is_slip(word: &str, name: &str) -> bool {
    strsim::damerau_levenshtein(word, name) <= if word.len().min(name.len()) <= 5 { 1 } else { 2 }
}
