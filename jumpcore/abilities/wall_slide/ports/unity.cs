%% needs walls
%% at state
int slideTicks;
%% at fall
Vec away = falling && tuning.WallSlideSpeed != null ? WallPushedAt() : Vec.Zero;
if (!Wall.IsZero && away.IsZero) BeginCoyote(tuning.WallCoyote, Wall);  %% coyote
Wall = away;
if (!Wall.IsZero)
{
    double slow = tuning.WallSlideSpeed.Value, time = tuning.WallSlideTime;
    double fast = double.IsInfinity(tuning.MaxFallSpeed) ? slow + tuning.Gravity * time : tuning.MaxFallSpeed;
    flight.Stepper.MaxFallSpeed = slow + (fast - slow) * (time > 0 ? Math.Min(1, slideTicks++ * dt / time) : 0);
    flight.LeaveCurve();  %% curves
    return;
}
%% at start
slideTicks = 0;
%% at refill
slideTicks = 0;
