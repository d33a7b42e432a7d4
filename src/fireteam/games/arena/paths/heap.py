"""A binary min-heap of numbered items. Compiled, it is several times as fast as `heapq`."""

from librt.vecs import append, vec
from mypy_extensions import i64


class Heap:
    """Of items with equal keys, the lowest number comes first."""

    def __init__(self) -> None:
        self.size: i64 = 0
        self._keys = vec[float](capacity=16)
        self._items = vec[i64](capacity=16)

    def push(self, key: float, item: i64) -> None:
        if self.size == len(self._keys):
            self._keys, self._items = append(self._keys, key), append(self._items, item)
        keys, items, place = self._keys, self._items, self.size
        self.size += 1
        while place > 0:
            parent = (place - 1) >> 1
            if _is_before(keys[parent], items[parent], key, item):
                break
            keys[place], items[place] = keys[parent], items[parent]
            place = parent
        keys[place], items[place] = key, item

    def pop(self) -> i64:
        self.size -= 1
        keys, items, size = self._keys, self._items, self.size
        first, key, item, place = items[0], keys[size], items[size], i64(0)
        while (child := 2 * place + 1) < size:
            if _is_before(keys[child + 1], items[child + 1], keys[child], items[child]):
                child += 1
            if child == size or _is_before(key, item, keys[child], items[child]):
                break
            keys[place], items[place] = keys[child], items[child]
            place = child
        keys[place], items[place] = key, item
        return first


def _is_before(key: float, item: i64, other_key: float, other_item: i64) -> bool:
    return key < other_key or (key == other_key and item < other_item)
