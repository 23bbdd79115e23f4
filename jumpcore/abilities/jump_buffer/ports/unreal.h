%% at state
double PressedAt = -Unlimited; // The tick of a press of jump that is not yet used.
%% at begin_tick
if (Presses[JumpButton]) PressedAt = Tick;
%% at asks
Presses[JumpButton] = (Tick - PressedAt) * Dt <= Tuning.JumpBuffer + Epsilon;
%% at pressed
if (Button == JumpButton) PressedAt = -Unlimited;
%% at use_jump
PressedAt = -Unlimited;
