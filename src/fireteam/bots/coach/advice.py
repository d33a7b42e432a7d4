"""Plans in words: each step with its reason, and how one plan differs from another."""

from fireteam.bots.coach.results import Advice
from fireteam.engine.protocols.explanations import Explanations, Sentence, Variation
from fireteam.engine.steps import Roll

# A longer account of what was played is cut down to those whom the lesson is about.
_MOST_SENTENCES = 3


def advice_at(explanations: Explanations, variation: Variation, index: int) -> Advice:
    """For the step at that index of the plan. A roll or an answer is told as the log tells it."""
    position, step = variation.plan.positions[index], variation.plan.steps[index]
    if position.waiting() == variation.side:
        action = explanations.instruction(position, step)
        return Advice(str(step), explanations.reason(variation, index), action)
    told = " ".join(event.tell(position.names()) for event in variation.plan.events[index])
    lead = "Suppose this roll" if isinstance(step, Roll) else "The likely answer"
    return Advice(str(step), f"{lead}: {told}", "")


def joined(sentences: list[Sentence]) -> str:
    return " ".join(sentence.text for sentence in sentences)


def summaries(
    explanations: Explanations, played: Variation, better: Variation, lesson: str
) -> tuple[str, str]:
    """What was played and what is better, leaving out what they share where that stays clear."""
    side = played.side
    past, present = (explanations.summary(played.plan, side, is_past) for is_past in (True, False))
    advised = explanations.summary(better.plan, side, False)
    unlike = [told for told, same in zip(past, present, strict=True) if same not in advised]
    changed = {each.subject for each in advised if each not in present}
    new = [each for each in advised if each.subject in changed]
    better_plan = joined(advised)
    if unlike and len(new) < len(advised) and {each.subject for each in unlike} <= changed:
        past = [each for each in past if each.subject in changed]
        better_plan = f"{joined(new)} The others act as they did."
    named = [each for each in past if each.subject and each.subject in lesson]
    if named and len(named) < len(past) > _MOST_SENTENCES:
        return f"Among other things, {joined(named)}", better_plan
    return joined(past), better_plan
