//! Who reads what in which language.

use crate::stand_in::{CHANNEL, Person, World};

fn speaking<'a>(world: &'a World, name: &str, locale: &str) -> Person<'a> {
    let mut person = world.person(name);
    person.locale = locale.into();
    person
}

#[test]
fn the_channel_reads_the_servers_language_and_each_player_their_own() {
    let world = World::new();
    let _bot = world.start();
    world.set_server_locale("de");
    let (ann, bob) = (speaking(&world, "ann", "es-419"), speaking(&world, "bob", "xx"));
    let board = ann.ask("!mm start colors -c 3632").has("Geheimcode");
    ann.ask("!guess 12").has("Ungültiger Zug");
    ann.slash("guess code:12").private().has("Jugada no válida");
    bob.slash("guess code:12").private().has("Wrong Input!");
    ann.ask("!guess rojo rojo verde azul").has("Runde 0").has("1145");
    ann.press(&board, "Eingeben").modal_where(|modal| modal.label == "4 colores de 6 posibles");

    ann.slash("mastermind prefs language:fr").private().has("Tes réglages");
    let pad = ann.press(&board, "Tastatur").private().has("Ton clavier");
    world.person("admin").ask("!mm admin language português").has("Configurações do servidor");
    ann.enter(&pad, "Saisir", "3632").private().has("Bravo");
    assert!(world.wait_for(CHANNEL, "Parabéns").picture.unwrap().description.contains("amarelo, roxo"));
    world.person("admin").ask("!mm admin language auto").has("automatisch (Deutsch)");
    ann.in_dm().ask("hello").has("Perce le code secret");
    ann.pick(&ann.slash("mastermind prefs").private(), "Langue", "auto").private().has("Tus ajustes");
}

#[test]
fn a_dm_keeps_the_language_of_the_players_app_and_the_log_stays_english() {
    let world = World::new();
    let bot = world.start_with(world.command().env("MASTERMIND_LANGUAGE", "fr"));
    let ann = speaking(&world, "ann", "pt-BR").in_dm();
    ann.ask("!mm board").has("Aucune partie");
    ann.slash("mastermind start").public().has("descobrir a senha");
    ann.ask("0000").has("Rodada 0");
    assert!(bot.stop().contains("connected as"));
}

#[test]
fn slash_commands_keep_their_names_and_are_described_in_each_language() {
    let world = World::new();
    let _bot = world.start();
    let start = world.wait("the commands", |state| Some(state.commands.first()?["options"][0].clone()));
    let described = &start["options"][0]["description_localizations"];
    assert!(["de", "es-ES", "es-419", "fr", "pt-BR"].iter().all(|locale| described[locale].is_string()), "{described}");
    assert_eq!(start["description_localizations"]["es-419"], "Abre una partida en este canal");
    assert!(start["name_localizations"].as_object().is_none_or(|names| names.is_empty()));
}

#[test]
fn the_hosts_language_holds_until_a_server_really_chooses_one() {
    let world = World::new();
    let _bot = world.start_with(world.command().env("MASTERMIND_LANGUAGE", "de"));
    let ann = world.person("ann");
    ann.ask("!mm start").has("Geheimcode");
    ann.slash("mastermind board").public().has("Noch 10 Versuche");
    world.set_server_locale("en-US");
    ann.ask("!mm board").has("10 attempts left");
    ann.slash("mastermind board").public().has("10 attempts left");
}
