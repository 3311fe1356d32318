//! The ids of buttons, menus and boxes. Each carries all that is needed to answer it, and no secret.
//!
//! Buttons stay in channels for ever, so every form that was ever written must stay readable.

use super::{
    AdminButton, Button, Challenge, Explained, Form, Key, LessonPage, Menu, NoteKey, Options, PackedClues, PartyKey,
    ReviewPage, Shown, Tap,
};
use crate::game::{Code, Mode, Rules, SymbolNote};
use crate::ids::{DayId, MatchId, PlayerId, RequestId};
use crate::matches::Origin;

pub fn write(button: Button) -> String {
    match button {
        Button::Box(form) => write_form(form),
        Button::BoxUnderRows(form, rows) => format!("rows:{rows}:{}", write_form(form)),
        Button::Pad(form) => format!("pad:{}", write_form(form)),
        Button::Tap(Tap { form, key, shown, rows_seen }) => {
            let key = match key {
                Key::Symbol(symbol) => symbol.to_string(),
                Key::Undo => "u".into(),
                Key::Submit => rows_seen.map_or("s".into(), |rows| format!("s{rows}")),
            };
            format!("k{key}:{}:{}", write_shown(shown), write_form(form))
        }
        Button::Notes(form, key) => format!("notes:{}:{}", write_note_key(key), write_form(form)),
        Button::Hint(id) => format!("hint:{id}"),
        Button::OfferHint(id) => format!("advice:{id}"),
        Button::Nudge(id) => format!("nudge:{id}"),
        Button::ReviewPage(ReviewPage { id, board, round: None }) => format!("page:{id}:{board}"),
        Button::ReviewPage(ReviewPage { id, board, round: Some(round) }) => format!("page:{id}:{board}:{round}"),
        Button::Puzzle(mode, difficulty) => format!("puzzle:{}:{}", mode.name(), difficulty.name()),
        Button::Explain(Explained::Puzzle(id), 0) => format!("explain:{id}"),
        Button::Explain(Explained::Puzzle(id), page) => format!("explain:{id}:{page}"),
        Button::Explain(Explained::Round(round), page) => format!("why:{page}:{}", write(Button::ReviewPage(round))),
        Button::Explain(Explained::Clues(clues), page) => format!("how:{page}:{clues}"),
        Button::CluesBox(options) => format!("clues:{}", write_options(options)),
        Button::Run => "run".into(),
        Button::ShareRun(id) => format!("share-run:{id}"),
        Button::AskToGiveUp(id) => format!("giveup:{id}"),
        Button::AskToEnd(id) => format!("end:{id}"),
        Button::CallOff(id) => format!("calloff:{id}"),
        Button::KeepPlaying(id) => format!("keep:{id}"),
        Button::Stop(id) => format!("stop:{id}"),
        Button::Decline(id) => format!("decline:{id}"),
        Button::Again(id) => format!("again:{id}"),
        Button::Review(id) => format!("review:{id}"),
        Button::Join(id) => format!("join:{id}"),
        Button::Resume(id) => format!("resume:{id}"),
        Button::Rematch(id) => format!("rerun:{id}"),
        Button::PlayDaily => "play".into(),
        Button::Share(day) => format!("share:{day}"),
        Button::PlaySolo(rules) => format!("solo:{rules}"),
        Button::Start(mode) => format!("start:{}", mode.name()),
        Button::Race(mode) => format!("race:{}", mode.name()),
        Button::Party(mode) => format!("party:{}", mode.name()),
        Button::InParty(id, round, PartyKey::Join) => format!("party-join:{id}:{round}"),
        Button::InParty(id, round, PartyKey::Leave) => format!("party-leave:{id}:{round}"),
        Button::InParty(id, round, PartyKey::Next) => format!("party-next:{id}:{round}"),
        Button::Duel(mode) => format!("duel:{}", mode.name()),
        Button::BotDuel(level, rules) => format!("bot:{}:{rules}", level.name()),
        Button::Challenge(mode) => format!("challenge:{}", mode.name()),
        Button::ChallengeChannel(mode) => format!("everyone:{}", mode.name()),
        Button::ModeRules(mode) => format!("help:{}", mode.name()),
        Button::StartLesson => "lesson".into(),
        Button::Lesson(LessonPage { step, choice: None }) => format!("lesson:{step}"),
        Button::Lesson(LessonPage { step, choice: Some(choice) }) => format!("lesson:{step}:{choice}"),
        Button::FriendsMenu(mode) => format!("friends:{}", mode.name()),
        Button::PuzzleMenu(mode) => format!("puzzles:{}", mode.name()),
        Button::Menu => "menu".into(),
        Button::AllCommands { as_typed } => format!("commands:{as_typed}"),
        Button::Standings => "top".into(),
        Button::OwnStats => "stats".into(),
        Button::Forget { confirmed } => format!("forget:{confirmed}"),
        Button::Words(words) => format!("words:{words}"),
        Button::Admin(AdminButton::Show) => "admin".into(),
        Button::Admin(AdminButton::AllChannels) => "admin:all-channels".into(),
        Button::Admin(AdminButton::Bare(is_on)) => format!("admin:bare:{is_on}"),
        Button::Admin(AdminButton::ResetPlayer(id)) => format!("admin:reset-player:{id}"),
        Button::Admin(AdminButton::RecapOff) => "admin:recap-off".into(),
        Button::Admin(AdminButton::Reset { confirmed }) => format!("admin:reset:{confirmed}"),
    }
}

