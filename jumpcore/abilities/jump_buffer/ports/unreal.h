%% at state
double PressedAt = -Unlimited; // The tick of a press of jump that is not yet used.
%% at begin_tick
if (Input.Held[JumpButton] && !Held[JumpButton]) PressedAt = Tick;
%% at asks
if (Button == JumpButton) return (Tick - PressedAt) * Dt <= Tuning.JumpBuffer + Epsilon;
%% at pressed
if (Button == JumpButton) PressedAt = -Unlimited;
