"""Puts a program into its scenario's scene. Python loads this file from PYTHONPATH."""
import os
import sys


def run_users_own():
    """Python loads only the first sitecustomize, so this one loads the next."""
    from importlib.machinery import PathFinder

    here = os.path.dirname(os.path.abspath(__file__))
    spec = PathFinder.find_spec("sitecustomize", [folder for folder in sys.path if os.path.abspath(folder) != here])
    if spec and spec.loader:
        from importlib.util import module_from_spec

        sys.modules["sitecustomize"] = module_from_spec(spec)
        spec.loader.exec_module(sys.modules["sitecustomize"])


def forget_hidden(loaded_before):
    """A file beside the program hides a module of its name, but not one that has been loaded already."""
    beside = os.path.dirname(os.path.abspath(getattr(sys, "argv", [""])[0] or "."))
    for name in set(sys.modules) - loaded_before - set(sys.builtin_module_names):
        if os.path.isfile(os.path.join(beside, name + ".py")):
            del sys.modules[name]


try:
    run_users_own()
finally:
    loaded = set(sys.modules) - {"random", "datetime"}
    if {"KATA_DRAWS", "KATA_SHUFFLES", "KATA_SEED"} & set(os.environ):
        import kata_draws  # noqa: F401
    if "KATA_NOW" in os.environ:
        import kata_clock  # noqa: F401
    if "KATA_SIGNALS" in os.environ and sys.stdin:
        import kata_signals  # noqa: F401
    forget_hidden(loaded)
