//! Random players, channels, faults and kills, checked against a model.
//!
//! For a long run: `SOAK_ROUNDS=2000 SOAK_SEED=7 cargo test --test program soak`

mod tapped;
mod typed;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use crate::stand_in::{Endpoint, Fault, World};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

fn inject_fault(world: &World, rng: &mut StdRng) {
    let endpoint = *[Endpoint::Send, Endpoint::Callback, Endpoint::EditMessage].choose(rng).unwrap();
    match rng.random_range(0..100) {
        0..20 => world.inject(endpoint, Fault::Status(500)),
        20..40 => world.inject(endpoint, Fault::LoseAnswer),
        40..55 => world.inject(Endpoint::Send, Fault::RateLimit { global: rng.random(), seconds: 0.1 }),
        55..57 => world.inject(endpoint, Fault::Hang),
        57..75 => world.with(|state| state.drop_connections(rng.random_bool(0.5).then_some(4000))),
        _ => {}
    }
}
