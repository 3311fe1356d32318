mod contests;
mod party;
mod peace;
mod rounds;
mod simulation;
