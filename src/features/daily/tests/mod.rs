mod daily;
mod recap;
