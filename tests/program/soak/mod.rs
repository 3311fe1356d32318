//! Random players, channels, faults, slow links, jumps of the clock and kills, checked against a model.
//!
//! `SOAK_ROUNDS` and `SOAK_SEED` give a longer or another run, and `SOAK_CHANNELS` more typed games at once.

mod careless;
mod parties;
mod party_model;
mod screens;
mod tapped;
mod typed;

use std::time::Duration;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::stand_in::{Endpoint, Fault, Process, World};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

/// Injects a random fault. Only requests of the kind `hangs` may hang, since the players would not notice their loss.
fn inject_fault(world: &World, rng: &mut StdRng, hangs: Endpoint) {
    let endpoint = *[Endpoint::Send, Endpoint::Callback, Endpoint::EditMessage].choose(rng).unwrap();
    let link = match rng.random_range(0..100) {
        0 => [0, 1200, 0],
        1 => [0, 0, 1200],
        2..6 => [720, 180, 180],
        _ => [0; 3],
    };
    world.with(|state| [state.handshake, state.delay, state.latency] = link.map(Duration::from_millis));
    match rng.random_range(0..100) {
        0..20 => world.inject(endpoint, Fault::Status(500)),
        20..40 => world.inject(endpoint, Fault::LoseAnswer),
        40..55 => world.inject(Endpoint::Send, Fault::RateLimit { global: rng.random(), seconds: 0.1 }),
        55 => world.inject(hangs, Fault::Hang),
        57..75 => world.with(|state| state.drop_connections(rng.random_bool(0.5).then_some(4000))),
        75..90 => world.shift_clock(*[0, 0, 1, -1, 30 * 24, -30 * 24].choose(rng).unwrap()),
        _ => {}
    }
}

fn start(world: &World) -> Process {
    world.start_with(&mut world.preloaded_command())
}

/// Gives the stand-in and the random numbers for this seed. Half of the seeds run over HTTP/1.1.
fn world_and_rng() -> (World, StdRng) {
    let (world, seed) = (World::new(), setting("SOAK_SEED", 1));
    world.with(|state| state.offers_http2 = seed % 2 == 1);
    (world, StdRng::seed_from_u64(seed))
}
