// For development builds. Put this where `motor` is in scope. In Phaser, that is hero.motor.
addEventListener("message", ({ origin, source, data }) => {
  if (origin !== EDITOR || !data?.hangtime || !data.tuning) return;
  motor.retune(data.tuning);
  source.postMessage({ hangtime: true }, origin);
});
