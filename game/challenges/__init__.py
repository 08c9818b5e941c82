"""Challenges and daily deals. They know no game: each brings its own data and its own measures."""
