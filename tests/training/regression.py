"""Fits weights to features that are given by name."""

import numpy as np

RIDGE = 0.1
NEWTON_STEPS = 12
TEMPERATURES = (1000, 6, 3, 2, 2)
"""In the units of the gains. Each pass attends more to the close calls, which decide how a bot plays."""


def as_array(choices):
    """The features' names, their amounts by choice and option, and which options exist."""
    names = sorted({name for options in choices for features in options for name in features})
    columns = {name: column for column, name in enumerate(names)}
    amounts = np.zeros((len(choices), max(map(len, choices)), len(names)))
    for row, options in zip(amounts, choices, strict=True):
        for option, features in zip(row, options, strict=False):
            option[[columns[name] for name in features]] = list(features.values())
    return names, amounts, np.arange(amounts.shape[1]) < np.array(list(map(len, choices)))[:, None]


def softmax(scores, copies):
    """Each option's chance, where it exists that many times."""
    scores = np.where(copies, scores, -np.inf)
    odds = copies * np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def least_squares(amounts, aims, importance):
    weighted = amounts.T * importance
    return np.linalg.solve(weighted @ amounts + RIDGE * np.eye(len(weighted)), weighted @ aims)


def centred(amounts, chances):
    """Each option's features less the average of its choice, one option a row."""
    return (amounts - (chances[..., None] * amounts).sum(axis=1, keepdims=True)).reshape(chances.size, -1)


def fit_softmax(amounts, shares, copies):
    """The weights under which a softmax over the options best foretells each one's share of its choice."""
    weights = np.zeros(amounts.shape[-1])
    for _ in range(NEWTON_STEPS):
        chances = softmax(amounts @ weights, copies)
        surprise = (shares - chances) / np.maximum(chances, 1e-12)
        weights += least_squares(centred(amounts, chances), surprise.ravel(), chances.ravel())
    return weights


def fit_winners(choices, winners):
    """The same, by name, for choices with one winner."""
    names, amounts, exists = as_array(choices)
    return dict(zip(names, fit_softmax(amounts, np.eye(exists.shape[1])[winners], exists), strict=True))


def fit_shares(samples, shares):
    """The weights under which the exponential of a score best foretells the shares: a Poisson regression."""
    names, amounts, _ = as_array([samples])
    amounts, weights = amounts[0], np.zeros(len(names))
    for _ in range(NEWTON_STEPS):
        scores = amounts @ weights
        weights = least_squares(amounts, scores + np.array(shares) / np.exp(scores) - 1, np.exp(scores))
    return dict(zip(names, weights, strict=True))


def fit_gains(choices, gains):
    """The weights whose scores best match the differences in gain between each choice's better options."""
    names, amounts, exists = as_array(choices)
    aims, weights = np.zeros(exists.shape), np.zeros(len(names))
    aims[exists] = np.concatenate(gains)
    for temperature in TEMPERATURES:
        chances = softmax(amounts @ weights / temperature, exists)
        differences = centred(aims[..., None], chances).ravel()
        weights = least_squares(centred(amounts, chances), differences, chances.ravel())
    return dict(zip(names, weights, strict=True))
