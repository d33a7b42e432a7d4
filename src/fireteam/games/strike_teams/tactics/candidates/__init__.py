"""The few things worth trying at each decision. The evaluator chooses among them."""
