%% at state
#pressedAt = -Infinity; // The tick of a press of jump that is not yet used.
%% at begin_tick
if (input.jump && !this.#held.jump) this.#pressedAt = this.#tick;
%% at asks
if (button === "jump") return (this.#tick - this.#pressedAt) * this.dt <= this.tuning.jumpBuffer + EPSILON;
%% at pressed
if (button === "jump") this.#pressedAt = -Infinity;
%% at use_jump
this.#pressedAt = -Infinity;
