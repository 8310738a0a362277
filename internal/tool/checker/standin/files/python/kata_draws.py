"""Makes the functions of random return what KATA_DRAWS and KATA_SHUFFLES have scripted.

Each function first calls the real one, so that a wrong argument raises what it always does.
"""
import os
import random
import re
import sys

from kata_receipt import note

seed = int(os.environ.get("KATA_SEED", 0))
real = random.Random(seed or None)


# Unlike sys.exit, os._exit raises nothing that the program could catch.
def halt(cause):
    try:
        sys.stdout.flush()
    finally:
        os.write(2, f"KATA_DRAWS: {cause}\n".encode("utf-8", "replace"))
        os._exit(70)


class Script:
    def __init__(self, variable, separator, unit):
        self.is_set = variable in os.environ
        self.values = os.environ[variable].split(separator) if os.environ.get(variable) else []
        self.unit = unit
        self.used = 0

    def serves(self):
        """With a seed, the script may run out."""
        return self.is_set and (not seed or self.used < len(self.values))

    def next(self, call):
        if self.used == len(self.values):
            halt(f"{call} needs {self.unit} {self.used + 1}, but none is left")
        note(self.unit)
        self.used += 1
        return self.values[self.used - 1].strip()


draws = Script("KATA_DRAWS", ",", "draw")
shuffles = Script("KATA_SHUFFLES", ";", "shuffle")


def below(bound):
    """After the script this is Park and Miller's generator, since every language gets the same numbers from it."""
    global seed
    if not seed:
        return real.randrange(bound)
    seed = seed * 48271 % 2147483647
    return seed % bound


def note_draw(numbers):
    note("draw")
    if numbers and all(isinstance(number, int) for number in numbers):
        note(f"range {min(numbers)} {max(numbers)}")


def number_in(call, numbers):
    note_draw([numbers[0], numbers[-1]])
    if not draws.serves():
        return numbers[below(numbers.index(numbers[-1]) + 1)]  # a range may be too long for len
    draw = draws.next(call)
    if not re.fullmatch("-?[0-9]+", draw) or int(draw) not in numbers:
        halt(f"{call} cannot return {draw}, which is out of its range")
    return int(draw)


def take(call, value, rest):
    for index, element in enumerate(rest):
        if str(element) == value:
            return rest.pop(index)
    halt(f"{call} cannot return {value}, which is not among the elements that it has left")


def pick(call, population, count):
    if not isinstance(population, range):
        rest = list(population)
        note_draw(rest if call != "shuffle" else [])
        return [take(call, draws.next(call), rest) if draws.serves() else rest.pop(below(len(rest))) for _ in range(count)]
    picked = {}  # a range may be too long for a list
    while len(picked) < count:
        picked[number_in(call, population)] = True
    return list(picked)


def randint(a, b):
    real.randint(a, b)
    return number_in(f"randint({a}, {b})", range(int(a), int(b) + 1))


def randrange(start, stop=None, step=1):
    real.randrange(start, stop, step)
    numbers = range(int(start)) if stop is None else range(int(start), int(stop), int(step))
    return number_in(f"rand{numbers}", numbers)


def choice(seq):
    real.choice(seq)
    return pick("choice", seq, 1)[0]


def sample(population, k, **options):
    real.sample(population, k, **options)
    if options.get("counts") is not None:
        population = [element for element, count in zip(population, options["counts"]) for _ in range(count)]
    return pick("sample", population, k)


def shuffle(x):
    note("shuffle")
    rest = list(x)
    if shuffles.serves():
        places = {f"#{place}": str(element) for place, element in enumerate(x, 1)}
        order = [take("shuffle", places.get(first, first), rest) for first in shuffles.next("shuffle").split(",")] + rest
    elif shuffles.is_set:
        order = [rest.pop(below(len(rest))) for _ in x]
    else:
        order = pick("shuffle", x, len(x))
    for index, element in enumerate(order):
        x[index] = element


def unscripted(name):
    def call(*args, **options):
        if draws.serves():
            halt(f"random.{name} cannot be scripted; use randint, randrange, choice, sample or shuffle")
        return getattr(real, name)(*args, **options)

    return call


# The classes stay, since the standard library needs them, and so does what draws nothing.
for other in set(random.__all__) - {"Random", "SystemRandom", "seed", "getstate", "setstate"}:
    setattr(random, other, unscripted(other))
for function in (randint, randrange, choice, sample, shuffle):
    setattr(random, function.__name__, function)
