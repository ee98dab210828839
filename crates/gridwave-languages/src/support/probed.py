"""Runs the program that is named, with probes."""

import os
import sys
from types import ModuleType

from gridwave_probes import with_probes

del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
# A module that is dropped loses its globals.
own_module, program = sys.modules["__main__"], ModuleType("__main__")
program.__file__ = sys.argv[0]
sys.modules["__main__"] = program
with open(sys.argv[0], "rb") as source:
    code = with_probes(source.read(), sys.argv[0], os.environ["GRIDWAVE_TRACE"], vars(program))
exec(code, vars(program))
