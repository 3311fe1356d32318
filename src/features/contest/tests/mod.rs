mod awards;
mod coach;
mod contests;
mod party;
mod peace;
mod results;
mod rounds;
mod simulation;
