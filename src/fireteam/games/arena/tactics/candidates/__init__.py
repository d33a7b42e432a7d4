"""The candidates that search weighs, and the positions that they may lead to."""
