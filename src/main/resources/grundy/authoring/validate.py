#!/usr/bin/env python3
"""Usage: validate.py [GROUP] < INPUT. Status 42 means that the input is valid for that group."""
import re
import sys
from typing import Callable, Dict, Iterator, List, Optional, Set, Tuple, Union

# The upper bounds that each group lowers.
GROUPS: Dict[str, Dict[str, int]] = {
    # {{groups}}
}


def read_input() -> None:
    pass  # {{rules}}


TOKEN = re.compile(r"[^ \n]*")
WHOLE = re.compile(r"0|-?[1-9][0-9]{0,18}")
DECIMAL = re.compile(r"(-?[0-9]{1,40})(?:\.([0-9]{1,40}))?")

lowered = GROUPS[sys.argv[1]] if len(sys.argv) > 1 else {}
text = sys.stdin.buffer.read().decode("utf-8", "replace")
at = 0
# The latest value, by which a row is ordered.
latest: Union[int, str] = 0
# For each sum, its total so far and its bound.
totals: Dict[str, Tuple[int, int]] = {}


class Mismatch(Exception):
    def __init__(self, why: str, position: Optional[int] = None) -> None:
        super().__init__(why)
        self.position = at if position is None else position


def require(holds: object, rule: str) -> None:
    if not holds:
        raise Mismatch("the values up to here break " + rule, max(0, at - 1))


def take(pattern: "re.Pattern[str]" = TOKEN) -> str:
    """The next field of the line. An empty one takes no space."""
    global at
    start = at
    if at > 0 and text[at - 1] != "\n":
        if not text.startswith(" ", at):
            return ""
        start += 1
    found = pattern.match(text, start)
    if not found or found.end() == start:
        return ""
    at = found.end()
    return found.group()


def end_line() -> None:
    global at
    if not text.startswith("\n", at):
        raise Mismatch("expected the end of the line (LF), but found %r" % text[at : at + 20])
    at += 1


def within(name: str, value: int, low: int, high: int) -> int:
    high = min(high, lowered.get(name, high))
    if not low <= value <= high:
        raise Mismatch("%s is %d, outside %d to %d" % (name, value, low, high))
    return value


def number(name: str, low: int, high: int, decimals: int = 0) -> int:
    """A number and its bounds are in units of its last decimal."""
    global latest
    token = take()
    found = (DECIMAL if decimals else WHOLE).fullmatch(token)
    fraction = (found.group(2) or "").rstrip("0") if found and decimals else ""
    if not found or len(fraction) > decimals:
        raise Mismatch("expected the number %s, but found %r" % (name, token[:30] or text[at : at + 2]))
    value = int(found.group(1) + fraction.ljust(decimals, "0") if decimals else token)
    latest = within(name, value, low, high)
    return value


def choice(name: str, words: List[str]) -> str:
    global latest
    token = take()
    if token not in words:
        raise Mismatch("%s is %r, not one of %s" % (name, token[:30], words))
    latest = words.index(token)
    return token


def word(name: str, low: int, high: int, letters: str) -> int:
    """Returns the word's length."""
    global latest
    spaced = " " in letters or high == 0
    token = take(re.compile(r"[^\n]{0,%d}" % max(0, min(high, len(text)))) if spaced else TOKEN)
    if token.strip(letters):
        raise Mismatch("%s has the letter %r" % (name, token.strip(letters)[0]))
    latest = token
    return within(name, len(token), low, high)


def row(length: int, distinct: bool = False, rising: bool = False) -> Iterator[int]:
    require(length >= 0, "a count's being 0 or more")
    values: list = []
    for place in range(1, length + 1):
        start = at
        yield place
        require(at > start, "the length of the row")
        if distinct or rising:
            values.append(latest)
    require(not distinct or len(set(values)) == length, "'distinct'")
    require(not rising or values == sorted(values), "'sorted'")


def rounds(
    least: int, most: Optional[int] = None, end: Optional[str] = None, distinct: bool = False
) -> Iterator[int]:
    """With `most`, the rounds go on to the line `end`, or to the end of the input."""

    def more(done: int) -> bool:
        if most is None:
            return done < least
        return at < len(text) and not (end is not None and text.startswith(end + "\n", at))

    seen: Set[Tuple[str, ...]] = set()
    place = 0
    while more(place):
        place += 1
        start = at
        yield place
        if distinct:
            seen.add(tuple(text[start:at].split()))
            require(len(seen) == place, "'distinct'")
        require(most is None or place <= most, "the greatest number of rounds")
    require(place == least if most is None else place >= least, "the least number of rounds")


def edges(
    vertices: int, count: int, simple: bool = False, connected: bool = False, acyclic: bool = False
) -> Iterator[int]:
    parent: Dict[str, str] = {}

    def root(vertex: str) -> str:
        while vertex in parent:
            parent[vertex] = parent.get(parent[vertex], parent[vertex])
            vertex = parent[vertex]
        return vertex

    pairs: Set[Tuple[str, str]] = set()
    for place in rounds(count):
        start = at
        yield place
        u, v = text[start:at].split()[:2]
        require(not simple or (u != v and (u, v) not in pairs and (v, u) not in pairs), "'simple'")
        pairs.add((u, v))
        one, other = root(u), root(v)
        if one != other:
            parent[one] = other
        elif connected and count == vertices - 1:
            raise Mismatch("this edge closes a cycle, which a tree cannot have", start)
    require(not connected or vertices - len(parent) <= 1, "'connected'")
    require(not acyclic or is_acyclic(pairs), "'acyclic'")


def is_acyclic(pairs: Set[Tuple[str, str]]) -> bool:
    """Takes away vertices that no edge enters, until none is left or a cycle is."""
    leaving: Dict[str, List[str]] = {}
    entering: Dict[str, int] = {}
    for u, v in pairs:
        leaving.setdefault(u, []).append(v)
        entering[v] = entering.get(v, 0) + 1
    free = [u for u in leaving if u not in entering]
    while free:
        for v in leaving.get(free.pop(), []):
            entering[v] -= 1
            if entering[v] == 0:
                free.append(v)
    return not any(entering.values())


def either(*choices: Callable[[], None]) -> None:
    """Reads the first choice that fits. If none does, the one that got furthest says why."""
    global at, totals
    start, before = at, totals
    mismatches = []
    for read in choices:
        at, totals = start, dict(before)
        try:
            return read()
        except Mismatch as mismatch:
            mismatches.append(mismatch)
    raise max(mismatches, key=lambda each: each.position)


def add(rule: str, term: int, bound: int) -> None:
    totals[rule] = (totals.get(rule, (0, bound))[0] + term, bound)


def quotient(a: int, b: int) -> int:
    """Rounds towards 0, and is 0 if b is."""
    return 0 if b == 0 else abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def remainder(a: int, b: int) -> int:
    return a - b * quotient(a, b)


def power(base: int, exponent: int) -> int:
    """A power far past 64 bits is cut short, and keeps its sign."""
    return 0 if exponent < 0 else base ** min(exponent, 1024 + exponent % 2)


try:
    read_input()
    if at < len(text):
        raise Mismatch("the input goes on after its last line")
    for rule, (total, bound) in totals.items():
        require(total <= bound, rule)
except Mismatch as mismatch:
    print("line %d: %s" % (text.count("\n", 0, mismatch.position) + 1, mismatch), file=sys.stderr)
    sys.exit(43)
sys.exit(42)
