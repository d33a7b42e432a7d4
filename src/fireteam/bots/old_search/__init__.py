"""Search over whole turns. It is given an evaluator, a source of candidates and a policy."""
