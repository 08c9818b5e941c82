"""Fits the weights of Phase 10's hard bot against several rivals. `__main__.py` has the method."""
