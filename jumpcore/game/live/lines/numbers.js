// For development builds. Put this where the numbers are in scope, and change a `const` among them to `let`.
addEventListener("message", ({ origin, source, data }) => {
  if (origin !== EDITOR || !data?.hangtime) return;
  const setters = {
SETTERS
  };
  const troubles = {};
  for (const [name, set] of Object.entries(setters)) {
    try {
      set((old) => {
        if (typeof old !== "number") throw new Error("its setter does not lead to a number");
        return Number.isFinite(data.numbers[name]) ? data.numbers[name] : old;
      });
    } catch ({ message }) {
      troubles[name] = message;
    }
  }
  source.postMessage({ hangtime: true, knows: Object.keys(setters), troubles }, origin);
});
