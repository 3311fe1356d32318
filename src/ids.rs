//! Typed ids, so that one kind cannot be passed for another.

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        #[derive(derive_more::Display, derive_more::FromStr)]
        pub struct $name(pub u64);
    )*};
}

ids! {
    PlayerId,
    ChannelId,
    ServerId,
    /// A message that the bot has sent.
    MessageId,
    /// A match's id grows with the clock, so that even a restored database never reuses the id on an old button.
    MatchId,
    /// Discord's id for the message or interaction that made a request.
    RequestId,
    /// The number of a daily, from 1.
    DayId
}
