"""A plan as advice: each step in words, with its reason."""

from fireteam.bots.coach.results import Advice
from fireteam.engine.protocols.explanations import Explanations, Variation
from fireteam.engine.steps import Roll


def advice_at(explanations: Explanations, variation: Variation, index: int) -> Advice:
    """For the step at that index of the plan. A roll or an answer is told as the log tells it."""
    position, step = variation.plan.positions[index], variation.plan.steps[index]
    if position.waiting() == variation.side:
        action = explanations.instruction(position, step)
        return Advice(str(step), explanations.reason(variation, index), action)
    told = " ".join(event.tell(position.names()) for event in variation.plan.events[index])
    lead = "Suppose this roll" if isinstance(step, Roll) else "The likely answer"
    return Advice(str(step), f"{lead}: {told}", "")
