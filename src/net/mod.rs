//! Feed-forward nets, their training, and FANN's files.
