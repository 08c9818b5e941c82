"""The search among rivals: hard plays every turn with it, and normal those that could end the game."""
