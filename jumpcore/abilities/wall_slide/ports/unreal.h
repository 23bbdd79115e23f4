%% needs walls
%% at state
int SlideTicks = 0;
%% at fall
const FVec Away = bFalling && Tuning.WallSlideSpeed ? WallPushedAt() : FVec();
if (!Wall.IsZero() && Away.IsZero()) BeginCoyote(Tuning.WallCoyote, Wall);  %% coyote
Wall = Away;
if (!Wall.IsZero())
{
	const double Slow = *Tuning.WallSlideSpeed, Time = Tuning.WallSlideTime;
	const double Fast = Tuning.MaxFallSpeed < Unlimited ? Tuning.MaxFallSpeed : Slow + Tuning.Gravity * Time;
	Flight.Stepper.MaxFallSpeed = Slow + (Fast - Slow) * (Time > 0 ? std::min(1.0, SlideTicks++ * Dt / Time) : 0);
	Flight.LeaveCurve();  %% curves
	return;
}
%% at start
SlideTicks = 0;
%% at refill
SlideTicks = 0;
