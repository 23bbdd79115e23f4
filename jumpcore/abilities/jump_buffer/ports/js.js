%% at state
#pressedAt = -Infinity; // The tick of a press of jump that is not yet used.
%% at begin_tick
if (this.#presses.jump) this.#pressedAt = this.#tick;
%% at asks
this.#presses.jump = (this.#tick - this.#pressedAt) * this.dt <= this.tuning.jumpBuffer + EPSILON;
%% at pressed
if (button === "jump") this.#pressedAt = -Infinity;
%% at use_jump
this.#pressedAt = -Infinity;
