"""The map of challenges, a challenge at the table, and the daily deal."""