pub fn read(id: &str) -> Option<Button> {
    let parts: Vec<_> = id.split(':').collect();
    let of_match = |id: &str| id.parse().ok().map(MatchId);
    let page = |id, board: &str, round| {
        Some(Button::ReviewPage(ReviewPage { id: of_match(id)?, board: board.parse().ok()?, round }))
    };
    Some(match parts[..] {
        ["rows", rows, ref form @ ..] => Button::BoxUnderRows(read_form(form)?, rows.parse().ok()?),
        ["pad", ref form @ ..] => Button::Pad(read_form(form)?),
        ["notes", key, ref form @ ..] => Button::Notes(read_form(form)?, read_note_key(key)?),
        ["hint", id] => Button::Hint(of_match(id)?),
        ["advice", id] => Button::OfferHint(of_match(id)?),
        ["nudge", id] => Button::Nudge(of_match(id)?),
        ["page", id, board] => page(id, board, None)?,
        ["page", id, board, round] => page(id, board, Some(round.parse().ok()?))?,
        ["puzzle", mode, difficulty] => Button::Puzzle(mode.parse().ok()?, difficulty.parse().ok()?),
        ["explain", id] => Button::Explain(Explained::Puzzle(of_match(id)?), 0),
        ["explain", id, page] => Button::Explain(Explained::Puzzle(of_match(id)?), page.parse().ok()?),
        ["why", page, "page", id, board, round] => {
            let round = ReviewPage { id: of_match(id)?, board: board.parse().ok()?, round: Some(round.parse().ok()?) };
            Button::Explain(Explained::Round(round), page.parse().ok()?)
        }
        ["how", page, rules, clues] => {
            Button::Explain(Explained::Clues(PackedClues::from_stored(rules, clues)?), page.parse().ok()?)
        }
        ["clues", ref options @ ..] => Button::CluesBox(read_options(options)?),
        ["run"] => Button::Run,
        ["share-run", id] => Button::ShareRun(of_match(id)?),
        ["giveup", id] => Button::AskToGiveUp(of_match(id)?),
        ["end", id] => Button::AskToEnd(of_match(id)?),
        ["calloff", id] => Button::CallOff(of_match(id)?),
        ["keep", id] => Button::KeepPlaying(of_match(id)?),
        ["stop", id] => Button::Stop(of_match(id)?),
        ["decline", id] => Button::Decline(of_match(id)?),
        ["again", id] => Button::Again(of_match(id)?),
        ["review", id] => Button::Review(of_match(id)?),
        ["join", id] => Button::Join(of_match(id)?),
        ["resume", id] => Button::Resume(of_match(id)?),
        ["rerun", id] => Button::Rematch(of_match(id)?),
        ["play"] => Button::PlayDaily,
        ["share", day] => Button::Share(DayId(day.parse().ok()?)),
        ["solo", rules] => Button::PlaySolo(Rules::from_stored(rules)?),
        ["start", mode] => Button::Start(mode.parse().ok()?),
        ["race", mode] => Button::Race(mode.parse().ok()?),
        ["party", mode] => Button::Party(mode.parse().ok()?),
        ["party-join", id, round] => Button::InParty(of_match(id)?, round.parse().ok()?, PartyKey::Join),
        ["party-leave", id, round] => Button::InParty(of_match(id)?, round.parse().ok()?, PartyKey::Leave),
        ["party-next", id, round] => Button::InParty(of_match(id)?, round.parse().ok()?, PartyKey::Next),
        ["duel", mode] => Button::Duel(mode.parse().ok()?),
        ["bot", level, rules] => Button::BotDuel(level.parse().ok()?, Rules::from_stored(rules)?),
        ["challenge", mode] => Button::Challenge(mode.parse().ok()?),
        ["everyone", mode] => Button::ChallengeChannel(mode.parse().ok()?),
        ["help", mode] => Button::ModeRules(mode.parse().ok()?),
        ["lesson"] => Button::StartLesson,
        ["lesson", step] => Button::Lesson(LessonPage { step: step.parse().ok()?, choice: None }),
        ["lesson", step, choice] => {
            Button::Lesson(LessonPage { step: step.parse().ok()?, choice: Some(choice.parse().ok()?) })
        }
        ["friends", mode] => Button::FriendsMenu(mode.parse().ok()?),
        ["puzzles", mode] => Button::PuzzleMenu(mode.parse().ok()?),
        ["menu"] => Button::Menu,
        ["commands", as_typed] => Button::AllCommands { as_typed: as_typed.parse().ok()? },
        ["top"] => Button::Standings,
        ["stats"] => Button::OwnStats,
        ["forget", confirmed] => Button::Forget { confirmed: confirmed.parse().ok()? },
        ["words", words] => Button::Words(words.parse().ok()?),
        ["admin"] => Button::Admin(AdminButton::Show),
        ["admin", "all-channels"] => Button::Admin(AdminButton::AllChannels),
        ["admin", "bare", is_on] => Button::Admin(AdminButton::Bare(is_on.parse().ok()?)),
        ["admin", "reset-player", id] => Button::Admin(AdminButton::ResetPlayer(PlayerId(id.parse().ok()?))),
        ["admin", "recap-off"] => Button::Admin(AdminButton::RecapOff),
        ["admin", "reset", confirmed] => Button::Admin(AdminButton::Reset { confirmed: confirmed.parse().ok()? }),
        [key, shown, ref form @ ..] if key.starts_with('k') => {
            let (key, rows_seen) = match (key, key.strip_prefix("ks")) {
                ("ku", _) => (Key::Undo, None),
                (_, Some(rows)) => (Key::Submit, rows.parse().ok()),
                _ => (Key::Symbol(key[1..].parse().ok()?), None),
            };
            Button::Tap(Tap { form: read_form(form)?, key, shown: read_shown(shown)?, rows_seen })
        }
        _ => Button::Box(read_form(&parts)?),
    })
}

