"""What a finished game did to its players' ratings and streaks, as a line for the results."""

from game.challenges.summary import streak_with
from game.host.host import Host
from game.records import history, results
from game.records.format import deal_of
from game.records.rating import bot_ratings
from game.records.renames import Renames
from game.text import Counted, _, plain


def rating_note(host: Host) -> str:
    return " · ".join(filter(None, (_streak(host), _ratings(host))))


def _streak(host: Host) -> str:
    """It is empty for any game but a daily deal, which has one person."""
    if len(host.owners) != 1:
        return ""
    days = streak_with(deal_of(host.match), host.seats[host.owners[0]].name, host.match.setup.game)
    return str(Counted("Daily deal: {n} day in a row", "Daily deal: {n} days in a row", days)) if days else ""


def _ratings(host: Host) -> str:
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
