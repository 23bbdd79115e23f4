%% at fall
if (falling && input.Down)
{
    flight.Stepper.MaxFallSpeed = tuning.FastFallSpeed;
    flight.GravityScale = tuning.FastFallGravity;
    return;
}
