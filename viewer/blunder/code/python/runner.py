"""Runs a solution again and again in one interpreter, each time as `python3 solution.py` would."""

import builtins
import functools
import gc
import linecache
import os
import sys
import threading
import types

FILE = "solution.py"
SHOWN_CALLS = 8
BUILTINS = dict(vars(builtins))
# A solution may close a standard stream, as `open(0).read()` does.
STREAMS = [os.dup(number) for number in range(3)]

# There are no threads here. Solutions start one only to get a deeper stack.
threading.stack_size = lambda size=0: 0
threading.Thread.start = threading.Thread.run
threading.Thread.join = lambda self, timeout=None: None
# The real one would end the interpreter, which takes seconds to start again.
os._exit = sys.exit


@functools.lru_cache(maxsize=1)
def compiled(code):
    linecache.cache[FILE] = (len(code), None, code.splitlines(True), FILE)
    return compile(code, FILE, "exec")


def print_error(error):
    import traceback

    calls = error.__traceback__
    while calls and calls.tb_frame.f_code.co_filename != FILE:
        calls = calls.tb_next
    traceback.print_exception(type(error), error, calls, limit=-SHOWN_CALLS)


def run(code):
    """Returns the exit code."""
    for number, stream in enumerate(STREAMS):
        os.dup2(stream, number)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False)
    sys.argv = [FILE]
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = FILE
    try:
        exec(compiled(code), vars(main))
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return int(request.code or 0)
        print(request.code, file=sys.stderr)
        return 1
    except Exception as error:
        if isinstance(error, MemoryError):
            vars(main).clear()
        sys.setrecursionlimit(1000)
        print_error(error)
        return 1
    return 0


def tidy(has_failed):
    """Flushes what the run printed, and undoes what it changed."""
    vars(sys.modules["__main__"]).clear()
    vars(builtins).update(BUILTINS)
    sys.setrecursionlimit(1000)
    for stream in (sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass  # The solution closed or replaced it.
    if has_failed:
        gc.collect()
