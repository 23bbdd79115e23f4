%% at public_state
FVec FloorVelocity; // Of what it stands on. The body keeps this up to date.
%% at state
FVec Lent; // What it keeps if it leaves the ground on this tick.
%% at begin_tick
Lent = FloorVelocity * (bOnGround ? Tuning.PlatformSpeedShare.value_or(0) : 0);
%% at launched
if (Jump.Keys.empty()) Flight.AddSpeed(Lent.Z);
%% at run_off
Flight.AddSpeed(std::exchange(Lent.Z, 0.0));
%% at end_tick
if (!bOnGround«" && Hold.empty()" if holds» && !Lent.Flat().IsZero())
{
	// Hops along a platform must not pile its speed up.
	const double Fastest = «"std::max(Tuning.RunSpeed, Tuning.SprintSpeed.value_or(0))" if sprint else "Tuning.RunSpeed"»;
	const double Most = std::max(Flight.GetVelocity().Size(), Fastest + Lent.Flat().Size());
	Flight.SetVelocity(FVec().MoveTowards(Flight.GetVelocity() + Lent.Flat(), Most));
}
Lent = FVec();
%% at body_floor
Motor->FloorVelocity = Hangtime::ToVec(GetImpartedMovementBaseVelocity());
