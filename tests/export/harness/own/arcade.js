// An Arcade Physics step: gravity, the speed limit, the move, and then the "worldstep" event. Y is down.
const Phaser = { Input: { Keyboard: { KeyCodes: { SPACE: 32 } } } };

function fly(launch, gravity, fps, create) {
  for (const hold of [1000, 0.001, 0.1, 0.2]) {
    let onStep = () => body.blocked.down && (body.velocity.y = launch);
    const world = { gravity: { y: 300 }, on: (name, listener) => name === "worldstep" && (onStep = listener) };
    const body = { world, velocity: { y: 0 }, gravity: { y: gravity - 300 }, maxVelocity: { y: 1e4 }, blocked: {} };
    const jumpKey = {};
    create?.call({ physics: { world }, input: { keyboard: { addKey: () => jumpKey } } }, { body });
    const heights = [0];
    for (let tick = 0; (tick === 0 || heights.at(-1) > 0) && tick < 1000; tick++) {
      jumpKey.isDown = tick / fps < hold - 1e-9;
      body.blocked.down = tick === 0;
      onStep();
      const speed = body.velocity.y + (world.gravity.y + body.gravity.y) / fps;
      body.velocity.y = Math.max(-body.maxVelocity.y, Math.min(body.maxVelocity.y, speed));
      heights.push(heights.at(-1) - body.velocity.y / fps);
    }
    console.log("heights", heights.join(" "));
  }
}
