%% at state
#airJumps = 0; // Spent.
%% at press
if (button === "jump" && this.#airJumps < this.tuning.airJumps.length) return this.tuning.airJumps[this.#airJumps++];
%% at refill
this.#airJumps = 0;