pub fn write_menu(menu: Menu) -> String {
    match menu {
        Menu::Mode => "pick-mode".into(),
        Menu::OwnLanguage => "pick-language".into(),
        Menu::ServerMode => "pick-server-mode".into(),
        Menu::ServerLanguage => "pick-server-language".into(),
        Menu::PlayChannels => "pick-channels".into(),
        Menu::RecapChannel => "pick-recap".into(),
        Menu::DuelRival(mode) => format!("pick-rival:{}", mode.name()),
        Menu::Challenged(mode) => format!("pick-challenged:{}", mode.name()),
    }
}

pub fn read_menu(id: &str) -> Option<Menu> {
    match id.split_once(':').unwrap_or((id, "")) {
        ("pick-mode", "") => Some(Menu::Mode),
        ("pick-language", "") => Some(Menu::OwnLanguage),
        ("pick-server-mode", "") => Some(Menu::ServerMode),
        ("pick-server-language", "") => Some(Menu::ServerLanguage),
        ("pick-channels", "") => Some(Menu::PlayChannels),
        ("pick-recap", "") => Some(Menu::RecapChannel),
        ("pick-rival", mode) => mode.parse::<Mode>().ok().map(Menu::DuelRival),
        ("pick-challenged", mode) => mode.parse::<Mode>().ok().map(Menu::Challenged),
        _ => None,
    }
}

