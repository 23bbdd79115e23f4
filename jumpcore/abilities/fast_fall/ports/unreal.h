%% at fall
if (bFalling && Input.bDown)
{
	Flight.Stepper.MaxFallSpeed = Tuning.FastFallSpeed;
	Flight.GravityScale = Tuning.FastFallGravity;
	return;
}
