"""A27, A29 to A31: why a plan picks a unit, heals, lays a trap or builds."""

from fireteam.engine.wording import listed, tenths
from fireteam.games.arena.explanations.facts import names_of, threats_to
from fireteam.games.arena.rules.board import Circle
from fireteam.games.arena.rules.geometry.plane import squared
from fireteam.games.arena.rules.lengths import length_text
from fireteam.games.arena.rules.odds import mean_damage
from fireteam.games.arena.rules.state import ArenaState, Unit
from fireteam.games.arena.rules.steps import Build, Heal, LayTrap
from fireteam.games.arena.rules.targets import targets_from
from fireteam.games.arena.rules.traps import trap_roll
from fireteam.games.arena.rules.wording import WORDING, dice_text


def pick_reason(unit: Unit) -> list[str]:
    """What its card adds to the team."""
    kind = unit.kind
    brings = [WORDING[ability.key].name.rstrip("!") for ability in kind.abilities]
    move, dice = length_text(kind.walk.distance), dice_text(kind.attack.dice)
    sentences = [f"{unit.name} starts on {kind.health} health, moves {move} in and rolls {dice}."]
    return sentences + ([f"It brings {listed(brings)}."] if brings else [])


def support_reason(
    before: ArenaState, after: ArenaState, step: Heal | LayTrap | Build
) -> list[str]:
    if isinstance(step, Heal):
        was, ally = before.unit(step.target).health, after.unit(step.target)
        sentences = [f"{ally.name} goes from {was} to {ally.health} health."]
        threats = threats_to(after, ally)
        return sentences + ([f"It is open to {names_of(threats)}."] if threats else [])
    if isinstance(step, Build):
        built = after.units[after.unit(step.unit).entry.builds]
        covered = targets_from(after, built, built.x, built.y)
        sentences = [f"{built.name} can attack from the next turn."]
        return sentences + ([f"It covers {names_of(covered)}."] if covered else [])
    trap = after.traps[-1]
    damage = tenths(mean_damage(after, trap_roll(after, trap, after.unit(step.unit))))
    sentences = [f"An enemy that stops there takes {damage} damage on average."]
    if after.board.point is not None and _overlap(trap.area, after.board.point):
        sentences.append("The trap covers part of the point.")
    return sentences


def _overlap(one: Circle, other: Circle) -> bool:
    return squared(one.x - other.x, one.y - other.y) < squared(one.radius + other.radius, 0)
