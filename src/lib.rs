mod dice;
mod engine;
