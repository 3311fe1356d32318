//! Typed ids, so that one kind cannot be passed for another.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids! {
    PlayerId,
    ChannelId,
    ServerId,
    /// Grows with the clock, so that even a restored database gives no game an old button's id.
    GameId,
    /// Discord's id for the message or interaction that made a request.
    Ticket,
    /// The number of a daily, from 1.
    DayId
}
