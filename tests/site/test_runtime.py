from rollbook.site.browser.runtime import in_pyodide, library

SCRIPT = """
import sys

import sitecustomize
from rollbook.web.worker import bridge

stand_ins = [sys.modules[name] for name in sitecustomize.UNUSED]
bridge.start()
holders = [
    f"{module.__name__}.{name}"
    for module in sys.modules.values()
    for name, value in vars(module).items()
    if type(value) is sitecustomize.Anything or any(value is each for each in stand_ins)
]
with open("/host/holders.txt", "w") as file:
    file.write(" ".join(holders))
"""


def test_once_python_has_started_no_module_holds_a_stand_in(tmp_path):
    in_pyodide(tmp_path, SCRIPT, library())
    assert (tmp_path / "holders.txt").read_text() == ""
