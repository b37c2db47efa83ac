mod lichess;
mod patterns;
mod tactics;
