"""Keeps the receipt, which tells kata check what the program has used."""
import os

noted = set()


def note(line):
    if "KATA_DRAWS_RECEIPT" in os.environ and len(noted) < 100 and line not in noted:
        noted.add(line)
        with open(os.environ["KATA_DRAWS_RECEIPT"], "a") as receipt:
            print(line, file=receipt)
