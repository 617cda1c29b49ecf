"""Everything that there can be more of: kinds of field, table, block and document.

Each is one module, or one package, in the folder of its sort, and registers itself when it is imported.
"""

import importlib
import pkgutil
from functools import cache


@cache
def register_all() -> None:
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        importlib.import_module(module.name)
