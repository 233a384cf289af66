"""Stats and Aspects. Three stats, nine aspects, and five values figured from them."""
