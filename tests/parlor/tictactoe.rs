//! Tic-tac-toe's subcommands.
