%% at state
int GlideTicks = 0;
%% at fall
const bool bMayGlide = Tuning.Glide && GlideTicks * Dt < Tuning.Glide->Duration.value_or(Unlimited) - Epsilon;
if (bMayGlide && bFalling && Input.Held[JumpButton]«" && (bPeaked || !Current || Current->Keys.empty())" if curves»)
{
	Flight.Stepper.MaxFallSpeed = *Tuning.Glide->FallSpeed;
	RunSpeed = Tuning.Glide->RunSpeed.value_or(RunSpeed);
	Flight.LeaveCurve();  %% curves
	GlideTicks++;
	return;
}
%% at refill
GlideTicks = 0;
