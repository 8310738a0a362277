"""Makes the functions of random return the draws in KATA_DRAWS. Python loads it from PYTHONPATH.

Each function first calls the real one, so that a wrong argument raises what it always does.
"""
import os
import sys


def script(values):
    import random
    import re

    real = random.Random()
    used = 0

    # Unlike sys.exit, os._exit raises nothing that the program could catch.
    def halt(cause):
        try:
            sys.stdout.flush()
        finally:
            os.write(2, f"KATA_DRAWS: {cause}\n".encode("utf-8", "replace"))
            os._exit(70)

    def next_draw(call):
        nonlocal used
        if used == len(values):
            halt(f"{call} needs draw {used + 1}, but none is left")
        if used == 0 and "KATA_DRAWS_RECEIPT" in os.environ:
            # The file tells kata check that the program's random calls come here.
            open(os.environ["KATA_DRAWS_RECEIPT"], "w").close()
        used += 1
        return values[used - 1].strip()

    def number_in(call, numbers):
        draw = next_draw(call)
        if not re.fullmatch("-?[0-9]+", draw) or int(draw) not in numbers:
            halt(f"{call} cannot return {draw}, which is out of its range")
        return int(draw)

    def take_from(call, rest):
        draw = next_draw(call)
        for index, element in enumerate(rest):
            if str(element) == draw:
                return rest.pop(index)
        halt(f"{call} cannot return {draw}, which is not among the elements that it has left")

    def pick(call, population, count):
        if not isinstance(population, range):
            rest = list(population)
            return [take_from(call, rest) for _ in range(count)]
        picked = {}  # a range may be too long for a list
        for _ in range(count):
            number = number_in(call, population)
            if number in picked:
                halt(f"{call} cannot return {number} twice")
            picked[number] = True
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
        for index, element in enumerate(pick("shuffle", x, len(x))):
            x[index] = element

    def unscripted(name):
        cause = f"random.{name} cannot be scripted; use randint, randrange, choice, sample or shuffle"
        return lambda *args, **options: halt(cause)

    # The classes stay, since the standard library needs them, and so does what draws nothing.
    for name in set(random.__all__) - {"Random", "SystemRandom", "seed", "getstate", "setstate"}:
        setattr(random, name, unscripted(name))
    for function in (randint, randrange, choice, sample, shuffle):
        setattr(random, function.__name__, function)


if "KATA_DRAWS" in os.environ:
    script(os.environ["KATA_DRAWS"].split(",") if os.environ["KATA_DRAWS"] else [])
