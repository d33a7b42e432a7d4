import heapq
import random

from fireteam.games.arena.paths.heap import Heap


def test_items_come_out_by_key_and_then_by_number():
    rng, heap, expected = random.Random(0), Heap(), []
    for item in rng.sample(range(600), 600):
        key = float(rng.randrange(20))
        heap.push(key, item)
        heapq.heappush(expected, (key, item))
        while expected and rng.random() < 0.45:
            assert heap.pop() == heapq.heappop(expected)[1]
    assert [heap.pop() for _ in range(heap.size)] == [item for _, item in sorted(expected)]
