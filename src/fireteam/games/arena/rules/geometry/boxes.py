"""Bounding boxes, and an index that finds those that overlap a query box in four look-ups."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

MOST_BOXES: Final = 62
"""A set of boxes is an integer with a bit for each, which must fit in a signed 64."""
_MOST_SLICES: Final = 128
# A de Bruijn sequence: shifted left by each number of bits, it has different top six bits.
_DE_BRUIJN: Final = 0x03F79D71B4CB0A89
_SHIFTS: Final = vec[i64](sorted(range(64), key=lambda shift: _DE_BRUIJN << shift >> 58 & 63))


def lowest_bit(bits: i64) -> i64:
    """The number of the lowest bit that is set. Compiled, the product wraps round harmlessly."""
    return _SHIFTS[(bits & -bits) * _DE_BRUIJN >> 58 & 63]


class Box:
    def __init__(self, left: i64, top: i64, right: i64, bottom: i64) -> None:
        self.left: Final = left
        self.top: Final = top
        self.right: Final = right
        self.bottom: Final = bottom


def bounding_box(boxes: list[Box]) -> Box:
    left, top, right, bottom = boxes[0].left, boxes[0].top, boxes[0].right, boxes[0].bottom
    for box in boxes:
        left, top = min(left, box.left), min(top, box.top)
        right, bottom = max(right, box.right), max(bottom, box.bottom)
    return Box(left, top, right, bottom)


class BoxIndex:
    """A bitmap index of up to `MOST_BOXES` boxes, which are numbered from `first`.

    Each axis is cut into slices. For each slice, one table has the set of boxes that begin in it
    or before it, and another those that end in it or after it.
    """

    def __init__(self, boxes: list[Box], first: i64) -> None:
        bounds = bounding_box(boxes)
        size, shift = max(bounds.right - bounds.left, bounds.bottom - bounds.top), i64(0)
        while size >> shift >= _MOST_SLICES:
            shift += 1
        slices = (size >> shift) + 1
        lefts, tops = vec[i64]([0] * slices), vec[i64]([0] * slices)
        rights, bottoms = vec[i64]([0] * slices), vec[i64]([0] * slices)
        for number, box in enumerate(boxes):
            lefts[(box.left - bounds.left) >> shift] |= 1 << number
            rights[(box.right - bounds.left) >> shift] |= 1 << number
            tops[(box.top - bounds.top) >> shift] |= 1 << number
            bottoms[(box.bottom - bounds.top) >> shift] |= 1 << number
        for after in range(1, slices):
            lefts[after] |= lefts[after - 1]
            tops[after] |= tops[after - 1]
            rights[-after - 1] |= rights[-after]
            bottoms[-after - 1] |= bottoms[-after]
        self.first: Final = first
        self._bounds: Final = bounds
        self._shift: Final = shift
        self._lefts: Final = lefts
        self._tops: Final = tops
        self._rights: Final = rights
        self._bottoms: Final = bottoms

    def near(self, ax: i64, ay: i64, bx: i64, by: i64, reach: i64) -> i64:
        """A set with every box that is within `reach` of the box from a to b, and a few more."""
        bounds, shift = self._bounds, self._shift
        left = max(min(ax, bx) - reach, bounds.left) - bounds.left
        right = min(max(ax, bx) + reach, bounds.right) - bounds.left
        top = max(min(ay, by) - reach, bounds.top) - bounds.top
        bottom = min(max(ay, by) + reach, bounds.bottom) - bounds.top
        if left > right or top > bottom:
            return 0
        across = self._lefts[right >> shift] & self._rights[left >> shift]
        return across & self._tops[bottom >> shift] & self._bottoms[top >> shift]


def indexes_of(boxes: list[Box]) -> vec[BoxIndex]:
    """As many as it takes. They work best if boxes near in the list are near on the table."""
    starts = range(0, len(boxes), MOST_BOXES)
    return vec[BoxIndex]([BoxIndex(boxes[first : first + MOST_BOXES], first) for first in starts])
