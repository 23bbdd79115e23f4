%% at state
#airAttacked = false;
%% at press
if (button === "attack" && this.tuning.airAttack && !this.#airAttacked) {
  this.#airAttacked = true;
  return this.tuning.airAttack;
}
%% at refill
this.#airAttacked = false;
