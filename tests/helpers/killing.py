"""A run that dies among its writes, as in a power cut."""

import os
import re
import sys
import traceback

RENAME, DELETE = "os.rename", "os.remove"
_KILLED = 9


def is_killed_at(number, work, events=(RENAME,), paths=""):
    """Do some work in a copy of this process, which dies just before its `number`th such event, if it has so many.

    Only files in whose paths the pattern `paths` is found count.
    """
    if child := os.fork():
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert code in (0, _KILLED)
        return code == _KILLED
    turns = iter(range(number - 1))

    def watch(event, args):
        if event in events and re.search(paths, str(args[0])) and next(turns, None) is None:
            # Unlike an exception, this runs no `finally`.
            os._exit(_KILLED)

    try:
        sys.addaudithook(watch)
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)
