mod cards;
mod daily;
mod fortnight;
mod friends;
mod outages;
mod recap;
mod reminders;
mod servers;
