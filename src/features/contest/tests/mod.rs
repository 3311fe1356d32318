mod contests;
mod party;
mod peace;
