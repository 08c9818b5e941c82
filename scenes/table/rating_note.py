"""What a finished game did to its players' ratings, as a line for the results."""

from game.host.host import Host
from game.records import history, results
from game.records.rating import bot_ratings
from game.records.renames import Renames
from game.text import _, plain


def rating_note(host: Host) -> str:
    """It is empty for a game that could never have been rated, such as one among people alone."""
    match = host.match
    if not host.path or match.ended_early or not any(bot_ratings(match)):
        return ""
    kept, renames = results.kept()[0], Renames.load()
    kept = {file: result for file, result in kept.items() if result.game == match.setup.game}
    played = {
        name: game
        for name in (plain(host.seats[seat].name) for seat in host.people)
        for game in history.history_of(name, kept, renames, {})
        if game.file == host.path.name
    }
    rated = [
        _("{name} {rating} ({change})", name=name, rating=str(game.rating), change=signed(game.change))
        for name, game in played.items()
        if not game.why_unrated
    ]
    if rated:
        return _("Rating: {ratings}", ratings=" · ".join(rated))
    return next((_("Not rated. {reason}.", reason=game.why_unrated) for game in played.values()), "")


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")
