"""The hard bot's evaluation function: a small network, which `python -m tests.training.nox` trains.

It works on many rounds at once. In every array here, the last axis runs over those rounds, and the seats
are in turn order from the one to move.
"""
