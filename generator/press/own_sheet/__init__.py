"""A game round somebody's own sheet: starting one, and mending where its fields lie."""
