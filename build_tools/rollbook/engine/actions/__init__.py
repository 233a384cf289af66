"""Running an action, the built-in actions, and the odds of their outcomes."""
