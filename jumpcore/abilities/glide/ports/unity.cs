%% at state
int glideTicks;
%% at fall
GlideTuning glide = tuning.Glide;
bool mayGlide = glide != null && glideTicks * dt < (glide.Duration ?? double.PositiveInfinity) - Epsilon;
if (mayGlide && falling && input.Jump«" && (peaked || Current?.Curve == null)" if curves»)
{
    flight.Stepper.MaxFallSpeed = glide.FallSpeed.Value;
    runSpeed = glide.RunSpeed ?? runSpeed;
    flight.LeaveCurve();  %% curves
    glideTicks++;
    return;
}
%% at refill
glideTicks = 0;
