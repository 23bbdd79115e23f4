"""Whether editing leaves anything behind but the history."""

from playwright.sync_api import Browser, Page

from hangtime.editor.shell.history import MOST_STEPS
from scripts.benchmark.pages import editor, in_python

_EDITS, _BATCH = 10_000, 10
_EDIT = """async ([first, last, batch]) => {
  const { send } = await import("./js/commands.js");
  const paths = [["jumps", 0, "phases", 0, "launch_speed"], ["character", "gravity"], ["levels", 0, "solids", 1, "x"]];
  for (let edit = first; edit < last; ) {
    const path = paths[(edit / batch) % paths.length];
    for (let count = 0; count < batch; count++) send("field.set", { path, value: String(900 + edit++ / 100) });
    do await new Promise(requestAnimationFrame);
    while (!hangtime.isIdle());
  }
}"""
# This Python takes all its memory from malloc. Of mallinfo's ten words, the eighth is the bytes in use.
_ALLOCATED = """() => {
  const wasm = pyodide._module, info = wasm._malloc(40);
  wasm._mallinfo(info);
  const bytes = wasm.HEAPU32[info / 4 + 7];
  wasm._free(info);
  return bytes;
}"""


def memory(browser: Browser, origin: str) -> None:
    """Each edit is an undo step, and no value comes twice."""
    page, made = editor(browser, origin), 0
    print(f"Memory over {_EDITS:,} edits, redrawn after every {_BATCH}; the history is full after {MOST_STEPS}")
    print(
        f"  {'Edits':<10}{'Python objects':>16}{'Python heap':>14}{'Page heap':>12}{'DOM nodes':>11}{'Listeners':>11}"
    )
    for edits in (0, 1000, 4000, 7000, _EDITS):
        page.evaluate(_EDIT, [made, edits, _BATCH])
        made = edits
        print(f"  {edits:<10,}{_in_use(page)}")


def _in_use(page: Page) -> str:
    page.wait_for_timeout(1000)  # For the background work and the autosave.
    objects = in_python(page, "import gc; gc.collect(); len(gc.get_objects())")
    python = page.workers[0].evaluate(_ALLOCATED)
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap, dom = tools.send("Runtime.getHeapUsage")["usedSize"], tools.send("Memory.getDOMCounters")
    tools.detach()
    return f"{objects:16,}{python / 1e6:11.2f} MB{heap / 1e6:9.2f} MB{dom['nodes']:11,}{dom['jsEventListeners']:11,}"
