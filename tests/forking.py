"""The real service, forked from a process that has imported it. That saves each test two seconds."""

import multiprocessing
import os
import sys

from companion.cli.main import main
from tests.serving import Served

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "companion.cli.wiring"])


def _run(arguments, output):
    os.dup2(output.fileno(), sys.stdout.fileno())
    sys.argv = ["companion", *arguments]
    main()


class _Process:
    """As much of `subprocess.Popen` as `Served` uses."""

    def __init__(self, arguments):
        ours, theirs = _FORKS.Pipe(duplex=False)
        with ours, theirs:
            self._child = _FORKS.Process(target=_run, args=(arguments, theirs))
            self._child.start()
            self.stdout = os.fdopen(os.dup(ours.fileno()))
        self.kill, self.terminate = self._child.kill, self._child.terminate

    def poll(self):
        return self._child.exitcode

    def communicate(self, timeout=None):
        self._child.join(timeout)
        assert self.poll() is not None, "The service did not stop."
        self.stdout.close()


class Forked(Served):
    """It has the environment of the first test that used one."""

    def launch(self, arguments):
        return _Process(arguments)