fn write_form(form: Form) -> String {
    match form {
        Form::Guess(id, rules) => format!("guess:{id}:{rules}"),
        Form::PartyGuess(id, round, rules) => format!("round:{id}:{round}:{rules}"),
        Form::Daily(day, rules) => format!("daily:{day}:{rules}"),
        Form::DuelCode(id, rules) => format!("duelcode:{id}:{rules}"),
        Form::BotDuelCode(level, rules) => format!("botcode:{}:{rules}", level.name()),
        Form::ChallengeCode(Challenge { setter, friend, rules, origin }) => {
            let origin = match origin {
                Origin::Command(request) => format!("code:{request}"),
                Origin::Rematch(id) => format!("rematch:{id}"),
            };
            format!("{origin}:{setter}:{}:{rules}", friend.unwrap_or(PlayerId(0)))
        }
    }
}

fn read_form(parts: &[&str]) -> Option<Form> {
    let number = |text: &str| text.parse::<u64>().ok();
    Some(match *parts {
        ["guess", id, rules] => Form::Guess(MatchId(number(id)?), Rules::from_stored(rules)?),
        ["round", id, round, rules] => {
            Form::PartyGuess(MatchId(number(id)?), round.parse().ok()?, Rules::from_stored(rules)?)
        }
        ["daily", day, rules] => Form::Daily(DayId(number(day)?), Rules::from_stored(rules)?),
        ["duelcode", id, rules] => Form::DuelCode(MatchId(number(id)?), Rules::from_stored(rules)?),
        ["botcode", level, rules] => Form::BotDuelCode(level.parse().ok()?, Rules::from_stored(rules)?),
        [kind @ ("code" | "rematch"), origin, setter, friend, rules] => Form::ChallengeCode(Challenge {
            setter: PlayerId(number(setter)?),
            friend: Some(PlayerId(number(friend)?)).filter(|&friend| friend != PlayerId(0)),
            rules: Rules::from_stored(rules)?,
            origin: match kind {
                "code" => Origin::Command(RequestId(number(origin)?)),
                _ => Origin::Rematch(MatchId(number(origin)?)),
            },
        }),
        _ => return None,
    })
}

/// What was not given is left empty.
fn write_options(Options { mode, attempts, length, symbols, repeats, hard }: Options) -> String {
    fn part(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    [part(mode.map(Mode::name)), part(attempts), part(length), part(symbols), part(repeats), part(hard)].join(":")
}

fn read_options(parts: &[&str]) -> Option<Options> {
    let [mode, attempts, length, symbols, repeats, hard] = *parts else { return None };
    Some(Options {
        mode: mode.parse().ok(),
        attempts: attempts.parse().ok(),
        length: length.parse().ok(),
        symbols: symbols.parse().ok(),
        repeats: repeats.parse().ok(),
        hard: hard.parse().ok(),
    })
}

fn write_note_key(key: NoteKey) -> String {
    match key {
        NoteKey::Open => "open".into(),
        NoteKey::Set(symbol, note) => format!("{}{symbol}", note.letter()),
        NoteKey::Clear => "clear".into(),
        NoteKey::Close => "close".into(),
    }
}

fn read_note_key(text: &str) -> Option<NoteKey> {
    Some(match text {
        "open" => NoteKey::Open,
        "clear" => NoteKey::Clear,
        "close" => NoteKey::Close,
        _ => NoteKey::Set(text.get(1..)?.parse().ok()?, SymbolNote::from_letter(text.chars().next()?)?),
    })
}

/// A guess is its digits, and a stamp is four letters from `a` to `p`.
fn write_shown(shown: Shown) -> String {
    match shown {
        Shown::Guess(code) => code.to_string(),
        Shown::Stamp(stamp) => {
            [12, 8, 4, 0].map(|shift| char::from(b'a' + (stamp >> shift & 15) as u8)).iter().collect()
        }
    }
}

fn read_shown(text: &str) -> Option<Shown> {
    let with_letter =
        |stamp: u16, letter: u8| (b'a'..=b'p').contains(&letter).then(|| stamp << 4 | u16::from(letter - b'a'));
    Code::from_digits(text).map(Shown::Guess).or_else(|| text.bytes().try_fold(0, with_letter).map(Shown::Stamp))
}

#[cfg(test)]
mod tests;
