"""Runs a script on a thread with a large stack. Windows gives the main thread too little for a deep search."""

import sys
import threading
import types

STACK_BYTES = 128 << 20


def run(path: str, failures: "list[BaseException]") -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = path
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec")
        exec(code, vars(module))  # noqa: S102
    except BaseException as failure:  # noqa: BLE001
        # Without this function's frame, the traceback reads as if the script had been run directly.
        failures.append(
            failure.with_traceback(
                failure.__traceback__ and failure.__traceback__.tb_next
            )
        )


def main() -> None:
    del sys.argv[0]
    failures: list[BaseException] = []
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=run, args=(sys.argv[0], failures))
    thread.start()
    thread.join()
    for failure in failures:
        if isinstance(failure, SystemExit):
            raise failure
        sys.excepthook(type(failure), failure, failure.__traceback__)
        sys.exit(1)


main()
