#!/usr/bin/env python3
"""Usage: validate.py [GROUP] < INPUT. Status 42 means that the input is valid for that group."""
import re
import sys
from collections import namedtuple

Bound = namedtuple("Bound", "low name high")

# The first bound of a group is that of the number of games.
GROUPS = {
    # {{bounds}}
}

LINE = re.compile(rb"(0|[1-9][0-9]{0,18})( (0|[1-9][0-9]{0,18}))*\n")
lines_read = 0


def reject(why):
    print("line %d: %s" % (lines_read, why), file=sys.stderr)
    sys.exit(43)


def line(*bounds):
    """Reads a line that has one number for each bound."""
    global lines_read
    lines_read += 1
    text = sys.stdin.buffer.readline()
    if not LINE.fullmatch(text):
        reject("expected whole numbers with single spaces between them, and then LF")
    numbers = [int(word) for word in text.split()]
    if len(numbers) != len(bounds):
        reject("expected %d numbers, but found %d" % (len(bounds), len(numbers)))
    for number, bound in zip(numbers, bounds):
        if not bound.low <= number <= bound.high:
            reject("%s is %d, outside %d to %d" % (bound.name, number, bound.low, bound.high))
    return numbers


# {{game}}


games, *game_bounds = GROUPS[sys.argv[1] if len(sys.argv) > 1 else "max"]
for _ in range(line(games)[0]):
    game(*game_bounds)
if sys.stdin.buffer.read(1):
    reject("the input goes on after the last game")
sys.exit(42)
