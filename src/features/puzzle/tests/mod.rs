mod puzzles;
mod runs;
