mod daily;
mod fortnight;
mod friends;
mod recap;
mod reminders;
