"""Random packs such as a designer might make, for training bots and for testing them."""
