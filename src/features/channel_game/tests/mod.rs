mod challenge;
mod play;
