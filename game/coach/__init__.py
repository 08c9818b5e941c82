"""The coach: a seat's chance of winning, and what each of its decisions gave up. See docs/review.md."""
