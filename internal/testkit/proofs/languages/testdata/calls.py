"""Makes the calls that its arguments name, prints what each returns, and catches all that it can."""
import atexit
import random
import sys
from random import randint


def shuffled(*texts):
    texts = list(texts)
    random.shuffle(texts)
    return texts


FUNCTIONS = {
    "range": lambda first, last: [randint(int(first), int(last))],
    "unique": lambda first, last, count: random.sample(range(int(first), int(last) + 1), int(count)),
    "list": lambda *texts: [random.choice(texts)],
    "shuffle": shuffled,
    "eval": lambda *words: [eval(" ".join(words))],
}

atexit.register(print, "end")
for name, *words in map(str.split, sys.argv[1:]):
    try:
        print(*FUNCTIONS[name](*words))
    except BaseException:
        print("refused")
