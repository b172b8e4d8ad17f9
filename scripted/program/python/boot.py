"""Given to `python3 -c`. The runner's modules come as the first line of input, each after those it needs."""
import sys

if sys.path[0] == "":
    del sys.path[0]  # a json.py in the working folder must not run


def boot() -> None:
    import json
    import types

    package = sys.modules["tateti"] = types.ModuleType("tateti")
    package.__path__ = []
    for name, text in json.loads(sys.stdin.buffer.readline()):
        module = sys.modules["tateti." + name] = types.ModuleType("tateti." + name)
        module.__package__ = "tateti"
        setattr(package, name, module)
        exec(compile(text, "<tateti>", "exec"), module.__dict__)
    sys.modules["tateti.runner"].serve()


boot()
