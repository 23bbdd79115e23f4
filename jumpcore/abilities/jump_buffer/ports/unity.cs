%% at state
int? pressedAt; // The tick of a press of jump that is not yet used.
%% at begin_tick
if (presses.Jump) pressedAt = tick;
%% at asks
presses.Jump = (tick - pressedAt) * dt <= tuning.JumpBuffer + Epsilon;
%% at pressed
if (button == ControlButton.Jump) pressedAt = null;
%% at use_jump
pressedAt = null;
