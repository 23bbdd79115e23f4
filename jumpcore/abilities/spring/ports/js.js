%% always
%% at state
#spring = null; // The jump that the floor makes.
%% at launch
if (this.#spring) {
  this.onGround = false;
  return this.#start(this.#spring);
}
%% at stand
this.#spring = spring || null;
%% at reset
this.#spring = null;
